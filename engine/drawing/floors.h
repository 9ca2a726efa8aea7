#pragma once

#include "drawing/contour.h"
#include "drawing/shape.h"

namespace tenfoot {

// With its grid. A passage that is wide enough to be taken for a room is paved.
void drawFloor(Shapes& shapes, const Dungeon& dungeon, SpaceId id, const Contour& contour);
void drawPaving(Shapes& shapes, const Polygon& floor);
bool isPaved(const Dungeon& dungeon, SpaceId id);

}  // namespace tenfoot
