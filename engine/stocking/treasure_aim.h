// Fitting a floor's treasure to the party, where the setting "treasure" gives it an aim.
#pragma once

#include "dungeon/work.h"

namespace tenfoot {

// In gold pieces: what the whole party needs to rise from this level.
int goldForParty(const Dungeon& dungeon, int level);

// Each new room adds to what its floor is owed, and the treasure that the running command has rolled shares that out.
void settleTreasure(Work& work);

// Where only a search will find it. It is worth little until it is given its share.
void hideCache(Work& work, SpaceId room);

}  // namespace tenfoot
