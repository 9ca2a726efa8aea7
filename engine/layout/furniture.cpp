#include "layout/furniture.h"

#include <cmath>

#include "dungeon/thresholds.h"
#include "geometry/polygon.h"
#include "layout/shapes.h"

namespace tenfoot {
namespace {

struct Extent {
  Frame frame;
  Length near = 0;
  Length far = 0;
  Length left = 0;
  Length right = 0;
};

Extent extentOf(const Space& passage) {
  const Frame frame{passage.heading};
  Polygon corners = passage.outline;
  for (Point& corner : corners) corner = {frame.across(corner), frame.along(corner)};
  const Box bounds = boundsOf(corners);
  return {frame, bounds.top, bounds.bottom, bounds.left, bounds.right};
}

}  // namespace

Mark symbolAt(std::string_view symbol, Point centre, Length size, Heading heading) {
  return {std::string(symbol), polygonOf(Box::around(centre, size / 2)), heading};
}

bool isBehindStairs(const Dungeon& dungeon, SpaceId id, const Span& span) {
  const Box inside = boundsOf(span.doorstep(-square));
  return dungeon[id].isRoom() && squareFeet(dungeon[id].outline) > 200 &&
         std::ranges::any_of(dungeon.exitsOf(id),
                             [&](ExitId exit) {
                               return !dungeon[exit].inWall() && inside.overlaps(Box::around(dungeon[exit].at, foot));
                             }) &&
         hasThickWalls(dungeon);
}

bool blocksDoorway(const Dungeon& dungeon, SpaceId id, const Box& box) {
  return std::ranges::any_of(dungeon.exitsOf(id), [&](ExitId exitId) {
    const Exit& exit = dungeon[exitId];
    return exit.inWall() && box.overlaps(boundsOf(exit.spanFrom(id).flipped().doorstep(feet(4))));
  });
}

Point openestPoint(const Polygon& outline) {
  const Box bounds = boundsOf(outline);
  Point best = bounds.centre();
  if (outline.size() == 4 && sideOf(outline, best) == Side::Inside) return best;
  // The middle wins unless somewhere else is clearly better.
  double clearance = sideOf(outline, best) == Side::Inside ? squaredClearance(outline, best) * 1.3 : 0;
  for (const int steps : {8, 64}) {
    for (int row = 1; row < steps; ++row) {
      for (int column = 1; column < steps; ++column) {
        const Point point{bounds.left + bounds.width() * column / steps, bounds.top + bounds.height() * row / steps};
        if (sideOf(outline, point) != Side::Inside || squaredClearance(outline, point) <= clearance) continue;
        best = point;
        clearance = squaredClearance(outline, point);
      }
    }
    if (clearance > 0) break;
  }
  return best;
}

bool isOccupied(const Dungeon& dungeon, SpaceId id, const Box& box) {
  for (const ExitId exit : dungeon.exitsOf(id)) {
    if (!dungeon[exit].inWall() && box.overlaps(Box::around(dungeon[exit].at, halfSquare))) return true;
  }
  for (const Content& content : dungeon[id].contents) {
    for (const Mark& mark : content.marks) {
      if (box.overlaps(boundsOf(mark.outline))) return true;
    }
  }
  return false;
}

std::vector<Point> freeSpots(Work& work, SpaceId id, Length size, int most) {
  const Dungeon& dungeon = work.dungeon;
  const Polygon& outline = dungeon[id].outline;
  const Box bounds = boundsOf(outline);
  const Point first{floorTo(bounds.left, square) + halfSquare, floorTo(bounds.top, square) + halfSquare};
  const int columns = (bounds.right - first.x) / square + 1;
  const int cells = columns * ((bounds.bottom - first.y) / square + 1);
  // The room's number goes in the middle.
  const Box middle = Box::around(bounds.centre(), feet(1));
  std::vector<Point> spots;
  std::vector<Point> awkward;
  const int start = work.chance().below(cells);
  for (int step = 0; step < cells && std::ssize(spots) < most; ++step) {
    const int cell = (start + step) % cells;
    const Point centre = first + Point{cell % columns, cell / columns} * square;
    const Box box = Box::around(centre, size / 2);
    if (isOccupied(dungeon, id, box) || !encloses(outline, box)) continue;
    (blocksDoorway(dungeon, id, box) || box.overlaps(middle) ? awkward : spots).push_back(centre);
  }
  spots.insert(spots.end(), awkward.begin(), awkward.end());
  spots.resize(std::min<std::size_t>(spots.size(), most));
  return spots;
}

std::vector<Mark> symbolIn(Work& work, SpaceId id, std::string_view symbol) {
  const Space& space = work.dungeon[id];
  if (symbol.empty() || squareFeet(space.outline) < 200) return {};
  constexpr int spotsToTry = 60;
  constexpr std::array<std::string_view, 5> inTheFloor{"circle", "fountain", "pit", "trap", "well"};
  const bool standsFree = std::ranges::contains(inTheFloor, symbol);
  const auto spots = freeSpots(work, id, symbolSize, standsFree ? 1 : spotsToTry);
  if (spots.empty()) return {};
  const auto wallsBeside = [&](Point spot) {
    std::vector<Heading> walls;
    for (const Heading heading : cardinalHeadings) {
      if (sideOf(space.outline, spot + stepOf(heading) * feet(8)) != Side::Inside) walls.push_back(heading);
    }
    return walls;
  };
  const Point spot = std::ranges::max(spots, {}, [&](Point place) {
    const Box box = Box::around(place, symbolSize / 2);
    // A cave's walls are drawn a little off their line.
    const bool unsafe = space.isNatural() && !encloses(space.outline, box.grown(feet(2)));
    return unsafe || blocksDoorway(work.dungeon, id, box) ? -1 : std::ssize(wallsBeside(place));
  });
  const std::vector<Heading> walls = wallsBeside(spot);
  return {symbolAt(symbol, spot, symbolSize, walls.empty() ? space.heading : walls.front())};
}

std::vector<Mark> centrepieceIn(Work& work, SpaceId id, std::string_view symbol) {
  const Space& space = work.dungeon[id];
  const Box middle = Box::around(openestPoint(space.outline), halfSquare);
  if (symbol.empty() || !encloses(space.outline, middle.grown(halfSquare)) || isOccupied(work.dungeon, id, middle))
    return symbolIn(work, id, symbol);
  return {symbolAt(symbol, middle.centre(), feet(8), space.heading)};
}

std::vector<Mark> symbolInMiddle(const Space& space, std::string_view symbol) {
  return {symbolAt(symbol, openestPoint(space.outline), symbolSize, space.heading)};
}

std::vector<Mark> symbolAtDeadEnd(const Dungeon& dungeon, SpaceId passage, std::string_view symbol) {
  if (symbol.empty()) return {};
  const Span way = dungeon[dungeon.exitsOf(passage).front()].spanFrom(passage);
  const Box middles = boundsOf(dungeon[passage].outline).grown(-halfSquare);
  const Point end =
      std::ranges::max(polygonOf(middles), {}, [&](Point place) { return distance(place, way.centre()); });
  return {symbolAt(symbol, end, symbolSize, way.heading())};
}

std::vector<Mark> pillarsIn(const Dungeon& dungeon, SpaceId id) {
  const Polygon& outline = dungeon[id].outline;
  const Box bounds = boundsOf(outline);
  const auto standsClear = [&](Point place, Length reach) { return encloses(outline, Box::around(place, reach)); };
  std::vector<Mark> marks;
  for (Length y = ceilTo(bounds.top, square); y < bounds.bottom; y += square) {
    for (Length x = ceilTo(bounds.left, square); x < bounds.right; x += square) {
      if (standsClear({x, y}, square) && !standsClear({x, y}, 2 * square))
        marks.push_back(symbolAt("column", {x, y}, halfSquare, Heading::North));
    }
  }
  return marks;
}

std::vector<Mark> regionInside(const Space& space, std::string_view region, Length ledge) {
  const Point centre = openestPoint(space.outline);
  const auto clearance = clearanceOf(space.outline, centre);
  ledge = std::min(ledge, clearance / 2);
  Box box = boundsOf(space.outline).grown(-ledge);
  if (!encloses(space.outline, box)) box = Box::around(centre, std::min(clearance - ledge, clearance * 7 / 10));
  if (box.width() < feet(2)) return {};
  return {{std::string(region), polygonOf(box)}};
}

std::vector<Mark> waterIn(Work& work, SpaceId id, int tenths) {
  const Space& space = work.dungeon[id];
  const Point centre = openestPoint(space.outline);
  const Length radius = clearanceOf(space.outline, centre) * tenths / 10;
  if (radius < feet(2)) return {};
  if (space.kind != SpaceKind::Cave) return {{"water", ellipse(centre, radius, radius)}};
  return {{"water", blob(Box::around(centre, radius * 9 / 10), work.chance())}};
}

std::vector<Mark> columnsAlong(const Space& passage, int rows, bool gallery) {
  const auto [frame, near, far, left, right] = extentOf(passage);
  const Length spacing = frame.stretched(square);
  const std::vector<Length> lines =
      rows == 1 ? std::vector{(left + right) / 2} : std::vector{left + spacing, right - spacing};
  std::vector<Mark> marks;
  if (gallery) {
    marks.push_back({"gallery", frame.rectangle(near, far, left, left + spacing)});
    marks.push_back({"gallery", frame.rectangle(near, far, right - spacing, right)});
  }
  for (Length along = near + spacing / 2; along < far - spacing / 4; along += spacing) {
    for (const Length across : lines)
      marks.push_back(symbolAt("column", frame.point(along, across), symbolSize, Heading::North));
  }
  return marks;
}

std::vector<Mark> regionAcross(const Space& passage, std::string_view region, Length breadth, Crossing crossing,
                               Random& chance) {
  const auto [frame, near, far, left, right] = extentOf(passage);
  const Length middle = (near + far) / 2;
  const Length half = std::min(frame.stretched(breadth), far - near - feet(4)) / 2;
  const Length centre = (left + right) / 2;
  const int steps = std::max(2, (right - left) / feet(5) * 2);
  const auto bank = [&](int step, int side) {
    const bool pinched = crossing == Crossing::NarrowPlace && step == steps / 2;
    const Length reach = pinched ? feet(2) : half + chance.between(-foot, foot) * 3 / 4;
    return frame.point(floorTo(middle + side * reach, 2), floorTo(left + (right - left) * step / steps, 2));
  };
  Polygon outline;
  for (int step = 0; step <= steps; ++step) outline.push_back(bank(step, 1));
  for (int step = steps; step >= 0; --step) outline.push_back(bank(step, -1));

  std::vector<Mark> marks{{std::string(region), outline, passage.heading}};
  if (crossing == Crossing::Bridge) {
    const Length halfDeck = std::min(frame.stretched(halfSquare) / 2, (right - left) / 3);
    marks.push_back(
        {"bridge",
         frame.rectangle(middle - half - feet(2), middle + half + feet(2), centre - halfDeck, centre + halfDeck),
         passage.heading});
  } else if (crossing == Crossing::BoatOnNearSide || crossing == Crossing::BoatOnFarSide) {
    const Length along = middle + (crossing == Crossing::BoatOnNearSide ? -half : half) / 2;
    marks.push_back(symbolAt("boat", frame.point(along, centre), std::min(symbolSize, right - left), passage.heading));
  }
  return marks;
}

}  // namespace tenfoot
