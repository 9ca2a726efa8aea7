#pragma once

#include "drawing/contour.h"
#include "drawing/shape.h"

namespace tenfoot {

// The space's part of whatever water and chasms lie in it or next door. Each is one body, which runs up to the walls
// that it touches, and has a shore only where it meets the floor.
void drawWaterAndChasms(Shapes& shapes, const Dungeon& dungeon, SpaceId id, const Contour& contour);

}  // namespace tenfoot
