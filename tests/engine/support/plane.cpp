#include "support/plane.h"

#include <cmath>

namespace tenfoot::test {
namespace {

using Wall = std::pair<Point, Point>;

std::vector<Wall> wallsOf(const Polygon& polygon, Point origin = {}) {
  std::vector<Wall> walls;
  walls.reserve(polygon.size());
  Point previous = polygon.back();
  for (const Point corner : polygon) walls.emplace_back(std::exchange(previous, corner) - origin, corner - origin);
  return walls;
}

double heightAt(const Wall& wall, double x) {
  const auto [from, to] = wall;
  return from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x);
}

// The integral of the lesser of two walls' heights, over the stretch of x that they share.
double underBoth(const Wall& a, const Wall& b) {
  const double left = std::max(std::min(a.first.x, a.second.x), std::min(b.first.x, b.second.x));
  const double right = std::min(std::max(a.first.x, a.second.x), std::max(b.first.x, b.second.x));
  if (left >= right) return 0;
  const auto lesser = [&](double x) { return std::min(heightAt(a, x), heightAt(b, x)); };
  const double gapLeft = heightAt(a, left) - heightAt(b, left);
  const double gapRight = heightAt(a, right) - heightAt(b, right);
  const double bend = gapLeft * gapRight < 0 ? left + (right - left) * gapLeft / (gapLeft - gapRight) : left;
  return ((lesser(left) + lesser(bend)) * (bend - left) + (lesser(bend) + lesser(right)) * (right - bend)) / 2;
}

}  // namespace

double area(const Polygon& polygon) {
  double sum = 0;
  for (const auto& [from, to] : wallsOf(polygon, polygon[0])) sum += (from.x - to.x) * (from.y + to.y + 0.0) / 2;
  return sum;
}

// A polygon is a signed sum of the trapezoids under its walls, so two share the signed sum of what those share.
double sharedArea(const Polygon& a, const Polygon& b) {
  const std::vector<Wall> others = wallsOf(b, a[0]);
  double sum = 0;
  for (const Wall& wall : wallsOf(a, a[0])) {
    for (const Wall& other : others) {
      const bool sameWay = (wall.first.x < wall.second.x) == (other.first.x < other.second.x);
      sum += (sameWay ? 1 : -1) * underBoth(wall, other);
    }
  }
  return sum;
}

// Seen from inside, the walls go once round.
bool inside(const Polygon& polygon, Point point) {
  double swept = 0;
  for (const auto& [from, to] : wallsOf(polygon, point)) {
    if (cross(from, to) == 0 && dot(from, to) <= 0) return false;
    swept += std::atan2(static_cast<double>(cross(from, to)), static_cast<double>(dot(from, to)));
  }
  return std::abs(swept) > 3;
}

bool inBoundary(const Polygon& polygon, const Span& span) {
  const Point run = span.right - span.left;
  std::int64_t covered = 0;
  for (const auto& [from, to] : wallsOf(polygon, span.left)) {
    if (cross(run, from) != 0 || cross(run, to) != 0) continue;
    covered +=
        std::max<std::int64_t>(0, std::min(dot(run, to), dot(run, run)) - std::max<std::int64_t>(dot(run, from), 0));
  }
  return covered > 0 && covered == dot(run, run);
}

bool crossesItself(const Polygon& polygon) {
  const std::vector<Wall> walls = wallsOf(polygon);
  for (std::size_t first = 0; first < walls.size(); ++first) {
    const Point run = walls[first].second - walls[first].first;
    for (std::size_t second = 0; second < first; ++second) {
      const Point other = walls[second].second - walls[second].first;
      const Point gap = walls[second].first - walls[first].first;
      const auto slant = static_cast<double>(cross(run, other));
      if (slant == 0) continue;
      const double along = static_cast<double>(cross(gap, other)) / slant;
      const double alongOther = static_cast<double>(cross(gap, run)) / slant;
      if (along >= 0 && along < 1 && alongOther >= 0 && alongOther < 1) return true;
    }
  }
  return false;
}

Box extent(const Polygon& polygon) {
  const auto [west, east] = std::ranges::minmax(polygon, {}, &Point::x);
  const auto [north, south] = std::ranges::minmax(polygon, {}, &Point::y);
  return {west.x, north.y, east.x, south.y};
}

// Andrew's monotone chain.
double areaAround(Polygon points) {
  std::ranges::sort(points);
  Polygon hull;
  for (int side = 0; side < 2; ++side) {
    const std::size_t base = hull.size();
    for (const Point point : points) {
      while (hull.size() >= base + 2 && cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0)
        hull.pop_back();
      hull.push_back(point);
    }
    hull.pop_back();
    std::ranges::reverse(points);
  }
  return area(hull);
}

}  // namespace tenfoot::test
