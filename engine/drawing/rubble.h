#pragma once

#include "drawing/shape.h"
#include "dungeon/space.h"

namespace tenfoot {

// Stones and cracks, clear of these boxes. They are fixed to the map, so nothing shifts as the dungeon grows.
Shapes drawRubble(const Space& space, const std::vector<Box>& taken);

}  // namespace tenfoot
