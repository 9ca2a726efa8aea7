#pragma once

#include "dungeon/work.h"

// A clue in one room, and in another the secret that it opens. A room holds at most one half.
namespace tenfoot {

// Links the room with one that this command has dressed or, door by door, leaves a clue to a room that is yet to come.
// A room that the party may have seen never gains a half. False if neither can be done.
bool startLink(Work& work, SpaceId id);
// Gives a new room, by chance, the secret that an earlier clue is waiting for.
bool settleLink(Work& work, SpaceId id);
// Rolls a new pair for two rooms; with no room for the secret, it waits for one.
void rollLink(Work& work, SpaceId clue, SpaceId secret);

}  // namespace tenfoot
