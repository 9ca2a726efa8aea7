#pragma once

#include "dungeon/work.h"
#include "layout/shapes.h"

namespace tenfoot {

// A dungeon's first room, on floor 1, with stairs from the outside in an alcove of its south wall.
SpaceId placeFirstRoom(Work& work, const RoomPlan& rolled);

}  // namespace tenfoot
