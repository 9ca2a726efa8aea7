#pragma once

#include "dungeon/work.h"

// A dungeon of the referee's own: blank floors, their pictures, and pins.
namespace tenfoot {

// The stand-in that keeps an empty floor in being; None if the floor has none.
SpaceId blankOn(const Dungeon& dungeon, int floor);
// On floor 1 it has the entrance.
SpaceId addBlank(Work& work, int floor);
// Returns whether it had the entrance.
bool takeOutBlank(Dungeon& dungeon, int floor);

// Has something drawn on a floor. The first thing takes the blank's place, and what lies on the picture is traced.
SpaceId drawOnFloor(Work& work, int floor, const std::function<SpaceId()>& draw);
// Before a traced or pinned space is erased: another takes over its entrance, or keeps its floor in being.
void relieve(Work& work, SpaceId id);

// The lowest that no room of the floor has.
int firstFreeNumber(const Dungeon& dungeon, int floor);
SpaceId addPin(Work& work, int floor, Point at, int number);
// Its pins go with it.
void movePicture(Dungeon& dungeon, int floor, const Box& box);

}  // namespace tenfoot
