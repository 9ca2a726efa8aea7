#include "geometry/polygon.h"

#include <cmath>

namespace tenfoot {
namespace {

int turnOf(Point a, Point b, Point c) {
  const std::int64_t turn = cross(b - a, c - a);
  return turn > 0 ? 1 : turn < 0 ? -1 : 0;
}

bool onSegment(Point a, Point b, Point point) { return cross(b - a, point - a) == 0 && dot(a - point, b - point) <= 0; }

bool crossProperly(Point a, Point b, Point c, Point d) {
  return turnOf(a, b, c) * turnOf(a, b, d) < 0 && turnOf(c, d, a) * turnOf(c, d, b) < 0;
}

bool meet(Point a, Point b, Point c, Point d) {
  return crossProperly(a, b, c, d) || onSegment(a, b, c) || onSegment(a, b, d) || onSegment(c, d, a) ||
         onSegment(c, d, b);
}

// The point is given doubled, so that it can be halfway between two others.
Side sideOfHalf(const Polygon& polygon, Point doubled) {
  bool inside = false;
  for (std::size_t index = 0; index < polygon.size(); ++index) {
    const Point a = polygon[index] * 2;
    const Point b = cornerAfter(polygon, index) * 2;
    if (doubled.y < std::min(a.y, b.y) || doubled.y > std::max(a.y, b.y)) continue;
    if (onSegment(a, b, doubled)) return Side::Boundary;
    if ((a.y > doubled.y) != (b.y > doubled.y) && (turnOf(a, b, doubled) > 0) == (b.y > a.y)) inside = !inside;
  }
  return inside ? Side::Inside : Side::Outside;
}

// Whether a wall runs through the polygon's floor, or along one of its walls with the floor on the same side.
bool wallEnters(Point from, Point to, const Polygon& polygon) {
  const Box reach = Box::between(from, to);
  std::vector<Point> stops;
  for (std::size_t index = 0; index < polygon.size(); ++index) {
    const Point a = polygon[index];
    const Point b = cornerAfter(polygon, index);
    if (!reach.touches(Box::between(a, b))) continue;
    if (crossProperly(from, to, a, b)) return true;
    if (dot(to - from, b - a) > 0 && shareWidth({from, to}, {a, b})) return true;
    if (a != from && a != to && onSegment(from, to, a)) stops.push_back(a);
  }
  // Between the corners that it touches, a wall is wholly in or wholly out.
  if (stops.empty()) return sideOfHalf(polygon, from + to) == Side::Inside;
  stops.insert(stops.end(), {from, to});
  std::ranges::sort(stops);
  for (std::size_t index = 1; index < stops.size(); ++index) {
    if (sideOfHalf(polygon, stops[index - 1] + stops[index]) == Side::Inside) return true;
  }
  return false;
}

bool anyWallEnters(const Polygon& walls, const Polygon& polygon, const Box& bounds) {
  for (std::size_t index = 0; index < walls.size(); ++index) {
    const Point to = cornerAfter(walls, index);
    if (bounds.touches(Box::between(walls[index], to)) && wallEnters(walls[index], to, polygon)) return true;
  }
  return false;
}

bool fillsBox(const Polygon& polygon, const Box& box) {
  return polygon.size() == 4 && doubledArea(polygon) == std::int64_t{2} * box.width() * box.height();
}

}  // namespace

Polygon polygonOf(const Box& box) {
  return {{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
}

Box boundsOf(const Polygon& polygon) {
  Box bounds = Box::around(polygon.front(), 0);
  for (const Point corner : polygon) bounds = bounds.with(Box::around(corner, 0));
  return bounds;
}

std::int64_t doubledArea(const Polygon& polygon) {
  std::int64_t sum = 0;
  for (std::size_t index = 0; index < polygon.size(); ++index)
    sum += cross(polygon[index], cornerAfter(polygon, index));
  return sum;
}

int squareFeet(const Polygon& polygon) { return dividedRounding(doubledArea(polygon), std::int64_t{2} * foot * foot); }

Polygon translated(Polygon polygon, Point by) {
  for (Point& corner : polygon) corner = corner + by;
  return polygon;
}

Polygon simplified(const Polygon& polygon) {
  Polygon kept;
  kept.reserve(polygon.size());
  for (const Point corner : polygon) {
    while (kept.size() >= 2 && turnOf(kept[kept.size() - 2], kept.back(), corner) == 0) kept.pop_back();
    if (kept.empty() || kept.back() != corner) kept.push_back(corner);
  }
  while (kept.size() >= 3) {
    if (turnOf(kept[kept.size() - 2], kept.back(), kept[0]) == 0) {
      kept.pop_back();
    } else if (turnOf(kept.back(), kept[0], kept[1]) == 0) {
      kept.erase(kept.begin());
    } else {
      break;
    }
  }
  return kept;
}

bool isSimple(const Polygon& polygon) {
  const std::size_t count = polygon.size();
  if (count < 3 || doubledArea(polygon) <= 0) return false;
  for (std::size_t first = 0; first < count; ++first) {
    const Box near = Box::between(polygon[first], cornerAfter(polygon, first)).grown(1);
    for (std::size_t second = first + 2; second < (first == 0 ? count - 1 : count); ++second) {
      const Point end = cornerAfter(polygon, second);
      if (near.overlaps(Box::between(polygon[second], end)) &&
          meet(polygon[first], polygon[first + 1], polygon[second], end))
        return false;
    }
  }
  return true;
}

Side sideOf(const Polygon& polygon, Point point) { return sideOfHalf(polygon, point * 2); }

bool overlap(const Polygon& a, const Polygon& b) {
  const Box boundsA = boundsOf(a);
  const Box boundsB = boundsOf(b);
  if (!boundsA.overlaps(boundsB)) return false;
  const auto hasCornerIn = [](const Polygon& polygon, const Box& box) {
    return std::ranges::any_of(polygon, [&](Point corner) { return box.overlaps(Box::around(corner, 0)); });
  };
  // Most spaces are boxes, and most overlaps are plain.
  if (fillsBox(a, boundsA) && (fillsBox(b, boundsB) || hasCornerIn(b, boundsA))) return true;
  if (fillsBox(b, boundsB) && hasCornerIn(a, boundsB)) return true;
  return anyWallEnters(a, b, boundsB) || anyWallEnters(b, a, boundsA);
}

bool comeWithin(const Polygon& a, const Polygon& b, Length gap) {
  const Box nearA = boundsOf(a).grown(gap);
  const Box boundsB = boundsOf(b);
  if (!nearA.overlaps(boundsB)) return false;
  if (const Box boundsA = nearA.grown(-gap); fillsBox(a, boundsA) && fillsBox(b, boundsB)) {
    const Point apart{std::max({boundsA.left - boundsB.right, boundsB.left - boundsA.right, 0}),
                      std::max({boundsA.top - boundsB.bottom, boundsB.top - boundsA.bottom, 0})};
    return dot(apart, apart) < std::int64_t{gap} * gap || boundsA.overlaps(boundsB);
  }
  const auto hasCornerNear = [gap](const Polygon& corners, const Polygon& walls, const Box& near) {
    return std::ranges::any_of(corners, [&](Point corner) {
      return near.overlaps(Box::around(corner, 0)) && squaredClearance(walls, corner) < gap * gap;
    });
  };
  return hasCornerNear(b, a, nearA) || hasCornerNear(a, b, boundsB.grown(gap)) || overlap(a, b);
}

bool encloses(const Polygon& outer, const Box& inner) {
  if (sideOf(outer, inner.centre()) != Side::Inside) return false;
  const Box core = inner.grown(-1);
  const Polygon corners = polygonOf(core);
  for (std::size_t index = 0; index < outer.size(); ++index) {
    const Point to = cornerAfter(outer, index);
    if (core.touches(Box::between(outer[index], to)) && wallEnters(outer[index], to, corners)) return false;
  }
  return true;
}

bool opensFrom(const Polygon& polygon, const Span& span) {
  for (std::size_t index = 0; index < polygon.size(); ++index) {
    const Point a = polygon[index];
    const Point b = cornerAfter(polygon, index);
    if (onSegment(a, b, span.left) && onSegment(a, b, span.right) && dot(b - a, span.right - span.left) > 0)
      return true;
  }
  return false;
}

bool shareWidth(const Span& a, const Span& b) {
  if (turnOf(a.left, a.right, b.left) != 0 || turnOf(a.left, a.right, b.right) != 0) return false;
  const Point run = a.right - a.left;
  const std::int64_t first = dot(b.left - a.left, run);
  const std::int64_t second = dot(b.right - a.left, run);
  return std::max(first, second) > 0 && std::min(first, second) < dot(run, run);
}

int slantingWalls(const Polygon& polygon) {
  int slanting = 0;
  for (std::size_t at = 0; at < polygon.size(); ++at) {
    const Point wall = cornerAfter(polygon, at) - polygon[at];
    slanting += wall.x != 0 && wall.y != 0 ? 1 : 0;
  }
  return slanting;
}

Length clearanceOf(const Polygon& polygon, Point point) {
  return static_cast<Length>(std::sqrt(squaredClearance(polygon, point)));
}

double squaredClearance(const Polygon& polygon, Point point) {
  auto nearest = static_cast<double>(dot(polygon[0] - point, polygon[0] - point));
  for (std::size_t index = 0; index < polygon.size(); ++index) {
    const Point run = cornerAfter(polygon, index) - polygon[index];
    const Point offset = point - polygon[index];
    nearest = std::min(nearest, static_cast<double>(dot(offset, offset)));
    if (dot(offset, run) <= 0 || dot(offset, run) >= dot(run, run)) continue;
    const auto aside = static_cast<double>(cross(run, offset));
    nearest = std::min(nearest, aside * aside / static_cast<double>(dot(run, run)));
  }
  return nearest;
}

}  // namespace tenfoot
