#pragma once

#include "dungeon/work.h"

namespace tenfoot {

// The space's outline, moved or stretched to this box, and without the necks that it grew to meet its doors.
Polygon fittedTo(const Dungeon& dungeon, SpaceId id, const Box& box);

// Moves or resizes a space, with its symbols and its own exits. A neighbour that it leaves keeps their doorway,
// unexplored.
void placeSpace(Dungeon& dungeon, SpaceId id, const Box& box);

}  // namespace tenfoot
