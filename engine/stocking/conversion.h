#pragma once

#include "dungeon/work.h"

namespace tenfoot {

// The coin that the dungeon's treasure is counted in, whichever procedure rolls it.
Coinage coinageOf(const Dungeon& dungeon);

// If the running command has chosen the dungeon's rules, puts every thing into them. The referee's words stand.
void convertToChosenRules(Work& work);

// Whether a thing still has the words that version 1 gave it, and could have full statistics.
bool hasOldEntries(const Dungeon& dungeon);

}  // namespace tenfoot
