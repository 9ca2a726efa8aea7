#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "support/names.h"

// x runs east and y south, in eighths of a foot.
namespace tenfoot {

using Length = std::int32_t;

constexpr Length foot = 8;
constexpr Length feet(int count) { return count * foot; }
// One square of the graph paper.
constexpr Length square = feet(10);
constexpr Length halfSquare = feet(5);

constexpr Length floorTo(Length value, Length step) { return value - ((value % step) + step) % step; }
constexpr Length ceilTo(Length value, Length step) { return floorTo(value + step - 1, step); }
constexpr Length roundTo(Length value, Length step) { return floorTo(value + step / 2, step); }

// Halves round away from zero, so that mirrored sums give mirrored results.
constexpr Length dividedRounding(std::int64_t dividend, std::int64_t divisor) {
  const std::int64_t half = (divisor < 0 ? -divisor : divisor) / 2;
  return static_cast<Length>((dividend + (dividend < 0 ? -half : half)) / divisor);
}

struct Point {
  Length x = 0;
  Length y = 0;

  auto operator<=>(const Point&) const = default;
  constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  constexpr Point operator*(int factor) const { return {x * factor, y * factor}; }
};

constexpr std::int64_t dot(Point a, Point b) { return std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y; }
// Positive where b lies clockwise of a, as seen on the map.
constexpr std::int64_t cross(Point a, Point b) { return std::int64_t{a.x} * b.y - std::int64_t{a.y} * b.x; }
constexpr Point midpoint(Point a, Point b) { return {(a.x + b.x) / 2, (a.y + b.y) / 2}; }
Length distance(Point a, Point b);
// The same on every platform, unlike the library's sine.
Point onEllipse(int degreesFromEast, Length radiusX, Length radiusY);

struct Box {
  Length left = 0;
  Length top = 0;
  Length right = 0;
  Length bottom = 0;

  bool operator==(const Box&) const = default;

  static constexpr Box between(Point a, Point b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
  }
  static constexpr Box around(Point centre, Length reach) { return between(centre, centre).grown(reach); }

  constexpr Length width() const { return right - left; }
  constexpr Length height() const { return bottom - top; }
  constexpr Point centre() const { return midpoint({left, top}, {right, bottom}); }
  constexpr Box grown(Length by) const { return {left - by, top - by, right + by, bottom + by}; }
  constexpr Box with(const Box& other) const {
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
  }
  constexpr bool overlaps(const Box& other) const {
    return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
  }
  constexpr bool touches(const Box& other) const { return grown(1).overlaps(other); }
};

// Along the grid: the gap across plus the gap down.
constexpr Length gapBetween(const Box& a, const Box& b) {
  return std::max({a.left - b.right, b.left - a.right, 0}) + std::max({a.top - b.bottom, b.top - a.bottom, 0});
}

enum class Heading : std::uint8_t { North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest };
inline Names namesOf(Heading) {
  static constexpr std::array<std::string_view, 8> names{"north", "north-east", "east", "south-east",
                                                         "south", "south-west", "west", "north-west"};
  return names;
}

constexpr std::array cardinalHeadings{Heading::North, Heading::East, Heading::South, Heading::West};

// Turns are in degrees, clockwise, and multiples of 45.
constexpr Heading turned(Heading heading, int degrees) {
  return static_cast<Heading>(static_cast<unsigned>(static_cast<int>(heading) + degrees / 45) % 8);
}
constexpr Heading reversed(Heading heading) { return turned(heading, 180); }
constexpr bool isDiagonal(Heading heading) { return static_cast<int>(heading) % 2 == 1; }

inline constexpr std::array<Point, 8> stepsByHeading{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
constexpr Point stepOf(Heading heading) { return stepsByHeading[static_cast<std::size_t>(heading)]; }

}  // namespace tenfoot
