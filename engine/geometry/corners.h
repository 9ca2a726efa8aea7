#pragma once

#include "geometry/span.h"

namespace tenfoot {

// No builder leaves a spike of floor, or a wedge of rock, that is sharper than 60 degrees.
int sharpCorners(const Polygon& polygon);
// With those cut off, but for the ends of these openings, which are no corners of the walls.
Polygon blunted(const Polygon& polygon, const std::vector<Span>& openings = {});

}  // namespace tenfoot
