#pragma once

#include "stocking/draw.h"

// From a theme's rows to monsters that can be fought.
namespace tenfoot {

// All but its name. A row that gives no statistics makes a creature that has none.
Creature creatureFrom(const Drawn& drawn);
// For a faction's rank and file. Empty unless the referee's bestiary has wholly replaced ours.
std::optional<Creature> kindFromBestiary(Work& work, int level);
// One that version 1 knew lacks a move, an alignment and the like. They are taken from its row, if the theme has that.
void completeFromTheme(const Theme& theme, Creature& creature);

// For each one of them.
int squareFeetNeededBy(Size size);
// In a room of so many square feet.
int mostThatLiveIn(int area, Size size);
// Null if the theme has no such monster.
const Row* rowNamed(const Theme& theme, std::string_view name);

// Suits a group to the party, with a ruling if that changes it, and gives it statistics in the dungeon's rules. Hit
// points are rolled unless it has them in those rules.
void giveStatistics(Work& work, SpaceId id, Monster& monster);

}  // namespace tenfoot
