#include "layout/doorways.h"

#include "geometry/neck.h"
#include "geometry/polygon.h"
#include "layout/fit.h"
#include "layout/furniture.h"

namespace tenfoot {
namespace {

constexpr Length deepestNeck = feet(12);
constexpr int costOfFurniture = 25;

}  // namespace

Span sideOfCell(Cell cell, Heading heading) {
  const Frame frame{heading};
  const Point centre = boxOf(cell).centre();
  return Span::in(frame, frame.along(centre) + halfSquare, frame.across(centre) - halfSquare,
                  frame.across(centre) + halfSquare);
}

Span Doorway::span() const { return sideOfCell(cell - stepOf(heading) * (1 + depth), heading); }

std::optional<Polygon> outlineWith(const Dungeon& dungeon, SpaceId id, const Doorway& doorway) {
  if (hasExitAt(dungeon, id, doorway.span()) ||
      !hasRockBeside(doorway.span(), doorway.depth * square, dungeon, dungeon[id].floor))
    return std::nullopt;
  auto outline = withNeck(dungeon[id].outline, doorway.span());
  return outline && canReshape(dungeon, id, *outline) ? outline : std::nullopt;
}

std::vector<Doorway> doorwaysOf(const Dungeon& dungeon, SpaceId id, const Ground& ground) {
  const Polygon& outline = dungeon[id].outline;
  const Box bounds = boundsOf(outline);
  std::vector<Doorway> doorways;
  for (const Heading heading : cardinalHeadings) {
    const Frame frame{heading};
    const auto [least, most] =
        std::minmax({frame.across({bounds.left, bounds.top}), frame.across({bounds.right, bounds.bottom})});
    for (Length left = ceilTo(least, square); left + square <= most; left += square) {
      const auto wall = wallReach(outline, frame, left, left + square);
      if (!wall) continue;
      const Length along = ceilTo(wall->farthest, square);
      const Cell outside = cellAt(frame.point(along + halfSquare, left + halfSquare));
      Doorway doorway{outside + stepOf(heading) * ground.margin(), heading, 0, ground.margin()};
      if (along - wall->nearest > deepestNeck || !ground.isFree(doorway.cell)) continue;
      if (isBehindStairs(dungeon, id, doorway.span()) || !outlineWith(dungeon, id, doorway)) continue;
      const Length offCentre = std::abs(2 * left + square - least - most) / 2;
      doorway.cost =
          4 * (wall->farthest - wall->nearest) / foot + (along - wall->farthest) / foot + offCentre / feet(2);
      if (isOccupied(dungeon, id, boxOf(outside - stepOf(heading)))) doorway.cost += costOfFurniture;

      doorways.push_back(doorway);
    }
  }
  return doorways;
}

}  // namespace tenfoot
