#pragma once

#include "dungeon/dungeon.h"

namespace tenfoot {

// The box that a room's number fills: as large and as near the middle as it can be, clear of symbols and doors.
Box numberBox(const Dungeon& dungeon, SpaceId id);
// What the symbols, stairs and doors of a space cover.
std::vector<Box> symbolBoxes(const Dungeon& dungeon, SpaceId id);

}  // namespace tenfoot
