#pragma once

#include "dungeon/dungeon.h"

namespace tenfoot {

// A room that has the number already takes this one's in exchange.
void setNumber(Dungeon& dungeon, SpaceId room, int number);

// From 1, in the order in which a walk from the floor's way in meets them.
void renumberFloor(Dungeon& dungeon, int floor);

}  // namespace tenfoot
