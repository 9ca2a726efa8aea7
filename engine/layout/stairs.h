#pragma once

#include "dungeon/work.h"

// Ways between floors. Both ends stand at one place on the plan.
namespace tenfoot {

// Adds a way like `way` somewhere in the space. One that rises above floor 1 leads outside; one that would sink below
// the last floor leads nowhere, and gives None.
ExitId addStairs(Work& work, SpaceId id, Exit way);

// One that the dice have given. A whole dungeon has only a few between any two floors.
ExitId addRolledStairs(Work& work, SpaceId id, const Exit& way);

// If the far end falls well inside a mapped space, joins the two.
bool arriveInMappedSpace(Work& work, ExitId id);

// A square of passage at the far end; None if there is no room.
SpaceId digLanding(Work& work, ExitId id);

// Moves an unexplored way within its space, to where its far end has room. False if there is no such place.
bool moveToClearGround(Work& work, ExitId id);

// Stairs up and out from a room of floor 1.
void addEntrance(Work& work, SpaceId id);

// A free square for a way between floors: the nearest to `near`, if that is given.
std::optional<Point> spotForStairs(Work& work, SpaceId id, std::optional<Point> near);

}  // namespace tenfoot
