#pragma once

#include "dungeon/dungeon.h"

namespace tenfoot {

// What the party has left undone: in the adventure, and then in the spaces that it entered.
std::vector<Thread> threadsLeftOpen(const Dungeon& dungeon, const std::vector<SpaceId>& entered);

}  // namespace tenfoot
