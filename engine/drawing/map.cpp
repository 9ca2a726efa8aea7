#include "drawing/map.h"

#include "drawing/symbols.h"
#include "dungeon/wording.h"
#include "geometry/polygon.h"
#include "layout/furnishing.h"
#include "support/text.h"

namespace tenfoot {
namespace {

constexpr float haloWidth = 5;
constexpr float shadowWidth = 2.6F;
constexpr float numberHeight = 6.5F;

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
  Shape grid{Layer::Grid, Form::Dashes, Ink::Grid, stroke::fine};
  const Box bounds = boundsOf(outline);
  for (Length y = ceilTo(bounds.top, square); y < bounds.bottom; y += square) addGridLine(grid, outline, y, false);
  for (Length x = ceilTo(bounds.left, square); x < bounds.right; x += square) addGridLine(grid, outline, x, true);
  return grid;
}

// The runs of wall between a space's openings.
std::vector<std::vector<Vec>> wallRuns(const Dungeon& dungeon, SpaceId id) {
  const Polygon& outline = dungeon[id].outline;
  std::vector<std::vector<Vec>> runs{{inFeet(outline[0])}};
  for (std::size_t index = 0; index < outline.size(); ++index) {
    const Span wall{outline[index], cornerAfter(outline, index)};
    std::vector<Span> gaps;
    for (const ExitId exitId : dungeon.exitsOf(id)) {
      const Exit& exit = dungeon[exitId];
      if (exit.inWall() && !exit.secret && shareWidth(wall, exit.span)) gaps.push_back(exit.spanFrom(id));
    }
    std::ranges::sort(gaps, {}, [&](const Span& gap) { return distance(wall.left, gap.left); });
    Point reached = wall.left;
    for (const Span& gap : gaps) {
      if (gap.left != reached) runs.back().push_back(inFeet(gap.left));
      runs.push_back({inFeet(gap.right)});
      reached = gap.right;
    }
    if (wall.right != reached) runs.back().push_back(inFeet(wall.right));
  }
  if (runs.size() > 1) {
    runs.back().insert(runs.back().end(), runs.front().begin() + 1, runs.front().end());
    runs.erase(runs.begin());
  }
  std::erase_if(runs, [](const auto& run) { return run.size() < 2; });
  return runs;
}

// Light comes from the north-west, so walls that face it shade a strip of floor.
void addShadow(Shapes& shapes, const std::vector<Vec>& run) {
  constexpr Vec fall{shadowWidth * 0.55F, shadowWidth * 0.65F};
  for (std::size_t at = 1; at < run.size(); ++at) {
    const Vec inward = (run[at] - run[at - 1]).unit().turnedRight();
    const float depth = inward.dot(fall);
    if (depth > 0.3F) {
      shapes.push_back({Layer::Shadow,
                        Form::Fill,
                        Ink::Shadow,
                        0,
                        {run[at - 1], run[at], run[at] + inward * depth, run[at - 1] + inward * depth}});
    }
  }
}

bool overChasm(const Space& space, Vec place) {
  return std::ranges::any_of(space.contents, [&](const Content& content) {
    return std::ranges::any_of(content.marks, [&](const Mark& mark) {
      return mark.symbol == "chasm" && sideOf(mark.outline, toPoint(place)) == Side::Inside;
    });
  });
}

// The middle, unless a symbol stands there.
Vec numberPlace(const Dungeon& dungeon, SpaceId id) {
  const Polygon& outline = dungeon[id].outline;
  const Point middle = openestPoint(outline);
  for (const Length reach : {0, feet(4), feet(7), feet(10), feet(14)}) {
    for (const int turn : {0, 180, 90, 270, 45, 135, 225, 315}) {
      const Point place = middle + stepOf(turned(Heading::North, turn)) * reach;
      const Box box = Box::around(place, feet(5) / 2);
      if (!isOccupied(dungeon, id, box) && encloses(outline, box.grown(foot))) return inFeet(place);
    }
  }
  return inFeet(middle);
}

}  // namespace

