#pragma once

#include "dice/random.h"
#include "rules/creature.h"

// Working out a creature's figures in each system.
namespace tenfoot {

// Shadowdark's level, or 5e's challenge rating in eighths. The other systems go by hit dice, and give 0.
int usualGrade(const Creature& creature, Rules rules);
// All but its hit points.
Statistics statisticsOf(const Creature& creature, Rules rules, int grade);
// Keeps those that it has, and rolls for the rest. Without dice, they are average.
void fillHitPoints(Statistics& statistics, const Creature& creature, int count, Random* dice);
// For one creature of the group, on average.
int experienceFor(const Statistics& statistics);

}  // namespace tenfoot
