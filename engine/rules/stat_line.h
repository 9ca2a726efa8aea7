#pragma once

#include "rules/creature.h"

// A group's statistics in words, as each system's books give them.
namespace tenfoot {

std::string statLine(const Creature& creature, const Statistics& statistics);

// Parts of that.

// "6 [13]", or "13" where the system has only ascending armour.
std::string armourWording(const Statistics& statistics);
// "2 claws 1d4, bite 2d4 or 4 spikes 1d6", as a theme writes them.
std::string attacksWording(const std::vector<Attack>& attacks);
std::string moveWording(const Creature& creature, const Statistics& statistics);
std::string savesWording(const Statistics& statistics);
std::string alignmentWording(const Creature& creature, Rules rules);
// "1/4", "3"
std::string challengeWording(int eighths);

}  // namespace tenfoot
