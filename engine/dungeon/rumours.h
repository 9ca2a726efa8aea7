#pragma once

#include "dungeon/dungeon.h"

namespace tenfoot {

// Whether the room now has what such a rumour says that it has. A monster must also have the name.
bool bearsOut(const Dungeon& dungeon, SpaceId room, Claim claim, std::string_view monster = "");
// It is worked out from the rooms as they stand, and so follows whatever is done to them.
bool isTrue(const Dungeon& dungeon, const Rumour& rumour);
// None while that is yet to be rolled, and once it is gone.
SpaceId roomOf(const Dungeon& dungeon, const Rumour& rumour);

}  // namespace tenfoot
