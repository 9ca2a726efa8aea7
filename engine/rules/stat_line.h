#pragma once

#include "rules/creature.h"

// A group's statistics in words, as each system's books give them.
namespace tenfoot {

std::string statLine(const Creature& creature, const Statistics& statistics);

// There are five saving throws and six abilities. The referee's own may be of another system's kind.
inline bool areAbilities(const std::vector<Save>& saves) { return saves.size() == 6; }

// Without the initials of a stat line: "Death" or "Dex" for "D".
std::string saveName(const std::vector<Save>& saves, std::size_t which);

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
