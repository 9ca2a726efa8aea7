#pragma once

#include "drawing/shape.h"
#include "dungeon/dungeon.h"

namespace tenfoot {

// A space with its exits and contents. Nothing in it depends on any other space, so it can be kept until this one
// changes.
Shapes drawSpace(const Dungeon& dungeon, SpaceId id);

// The hatched rock round a space, and the rubble on its floor. Both are fixed to the map, so neighbours agree wherever
// their bands meet, and nothing shifts as the dungeon grows.
Shapes drawOrnament(const Dungeon& dungeon, SpaceId id);
Shape drawHatching(const Dungeon& dungeon, SpaceId id);
Shapes drawRubble(const Dungeon& dungeon, SpaceId id);

// Where an unexplored exit's marker stands, and the marker as it is printed.
Vec markerPlace(const Exit& exit);
Shapes drawUnexplored(const Exit& exit);

// The floor must have something on it.
Box floorBounds(const Dungeon& dungeon, int floor);

}  // namespace tenfoot
