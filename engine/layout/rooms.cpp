#include "layout/rooms.h"

#include "geometry/neck.h"
#include "geometry/polygon.h"
#include "layout/fit.h"
#include "support/text.h"

namespace tenfoot {
namespace {

struct Placement {
  Polygon outline;
  Heading heading = Heading::North;
  Span entry;
};

// Where the footprint's x = 0 might go, so that the room covers a point across the frame.
std::vector<Length> offsetsFor(const Footprint& footprint, Length across, Random& chance) {
  const Box bounds = boundsOf(footprint.outline);
  std::vector<Length> offsets;
  if (footprint.centred) {
    const Length middle = roundTo(across, halfSquare);
    const Length step = std::max(square, floorTo(bounds.width() / 6, square));
    for (const int shift : {0, 1, -1, 2, -2}) offsets.push_back(middle + shift * step);
    return offsets;
  }
  for (Length left = floorTo(across, square); left + bounds.width() > across; left -= square) offsets.push_back(left);
  chance.shuffle(offsets);
  return offsets;
}

// Rooms stand square to the grid, even behind a slanting door: a neck makes up the difference.
std::optional<Placement> behindWall(Work& work, ExitId wayIn, const Footprint& footprint, const Span& entry) {
  const Heading through = entry.heading();
  const bool slanting = isDiagonal(through);
  for (const int turn : slanting ? std::vector{-45, 45} : std::vector{0}) {
    const Frame frame{turned(through, turn)};
    const Length threshold = std::max(frame.along(entry.left), frame.along(entry.right));
    const Length along = ceilTo(threshold, footprint.centred ? 1 : square);
    const Point aim = entry.centre() + stepOf(through) * (along - frame.along(entry.centre()));
    std::vector<Length> offsets = offsetsFor(footprint, frame.across(aim), work.chance());
    // A neck would fill in a notch of a cross or a T, so that is the last resort.
    if (!footprint.centred && footprint.outline.size() > 4) {
      std::ranges::stable_partition(
          offsets, [&](Length across) { return opensFrom(laidOut(footprint, frame, along, across), entry.flipped()); });
    }
    for (const Length across : offsets) {
      auto outline = withNeck(laidOut(footprint, frame, along, across), entry.flipped());
      if (outline && fits(work.dungeon, floorBeyond(work.dungeon, wayIn), *outline, wayIn)) {
        return Placement{std::move(*outline), frame.heading, entry};
      }
    }
  }
  return std::nullopt;
}

std::optional<Placement> roundStairs(Work& work, ExitId wayIn, const Footprint& footprint) {
  const Exit& exit = work.dungeon[wayIn];
  const Length depth = boundsOf(footprint.outline).height();
  for (const int turn : {0, 90, 270, 180}) {
    const Frame frame{turned(exit.heading, turn + (isDiagonal(exit.heading) ? 45 : 0))};
    for (const Length behind : {0, square, depth / 2}) {
      const Length along = floorTo(frame.along(exit.at) - behind, square);
      for (const Length across : offsetsFor(footprint, frame.across(exit.at), work.chance())) {
        Polygon outline = laidOut(footprint, frame, along, across);
        if (encloses(outline, Box::around(exit.at, feet(2))) &&
            fits(work.dungeon, floorBeyond(work.dungeon, wayIn), outline, wayIn)) {
          return Placement{std::move(outline), frame.heading, exit.span};
        }
      }
    }
  }
  return std::nullopt;
}

std::optional<Placement> findPlacement(Work& work, ExitId wayIn, const Footprint& footprint) {
  const Exit& exit = work.dungeon[wayIn];
  if (!exit.inWall()) return roundStairs(work, wayIn, footprint);
  const Span door = narrowed(exit.span, square);
  if (door != exit.span && !footprint.centred && !isDiagonal(door.heading())) {
    if (auto wideOpen = behindWall(work, wayIn, footprint, exit.span)) return wideOpen;
  }
  return behindWall(work, wayIn, footprint, door);
}

SpaceId build(Work& work, ExitId wayIn, SpaceKind kind, const Footprint& footprint, Placement placement) {
  Exit entry = work.dungeon[wayIn];
  entry.span = placement.entry;
  if (entry.kind == ExitKind::Open && kind != SpaceKind::Cave)
    entry.kind = kind == SpaceKind::Room ? ExitKind::Door : ExitKind::Arch;
  if (entry.isDoor()) entry.span = narrowed(entry.span, square);
  work.dungeon.replace(wayIn, entry);
  return addBeyond(work, wayIn,
                   {.kind = kind,
                    .outline = std::move(placement.outline),
                    .heading = placement.heading,
                    .shape = footprint.wording});
}

}  // namespace

Polygon laidOut(const Footprint& footprint, Frame frame, Length along, Length across) {
  Polygon outline = footprint.outline;
  for (Point& corner : outline) corner = frame.point(along - corner.y, across + corner.x);
  return outline;
}

std::optional<PlacedRoom> placeRoom(Work& work, ExitId wayIn, const RoomPlan& plan, Shrink shrink) {
  const int leastArea = shrink == Shrink::ByHalf ? plan.squareFeet() / 2 : 0;
  std::string planned;
  for (std::optional tried = plan; tried && tried->squareFeet() >= leastArea; tried = shrunk(*tried)) {
    const bool oblong = tried->sides.size() == 2 && tried->sides[0] != tried->sides[1];
    const bool sidewaysFirst = oblong && work.chance().below(2) == 0;
    for (int attempt = 0; attempt < (oblong ? 2 : 1); ++attempt) {
      const Footprint footprint = footprintOf(*tried, work.chance(), sidewaysFirst == (attempt == 0));
      if (planned.empty()) planned = footprint.wording;
      auto placement = isSimple(footprint.outline) ? findPlacement(work, wayIn, footprint) : std::nullopt;
      if (!placement) continue;
      if (footprint.wording != planned) {
        work.dice.ruleOnLatest(phrase("{} does not fit; shrunk to {}.", capitalised(planned), footprint.wording));
      }
      return PlacedRoom{build(work, wayIn, plan.kind, footprint, std::move(*placement)), tried->squareFeet()};
    }
  }
  return std::nullopt;
}

}  // namespace tenfoot
