#pragma once

#include "geometry/span.h"

// Plane geometry by other methods than the engine's, so that each can check the other. Lengths are the engine's units.
namespace tenfoot::test {

// Positive for a polygon that runs clockwise on the map.
double area(const Polygon& polygon);
double sharedArea(const Polygon& a, const Polygon& b);
// A point on a wall is not inside.
bool inside(const Polygon& polygon, Point point);
// Whether walls that face out through the span cover all of its width.
bool inBoundary(const Polygon& polygon, const Span& span);
bool crossesItself(const Polygon& polygon);
Box extent(const Polygon& polygon);
// Of the convex hull.
double areaAround(Polygon points);

}  // namespace tenfoot::test
