// Finding rooms for the roles that wait. Door by door, each waits until a new room suits it.
#pragma once

#include "adventure/intake.h"

namespace tenfoot {

// Bosses, with their lairs and prizes, and their rivals' leaders.
void castLeaders(Work& work, const Intake& intake);
// All the rest, once the factions have their rooms.
void castThings(Work& work, const Intake& intake);

}  // namespace tenfoot
