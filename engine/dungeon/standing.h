#pragma once

#include "dungeon/dungeon.h"

namespace tenfoot {

// It has monsters that the party has not dealt with.
bool holdsOut(const Space& room);
// An area stands as its rooms do.
Standing standingOf(const Dungeon& dungeon, AreaId id);

}  // namespace tenfoot
