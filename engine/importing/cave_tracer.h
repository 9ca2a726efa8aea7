#pragma once

#include "importing/cell_tracer.h"

namespace tenfoot {

// Open caverns, with no doors, made into spaces and exits on floor 1. Each square of floor has the number of its room,
// from 1 to `rooms`, or 0 for a tunnel.
Owners traceCaves(Dungeon& dungeon, const std::map<Cell, int>& floor, int rooms);

}  // namespace tenfoot
