// Making an adventure of what a procedure has rolled. docs/adventures.md gives the rulings. All of it is rolled aside,
// so the map is the same with an adventure as without.
#pragma once

#include "dungeon/work.h"

namespace tenfoot {

// For a megadungeon, before it is dug.
void rollFloorThemes(Work& work, int floors);

// Takes in the rooms and doors that the running command has made, or all of them if it has asked for an adventure.
void extendAdventure(Work& work);
// Brings names, rumours, signs and wandering tables into line with whatever the command has done.
void keepAdventureTrue(Work& work);

}  // namespace tenfoot
