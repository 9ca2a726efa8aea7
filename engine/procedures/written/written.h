#pragma once

#include "procedures/procedure.h"
#include "procedures/written/plan.h"

namespace tenfoot::written {

// For a Procedure.
void begin(Work& work, const Recipe& recipe);
void explore(Work& work, const Recipe& recipe, ExitId id);
void stock(Work& work, const Recipe& recipe, SpaceId room);

// For those.

// The room that the plan asks for, with its dice rolled.
RoomPlan roomPlanOf(Plan& plan);
// Each digs from the exit and fills what it has dug. The first gives its far end, if a room is to stand there.
ExitId digCorridor(Plan& plan, ExitId wayIn);
// False if none fits.
bool digRooms(Plan& plan, ExitId wayIn);
void finishRoom(Plan& plan, SpaceId room);
// Its name, words, monsters, traps and treasure.
void fill(const Plan& plan, SpaceId id);

}  // namespace tenfoot::written
