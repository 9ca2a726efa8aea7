#include "drawing/numbers.h"

#include "drawing/exits.h"
#include "dungeon/wording.h"
#include "geometry/polygon.h"
#include "layout/furniture.h"

namespace tenfoot {

namespace {

std::vector<Box> symbolBoxes(const Dungeon& dungeon, SpaceId id, const std::vector<Piece>& pieces) {
  std::vector<Box> boxes;
  for (const ExitId exitId : dungeon.exitsOf(id)) {
    const Exit& exit = dungeon[exitId];
    if (!exit.inWall()) {
      boxes.push_back(Box::around(exit.at, feet(9) / 2));
    } else if (exit.depth == 0 && (exit.secret || exit.oneWay)) {
      boxes.push_back(Box::around(exit.span.centre(), exit.oneWay ? feet(7) / 2 : feet(5) / 2));
    } else if (exit.depth == 0 && exit.isDoor()) {
      boxes.push_back(Box::between(exit.span.left, exit.span.right).grown(feet(3) / 2));
    }
  }
  for (const auto& [thing, mark] : pieces) {
    const bool bearsNumber = mark.symbol == "water" || (mark.symbol == "chasm" && dungeon[id].isRoom());
    if (!bearsNumber) boxes.push_back(boundsOf(mark.outline));
  }
  return boxes;
}

Box boxOfText(std::string_view text, Point centre, Length height) {
  const Point half{height * static_cast<Length>(text.size()) * 2 / 5, height / 2};
  return Box::between(centre - half, centre + half);
}

bool isClearOf(const std::vector<Box>& taken, const Box& box) {
  return std::ranges::none_of(taken, [&](const Box& other) { return other.overlaps(box); });
}

Box numberBox(const Space& room, std::string_view number, const std::vector<Box>& taken, Length least) {
  const Point middle = openestPoint(room.outline);
  const Box bounds = boundsOf(room.outline);
  const Length smallest = std::max(least, 14);
  for (const Length height : {32, 26, 20, smallest}) {
    if (height < smallest) continue;
    const Length step = height > 26 ? feet(5) / 2 : foot;
    const int rings = std::min(12, std::max(bounds.width(), bounds.height()) / step);
    for (int ring = 0; ring <= rings; ++ring) {
      for (const int turn : {0, 180, 90, 270, 45, 135, 225, 315}) {
        const Box box = boxOfText(number, middle + stepOf(turned(Heading::North, turn)) * (ring * step), height);
        if (isClearOf(taken, box) && encloses(room.outline, box.grown(height > 20 ? foot : foot / 2))) return box;
      }
    }
  }
  // A closet filled by its stairs: the corner hides least.
  const Box last = boxOfText(number, {}, smallest);
  const Box corner = boxOfText(number, {bounds.left + last.right + 5, bounds.top + last.bottom + 5}, smallest);
  return least == 0 && encloses(room.outline, corner) ? corner : boxOfText(number, middle, smallest);
}

// On the floor beside the stairs or, where there is none to spare, in the rock.
Box labelBox(const Space& space, Point stairs, std::string_view text, const std::vector<Box>& taken, Length height) {
  const Box size = boxOfText(text, {}, height);
  std::vector<Box> places;
  for (const Length gap : {halfSquare, halfSquare + feet(2)}) {
    for (const Heading side : {Heading::South, Heading::North, Heading::East, Heading::West}) {
      const Point step = stepOf(side);
      places.push_back(
          boxOfText(text, stairs + Point{step.x * (gap + size.right), step.y * (gap + size.bottom)}, height));
    }
  }
  return std::ranges::max(places, {}, [&](const Box& box) {
    return std::tuple(isClearOf(taken, box), encloses(space.outline, box.grown(foot)),
                      !overlap(space.outline, polygonOf(box)));
  });
}

}  // namespace

Lettering letteringOf(const Dungeon& dungeon, SpaceId id, const std::vector<Piece>& pieces, Length least) {
  const Space& space = dungeon[id];
  Lettering lettering{.number = {spaceLabel(space)}, .taken = symbolBoxes(dungeon, id, pieces)};
  if (!lettering.number.text.empty()) {
    lettering.number.box = numberBox(space, lettering.number.text, lettering.taken, least);
    lettering.taken.push_back(lettering.number.box.grown(foot));
  }
  for (const ExitId exit : dungeon.exitsOf(id)) {
    if (dungeon[exit].inWall()) continue;
    std::string text = stairsLabel(dungeon, exit, id);
    lettering.taken.push_back(labelBox(space, dungeon[exit].at, text, lettering.taken, std::max(18, least * 3 / 4)));
    lettering.stairs.push_back({std::move(text), lettering.taken.back()});
  }
  return lettering;
}

}  // namespace tenfoot
