#pragma once

#include "dungeon/work.h"

namespace tenfoot {

// Rolls on the floor's wandering table or, if it has none, on the theme's. Returns what the party notices.
std::string meetWanderer(Work& work, SpaceId id);

}  // namespace tenfoot
