#pragma once

#include <optional>

#include "geometry/span.h"

// Doors are straight and stand on the grid; round, slanted and rough walls do not. A neck bridges the gap:
//
//        left ____ right
//            |    |
//      ___---'    '---___
//
namespace tenfoot {

// How far ahead the polygon's wall stands, between two lines that run along the frame.
struct WallReach {
  Length nearest = 0;
  Length farthest = 0;
};
std::optional<WallReach> wallReach(const Polygon& polygon, Frame frame, Length left, Length right);

// The polygon, grown so that the span opens from it. Empty if that needs too deep a neck.
std::optional<Polygon> withNeck(const Polygon& polygon, const Span& span, Length deepest = feet(15));
// As it was before it grew a neck to this door, if it did.
Polygon withoutNeck(const Polygon& outline, const Span& door);

}  // namespace tenfoot
