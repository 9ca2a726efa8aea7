#pragma once

#include "dungeon/dungeon.h"

namespace tenfoot {

// The spaces that could not be walked to from outside without this exit or this room, the room among them.
std::vector<SpaceId> cutOffWithout(const Dungeon& dungeon, ExitId exit, SpaceId room = SpaceId::None);

}  // namespace tenfoot
