#include "drawing/map.h"

#include "drawing/numbers.h"
#include "drawing/symbols.h"
#include "drawing/walls.h"
#include "dungeon/wording.h"
#include "geometry/polygon.h"

namespace tenfoot {
namespace {

// Where a line of the grid enters and leaves the polygon, in pairs. With `swap`, the line runs north to south.
void addGridLine(Shape& grid, const Polygon& outline, Length line, bool swap) {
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
  for (const float crossing : crossings) grid.points.push_back(swap ? Vec{fixed, crossing} : Vec{crossing, fixed});
}

Shape drawGrid(const Polygon& outline) {
  Shape grid{Layer::Grid, ShapeForm::Dashes, Ink::Grid, stroke::fine};
  const Box bounds = boundsOf(outline);
  for (Length y = ceilTo(bounds.top, square); y < bounds.bottom; y += square) addGridLine(grid, outline, y, false);
  for (Length x = ceilTo(bounds.left, square); x < bounds.right; x += square) addGridLine(grid, outline, x, true);
  return grid;
}

}  // namespace

Shapes drawSpace(const Dungeon& dungeon, SpaceId id) {
  const Space& space = dungeon[id];
  Shapes shapes{{Layer::Floor, ShapeForm::Fill, Ink::Floor, 0, inFeet(space.outline)}, drawGrid(space.outline)};
  drawWalls(shapes, dungeon, id);
  for (const Content& content : space.contents) {
    for (const Mark& mark : content.marks) drawMark(shapes, mark);
  }
  for (const ExitId exitId : dungeon.exitsOf(id)) {
    const Exit& exit = dungeon[exitId];
    if (!exit.inWall()) {
      drawStairs(shapes, exit, id, encloses(space.outline, Box::around(exit.at, feet(3))));
    } else if (exit.from == id) {
      drawDoorway(shapes, exit);
    }
  }
  if (std::string label = spaceLabel(space); !label.empty()) {
    const Box box = numberBox(dungeon, id);
    const float height = static_cast<float>(box.height()) / foot;
    const Vec centre = inFeet(box.centre());
    const auto isChasm = [](const Content& content) {
      return std::ranges::contains(content.marks, "chasm", &Mark::symbol);
    };
    if (std::ranges::any_of(space.contents, isChasm))
      shapes.push_back({Layer::Symbols, ShapeForm::Fill, Ink::Floor, 0, circle(centre, height * 0.9F)});
    // Figures stand about seven tenths as tall as their type.
    shapes.push_back({Layer::Labels,
                      ShapeForm::Text,
                      space.isRoom() ? Ink::Line : Ink::Accent,
                      height / 0.72F,
                      {centre},
                      std::move(label)});
  }
  return shapes;
}

Shapes drawOrnament(const Dungeon& dungeon, SpaceId id) {
  Shapes shapes = drawRubble(dungeon, id);
  shapes.push_back(drawHatching(dungeon, id));
  return shapes;
}

Vec markerPlace(const Exit& exit) {
  if (!exit.inWall()) return inFeet(exit.at) + Vec{4, -4};
  return inFeet(exit.span.centre()) + inFeet(stepOf(exit.span.heading())).unit() * 6;
}

Shapes drawUnexplored(const Exit& exit) {
  const Vec place = markerPlace(exit);
  return {{Layer::Labels, ShapeForm::Fill, Ink::Rock, 0, circle(place, 2.6F)},
          {Layer::Labels, ShapeForm::Text, Ink::Accent, 4.5F, {place}, "?"}};
}

Box floorBounds(const Dungeon& dungeon, int floor) {
  const std::vector<SpaceId> spaces = dungeon.spacesOn(floor);
  Box bounds = boundsOf(dungeon[spaces.front()].outline);
  for (const SpaceId id : spaces) bounds = bounds.with(boundsOf(dungeon[id].outline));
  return bounds;
}

}  // namespace tenfoot
