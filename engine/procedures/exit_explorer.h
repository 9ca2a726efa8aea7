#pragma once

#include "procedures/procedure.h"

namespace tenfoot {

// Has a procedure roll beyond an exit, and files the rolls under what they made. Returns the place to look.
SpaceId exploreExit(Work& work, ExitId exit, const Procedure& procedure);

// The one plain way on from an empty passage, for someone who came in by this exit. None where there is a choice to
// make, or anything to see.
ExitId onlyWayOn(const Dungeon& dungeon, SpaceId passage, ExitId cameBy);
// The unexplored exit that is come to by following such ways, from this one's far side; or this one, if it is
// unexplored.
ExitId nextToRoll(const Dungeon& dungeon, ExitId exit);
// Rolling on stops after so many, since some settings would never give a room.
constexpr int mostStepsOnward = 40;

}  // namespace tenfoot
