#include "drawing/numbers.h"

#include "dungeon/wording.h"
#include "layout/furniture.h"

namespace tenfoot {

std::vector<Box> symbolBoxes(const Dungeon& dungeon, SpaceId id) {
  std::vector<Box> boxes;
  for (const ExitId exitId : dungeon.exitsOf(id)) {
    const Exit& exit = dungeon[exitId];
    if (!exit.inWall()) {
      boxes.push_back(Box::around(exit.at, feet(9) / 2));
    } else if (exit.secret || exit.oneWay) {
      boxes.push_back(Box::around(exit.span.centre(), exit.oneWay ? feet(7) / 2 : feet(5) / 2));
    } else if (exit.isDoor()) {
      boxes.push_back(Box::between(exit.span.left, exit.span.right).grown(feet(3) / 2));
    }
  }
  for (const Content& content : dungeon[id].contents) {
    for (const Mark& mark : content.marks) {
      if (mark.symbol != "water" && (mark.symbol != "chasm" || !dungeon[id].isRoom()))
        boxes.push_back(boundsOf(mark.outline));
    }
  }
  return boxes;
}

Box numberBox(const Dungeon& dungeon, SpaceId id) {
  const Space& room = dungeon[id];
  const std::vector<Box> taken = symbolBoxes(dungeon, id);
  const Point middle = openestPoint(room.outline);
  const Box bounds = boundsOf(room.outline);
  const auto digits = static_cast<Length>(spaceLabel(room).size());
  const auto boxAt = [&](Point centre, Length height) {
    const Point half{height * digits * 2 / 5, height / 2};
    return Box::between(centre - half, centre + half);
  };

  constexpr Length smallest = 14;
  for (const Length height : {36, 28, 20, smallest}) {
    const Length step = height > 20 ? feet(5) / 2 : foot;
    const int rings = std::min(12, std::max(bounds.width(), bounds.height()) / step);
    for (int ring = 0; ring <= rings; ++ring) {
      for (const int turn : {0, 180, 90, 270, 45, 135, 225, 315}) {
        const Box box = boxAt(middle + stepOf(turned(Heading::North, turn)) * (ring * step), height);
        const bool clear = std::ranges::none_of(taken, [&](const Box& symbol) { return symbol.overlaps(box); });
        if (clear && encloses(room.outline, box.grown(height > 20 ? foot : foot / 2))) return box;
      }
    }
  }
  // A closet filled by its stairs: the corner hides least.
  const Box last = boxAt({}, smallest);
  const Box corner = boxAt({bounds.left + last.right + 5, bounds.top + last.bottom + 5}, smallest);
  return encloses(room.outline, corner) ? corner : boxAt(middle, smallest);
}

}  // namespace tenfoot
