// What one room shows of another, and of the situation.
#pragma once

#include "dungeon/work.h"

namespace tenfoot {

// Gives those of the rooms that are empty a sound, a smell or a track of the monsters in the next.
void foreshadow(Work& work, const std::vector<SpaceId>& rooms);
// Takes away such signs where other monsters have come.
void keepSignsTrue(Work& work);

// The tale's own signs take the place of the theme's motif.
void showSigns(Work& work, int floor, const std::vector<SpaceId>& rooms);
void retellSigns(Work& work, SituationId id);

}  // namespace tenfoot
