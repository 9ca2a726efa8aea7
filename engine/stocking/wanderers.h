#pragma once

#include "dungeon/work.h"

namespace tenfoot {

// Rolls on the floor's wandering table or, if it has none, on the theme's. Returns what the party notices.
std::string meetWanderer(Work& work, SpaceId id);
// Those in the space go on their way, unless they are being fought or it is locked.
void dismissWanderers(Dungeon& dungeon, SpaceId id);

}  // namespace tenfoot
