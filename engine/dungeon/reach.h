#pragma once

#include "dungeon/dungeon.h"

namespace tenfoot {

// The spaces that cannot be walked to from outside.
std::vector<SpaceId> cutOff(const Dungeon& dungeon);
// Those that can, but only by this exit or this room, the room among them.
std::vector<SpaceId> reachedOnlyBy(const Dungeon& dungeon, ExitId exit, SpaceId room = SpaceId::None);

}  // namespace tenfoot
