#pragma once

#include "dungeon/dungeon.h"

namespace tenfoot {

// One of the areas drawn in assets/starting-areas.json, on floor 1, with its entrance and its ways on.
SpaceId addStartingArea(Dungeon& dungeon, Tag name);

}  // namespace tenfoot
