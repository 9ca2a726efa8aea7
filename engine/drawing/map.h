#pragma once

#include "drawing/shape.h"
#include "dungeon/dungeon.h"

namespace tenfoot {

// A space with its exits and contents. Nothing in it depends on any other space, so it can be kept until this one
// changes.
Shapes drawSpace(const Dungeon& dungeon, SpaceId id);

// The rock round a space. The pattern is fixed to the map, so neighbours agree wherever their bands meet.
Shape drawHatching(const Space& space);

// Where an unexplored exit's marker stands, and the marker as it is printed.
Vec markerPlace(const Exit& exit);
Shapes drawUnexplored(const Exit& exit);

// The floor must have something on it.
Box floorBounds(const Dungeon& dungeon, int floor);

// The page round a printed floor, with its title, compass and scale.
struct Sheet {
  Vec corner;
  Vec size;
  Shapes shapes;
};
Sheet drawSheet(const Dungeon& dungeon, int floor);

}  // namespace tenfoot
