#pragma once

#include "drawing/contour.h"
#include "drawing/shape.h"

namespace tenfoot {

// Light comes from the north-west.
constexpr Vec shadowFall{1.9F, 2.1F};

Shape drawWall(const Polygon& line);
// The shadows that the walls cast, and the pale band behind the hatching.
void drawWallShading(Shapes& shapes, const Contour& contour);

// The hatched rock round a space. It is fixed to the map, so neighbours agree wherever their bands meet, and nothing
// shifts as the dungeon grows.
Shape drawHatching(const Contour& contour);

}  // namespace tenfoot
