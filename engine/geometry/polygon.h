#pragma once

#include <optional>

#include "geometry/span.h"

// Exact tests on simple polygons. Walls have no thickness, so touching is not overlapping.
namespace tenfoot {

enum class Side : std::uint8_t { Outside, Boundary, Inside };

inline Point cornerAfter(const Polygon& polygon, std::size_t index) {
  return polygon[index + 1 == polygon.size() ? 0 : index + 1];
}

Polygon polygonOf(const Box& box);
Box boundsOf(const Polygon& polygon);
// Negative for a polygon that runs anticlockwise.
std::int64_t doubledArea(const Polygon& polygon);
int squareFeet(const Polygon& polygon);
Polygon translated(Polygon polygon, Point by);
// Without repeated corners, or corners in the middle of a straight wall.
Polygon simplified(const Polygon& polygon);

// Clockwise, with some area, and never touching itself.
bool isSimple(const Polygon& polygon);
Side sideOf(const Polygon& polygon, Point point);
bool overlap(const Polygon& a, const Polygon& b);
// Whether they overlap, or have less than this between them.
bool comeWithin(const Polygon& a, const Polygon& b, Length gap);
bool encloses(const Polygon& outer, const Box& inner);
// Whether the span lies in one wall, facing out of the polygon.
bool opensFrom(const Polygon& polygon, const Span& span);
// Whether two spans in the same line share some of their width.
bool shareWidth(const Span& a, const Span& b);
// The square of the distance to the nearest wall.
double squaredClearance(const Polygon& polygon, Point point);
Length clearanceOf(const Polygon& polygon, Point point);
int slantingWalls(const Polygon& polygon);

}  // namespace tenfoot
