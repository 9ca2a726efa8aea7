#include "drawing/floors.h"

#include "geometry/polygon.h"
#include "layout/furniture.h"

namespace tenfoot {

namespace {

// Where a line enters and leaves the polygon, in pairs. With `swap`, the line runs north to south.
void addLineAcross(Shape& lines, const Polygon& outline, Length line, bool swap) {
  const auto seen = [swap](Point point) { return swap ? Point{point.y, point.x} : point; };
  std::vector<float> crossings;
  for (std::size_t index = 0; index < outline.size(); ++index) {
    const Point a = seen(outline[index]);
    const Point b = seen(cornerAfter(outline, index));
    if ((a.y > line) == (b.y > line)) continue;
    crossings.push_back(static_cast<float>(a.x + static_cast<double>(b.x - a.x) * (line - a.y) / (b.y - a.y)) / foot);
  }
  std::ranges::sort(crossings);
  const float fixed = static_cast<float>(line) / foot;
  for (const float crossing : crossings) lines.points.push_back(swap ? Vec{fixed, crossing} : Vec{crossing, fixed});
}

}  // namespace

bool isPaved(const Dungeon& dungeon, SpaceId id) {
  const Space& space = dungeon[id];
  constexpr Length halfWide = feet(9);
  if (space.isRoom() || space.rough) return false;
  const auto isWide = [&](ExitId exit) { return dungeon[exit].inWall() && dungeon[exit].span.width() >= 2 * halfWide; };
  if (std::ranges::any_of(dungeon.exitsOf(id), isWide)) return true;
  const Box bounds = boundsOf(space.outline);
  return std::min(bounds.width(), bounds.height()) >= 2 * halfWide &&
         squaredClearance(space.outline, openestPoint(space.outline)) >= halfWide * halfWide;
}

void drawPaving(Shapes& shapes, const Polygon& floor) {
  constexpr Length course = halfSquare / 2;
  Shape joints{Layer::Paving, ShapeForm::Dashes, Ink::Grid, stroke::fine * 0.7F};
  const Box bounds = boundsOf(floor);
  for (Length y = floorTo(bounds.top, course); y < bounds.bottom; y += course) {
    addLineAcross(joints, floor, y, false);
    for (Length x = floorTo(bounds.left, halfSquare) + (y / course % 2 == 0 ? 0 : course); x < bounds.right;
         x += halfSquare) {
      if (sideOf(floor, {x + 1, y + 1}) == Side::Inside && sideOf(floor, {x + 1, y + course - 1}) == Side::Inside)
        joints.points.insert(joints.points.end(), {inFeet({x, y}), inFeet({x, y + course})});
    }
  }
  shapes.push_back(std::move(joints));
}

void drawFloor(Shapes& shapes, const Dungeon& dungeon, SpaceId id, const Contour& contour) {
  Shape grid{Layer::Grid, ShapeForm::Dashes, Ink::Grid, stroke::fine};
  for (const Polygon& floor : contour.floors) {
    shapes.push_back({Layer::Floor, ShapeForm::Fill, Ink::Floor, 0, inFeet(floor)});
    const Box bounds = boundsOf(floor);
    for (Length y = ceilTo(bounds.top, square); y < bounds.bottom; y += square) addLineAcross(grid, floor, y, false);
    for (Length x = ceilTo(bounds.left, square); x < bounds.right; x += square) addLineAcross(grid, floor, x, true);
  }
  shapes.push_back(std::move(grid));
  if (isPaved(dungeon, id)) drawPaving(shapes, dungeon[id].outline);
}

}  // namespace tenfoot
