#pragma once

#include "dungeon/work.h"

namespace tenfoot {

// The outline with these bounds. Square walls keep to the grid; other shapes are scaled.
Polygon fittedTo(const Polygon& outline, const Box& box);

// Moves or resizes a space, with its symbols and its own exits. A neighbour that it leaves keeps their doorway,
// unexplored.
void placeSpace(Dungeon& dungeon, SpaceId id, const Box& box);

}  // namespace tenfoot