Shapes drawSpace(const Dungeon& dungeon, SpaceId id) {
  const Space& space = dungeon[id];
  Shapes shapes{{Layer::Floor, Form::Fill, Ink::Floor, 0, inFeet(space.outline)}, drawGrid(space.outline)};
  for (std::vector<Vec>& run : wallRuns(dungeon, id)) {
    shapes.push_back({Layer::Halo, Form::Line, Ink::Halo, haloWidth, run});
    addShadow(shapes, run);
    shapes.push_back({Layer::Walls, Form::Line, Ink::Line, stroke::wall, std::move(run)});
  }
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
  if (space.isRoom()) {
    const Vec place = numberPlace(dungeon, id);
    if (overChasm(space, place)) shapes.push_back({Layer::Labels, Form::Fill, Ink::Floor, 0, circle(place, 4.5F)});
    shapes.push_back({Layer::Labels,
                      Form::Text,
                      Ink::Line,
                      numberHeight * (space.number > 99 ? 0.75F : 1),
                      {place},
                      std::to_string(space.number)});
  } else if (std::string letter = spaceLabel(space); !letter.empty()) {
    shapes.push_back(
        {Layer::Labels, Form::Text, Ink::Accent, numberHeight * 0.8F, {numberPlace(dungeon, id)}, std::move(letter)});
  }
  return shapes;
}

Vec markerPlace(const Exit& exit) {
  if (!exit.inWall()) return inFeet(exit.at) + Vec{4, -4};
  return inFeet(exit.span.centre()) + inFeet(stepOf(exit.span.heading())).unit() * 6;
}

Shapes drawUnexplored(const Exit& exit) {
  const Vec place = markerPlace(exit);
  return {{Layer::Labels, Form::Fill, Ink::Rock, 0, circle(place, 2.6F)},
          {Layer::Labels, Form::Text, Ink::Accent, 4.5F, {place}, "?"}};
}

Box floorBounds(const Dungeon& dungeon, int floor) {
  const std::vector<SpaceId> spaces = dungeon.spacesOn(floor);
  Box bounds = boundsOf(dungeon[spaces.front()].outline);
  for (const SpaceId id : spaces) bounds = bounds.with(boundsOf(dungeon[id].outline));
  return bounds;
}

Sheet drawSheet(const Dungeon& dungeon, int floor) {
  const Box bounds = floorBounds(dungeon, floor);
  const Vec extent = inFeet({bounds.width(), bounds.height()});
  // Lettering grows with the map, so that it can be read when the whole sheet is in view.
  const float unit = std::max(1.0F, std::max(extent.x, extent.y) / 320);
  Sheet sheet{.size = {std::max(extent.x + 40 * unit, 180 * unit), extent.y + 84 * unit}};
  sheet.corner = inFeet({bounds.left, bounds.top}) - Vec{(sheet.size.x - extent.x) / 2, 48 * unit};

  const auto write = [&](Vec place, float size, Ink ink, std::string text) {
    sheet.shapes.push_back({Layer::Labels, Form::Text, ink, size, {sheet.corner + place}, std::move(text)});
  };
  const std::string& name = dungeon.header.name;
  write({sheet.size.x / 2, 17 * unit},
        std::min(13 * unit, sheet.size.x * 1.5F / static_cast<float>(characterCount(name) + 1)), Ink::Line, name);
  write({sheet.size.x / 2, 30 * unit}, 5.5F * unit, Ink::Faint, phrase("Floor {}", floor));

  const float baseline = sheet.size.y - 13 * unit;
  const int squares = 5 * static_cast<int>(unit);
  Shape scale{Layer::Labels, Form::Dashes, Ink::Line, stroke::door * unit};
  const Vec start = sheet.corner + Vec{16 * unit, baseline};
  scale.points = {start, start + Vec{10 * static_cast<float>(squares), 0}};
  for (int tick = 0; tick <= 5; ++tick) {
    const Vec base = start + Vec{2 * static_cast<float>(squares * tick), 0};
    scale.points.insert(scale.points.end(), {base, base - Vec{0, 2 * unit}});
  }
  sheet.shapes.push_back(std::move(scale));
  write({16 * unit + 5 * static_cast<float>(squares), baseline + 5 * unit}, 4.2F * unit, Ink::Line,
        phrase("{} ft; 1 square = 10 ft", squares * 10));
  drawSymbol(sheet.shapes, Layer::Labels, "compass", sheet.corner + Vec{sheet.size.x - 20 * unit, baseline}, 14 * unit,
             Heading::North);
  write({sheet.size.x - 20 * unit, baseline - 10 * unit}, 4.5F * unit, Ink::Line, "N");
  return sheet;
}

}  // namespace tenfoot
