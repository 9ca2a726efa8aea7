#pragma once

#include "dungeon/work.h"

// The dungeon as the party believes it to be. That is as it is, but for what has changed behind its back.
namespace tenfoot {

// Null if there is no such space, and the party remembers none.
const Space* believedSpace(const Dungeon& dungeon, SpaceId id);
Exits actualExits(const Dungeon& dungeon, SpaceId id);
Exits believedExits(const Dungeon& dungeon, SpaceId id);
const Exit* believedExit(const Dungeon& dungeon, ExitId id);

// The party goes on believing in all that it had seen and that the running command has altered.
void rememberAsItWas(Work& work);
// It sees the space as it is, and so that whatever was pulled down beside it is gone.
void refreshMemory(Dungeon& dungeon, SpaceId id);

}  // namespace tenfoot
