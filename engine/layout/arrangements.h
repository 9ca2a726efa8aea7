#pragma once

#include <string_view>
#include <vector>

#include "dungeon/work.h"

// Furniture and terrain that fill a room. Each gives fewer marks, or none, where there is no room.
namespace tenfoot {

// With their backs to the walls, clear of doorways.
std::vector<Mark> symbolsAlongWalls(Work& work, SpaceId id, std::string_view symbol, int most);
std::vector<Mark> symbolsScattered(Work& work, SpaceId id, std::string_view symbol, int most);

// Water or a chasm over all the floor but a ledge of at most this width.
std::vector<Mark> regionInside(const Space& space, std::string_view region, Length ledge);

}  // namespace tenfoot
