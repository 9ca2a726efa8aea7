#pragma once

#include "dungeon/work.h"

namespace tenfoot {

// Ends an unexplored exit without adding a room: it is run on to mapped space if some lies ahead, and otherwise taken
// away, along with any passages from `firstUnseen` on that led only to it.
void closeOff(Work& work, ExitId exit, SpaceId firstUnseen);

// Fills in a passage that has only one way out, and those from `firstUnseen` on that led only to it. Returns where
// that stopped.
SpaceId fillIn(Dungeon& dungeon, SpaceId end, SpaceId firstUnseen);
bool leadsNowhere(const Dungeon& dungeon, SpaceId id);

}  // namespace tenfoot
