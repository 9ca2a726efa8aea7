// A floor's wandering table is made of those who live on it, and a few omens.
#pragma once

#include "dungeon/work.h"

namespace tenfoot {

// Drops whoever is gone from a floor that the running command has touched, and adds whoever has come.
void keepWanderingTrue(Work& work);
// By its place in the table, from 0: what its creatures are doing, or another omen.
void retellWanderer(Work& work, int floor, std::size_t place);

}  // namespace tenfoot
