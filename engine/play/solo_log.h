#pragma once

#include "dungeon/dungeon.h"

// Which dice a lone player may know of.
namespace tenfoot {

// Searching, wandering monster checks and free rolls.
bool isPartysOwn(const Table& table);
// Those, and the shapes of what the party is walking into.
bool isRolledInPlainSight(const Table& table);

// Gives the lone player's copy of a dungeon, whose spaces are in place, its actions and log.
void copySoloLog(const Dungeon& dungeon, Dungeon& known);
// "Search (room 3)"; empty for an action that is not the player's to know of.
std::string soloLabelOf(const Action& action, const Dungeon& known);

}  // namespace tenfoot
