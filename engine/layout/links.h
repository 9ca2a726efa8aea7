#pragma once

#include "dungeon/work.h"

// Extra ways between spaces that are already mapped. They make loops, and never a room.
namespace tenfoot {

// Runs at most `most` corridors from the rooms made since `firstNew` to older spaces close by, well apart from one
// another and from the way in. Each is a ruling.
void linkToOlderSpaces(Work& work, SpaceId firstNew, Point wayIn, int most);

// Runs a short corridor from the room to another of the command's own spaces, if one is worth joining, or would be with
// so many more rooms between them.
bool linkToNewSpace(Work& work, SpaceId room, int roomsExcused);

// Brings an unexplored way between floors out in mapped space, or on a landing with a corridor to some close by.
// It may move within its room. False, with nothing altered, if there is none.
bool landNearMappedSpace(Work& work, ExitId id);

// Does so for the ways that leave the spaces made since `firstNew`, and for those that come down or up among them.
void landStairsAround(Work& work, SpaceId firstNew);

}  // namespace tenfoot
