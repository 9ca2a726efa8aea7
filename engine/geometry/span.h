#pragma once

#include <vector>

#include "geometry/point.h"

namespace tenfoot {

// Corners in clockwise order.
using Polygon = std::vector<Point>;

// Coordinates as seen by someone facing a heading: `along` ahead, and `across` to the right. On a diagonal both are
// stretched by the square root of two, which keeps them whole numbers.
struct Frame {
  Heading heading = Heading::North;

  // Diagonal walls keep to multiples of this, so that they always cross at whole coordinates.
  static constexpr Length diagonalStep = 20;

  constexpr Length along(Point point) const { return static_cast<Length>(dot(point, stepOf(heading))); }
  constexpr Length across(Point point) const { return static_cast<Length>(cross(stepOf(heading), point)); }

  constexpr Point point(Length along, Length across) const {
    const Point ahead = stepOf(heading);
    const Point sum = ahead * along + Point{-ahead.y, ahead.x} * across;
    return isDiagonal(heading) ? Point{sum.x / 2, sum.y / 2} : sum;
  }

  // A true length in this frame's coordinates.
  constexpr Length stretched(Length length) const {
    return isDiagonal(heading) ? roundTo(length * 99 / 70, diagonalStep) : length;
  }

  // The lines that walls keep to, where on the square they would keep to `step`.
  constexpr Length grid(Length step) const { return isDiagonal(heading) ? diagonalStep : step; }

  Polygon rectangle(Length near, Length far, Length left, Length right) const {
    return {point(far, left), point(far, right), point(near, right), point(near, left)};
  }
};

// An opening, square to one of the eight headings. Going through it, `left` is on the left hand.
struct Span {
  Point left;
  Point right;

  bool operator==(const Span&) const = default;

  static constexpr Span in(Frame frame, Length along, Length from, Length to) {
    return {frame.point(along, from), frame.point(along, to)};
  }

  constexpr Heading heading() const {
    const auto sign = [](Length value) { return value > 0 ? 1 : value < 0 ? -1 : 0; };
    const int east = sign(right.y - left.y);
    const int south = sign(left.x - right.x);
    if (east == 0) return south < 0 ? Heading::North : south > 0 ? Heading::South : Heading::NorthWest;
    return static_cast<Heading>(east > 0 ? 2 + south : 6 - south);
  }

  constexpr Frame frame() const { return {heading()}; }
  constexpr Span flipped() const { return {right, left}; }
  constexpr Box bounds() const { return Box::between(left, right); }
  constexpr Point centre() const { return midpoint(left, right); }
  // The same opening, so much farther on in its own frame.
  constexpr Span ahead(Length by) const {
    const Point shift = frame().point(by, 0);
    return {left + shift, right + shift};
  }
  // To the nearest 5 ft, as a referee would say it.
  Length width() const { return std::max(halfSquare, roundTo(distance(left, right), halfSquare)); }

  // The ground just beyond the opening.
  Polygon doorstep(Length depth) const {
    const Frame facing = frame();
    const Length along = facing.along(left);
    return facing.rectangle(along, along + facing.stretched(depth), facing.across(left), facing.across(right));
  }
};

}  // namespace tenfoot
