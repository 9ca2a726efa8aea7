#pragma once

#include "drawing/shape.h"
#include "dungeon/dungeon.h"

namespace tenfoot {

// It was traced or pinned on a picture that is there to be seen, and is drawn only as lines over that.
bool isOnPicture(const Dungeon& dungeon, SpaceId id);

// A space with its contents, and the exits that lead out of it. Its number is in type of at least so many feet.
Shapes drawSpace(const Dungeon& dungeon, SpaceId id, float leastType = 0);
// The hatched rock round it, and the rubble on its floor.
Shapes drawOrnament(const Dungeon& dungeon, SpaceId id);
// Both can be kept until this changes. Water, rough walls and the labels of stairs depend on what lies next door.
std::uint32_t drawingRevision(const Dungeon& dungeon, SpaceId id);

// Where an unexplored exit's marker stands, and the marker as it is printed.
Vec markerPlace(const Dungeon& dungeon, const Exit& exit);
Shapes drawUnexplored(const Dungeon& dungeon, const Exit& exit);

// The floor must have something on it.
Box floorBounds(const Dungeon& dungeon, int floor);

}  // namespace tenfoot
