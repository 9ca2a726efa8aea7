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

// The polygon, grown so that the span opens from it. Empty if that needs a neck deeper than 15 ft.
std::optional<Polygon> withNeck(const Polygon& polygon, const Span& span);

}  // namespace tenfoot
