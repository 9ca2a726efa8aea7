#include "geometry/corners.h"

#include "geometry/polygon.h"

namespace tenfoot {

namespace {

Point cornerBefore(const Polygon& polygon, std::size_t index) {
  return polygon[(index == 0 ? polygon.size() : index) - 1];
}

bool isSharp(const Polygon& polygon, std::size_t index) {
  const Point back = cornerBefore(polygon, index) - polygon[index];
  const Point on = cornerAfter(polygon, index) - polygon[index];
  const auto product = static_cast<double>(dot(back, on));
  return product > 0 && 4 * product * product > static_cast<double>(dot(back, back)) * static_cast<double>(dot(on, on));
}

}  // namespace

int sharpCorners(const Polygon& polygon) {
  int count = 0;
  for (std::size_t index = 0; index < polygon.size(); ++index) count += isSharp(polygon, index) ? 1 : 0;
  return count;
}

Polygon blunted(const Polygon& polygon, const std::vector<Span>& openings) {
  Polygon outline;
  for (std::size_t index = 0; index < polygon.size(); ++index) {
    const Point corner = polygon[index];
    const auto endsHere = [corner](const Span& span) { return span.left == corner || span.right == corner; };
    if (!isSharp(polygon, index) || std::ranges::any_of(openings, endsHere)) {
      outline.push_back(corner);
      continue;
    }
    const std::array ends{cornerBefore(polygon, index), cornerAfter(polygon, index)};
    const Length shortest = std::min(distance(corner, ends[0]), distance(corner, ends[1]));
    if (shortest < foot) continue;
    const Length cut = std::min(square, shortest * 2 / 5);
    for (const Point end : ends) {
      const Point wall = end - corner;
      const Length length = distance(corner, end);
      outline.push_back(corner + Point{dividedRounding(std::int64_t{wall.x} * cut, length),
                                       dividedRounding(std::int64_t{wall.y} * cut, length)});
    }
  }
  return simplified(outline);
}

}  // namespace tenfoot
