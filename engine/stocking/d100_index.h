#pragma once

#include "dungeon/space.h"
#include "tables/theme.h"

namespace tenfoot {

// The row that a d100 index names in the theme's monsters, traps, specials or features, of whatever length. Each row
// takes its share of the hundred, and a row that stands for another table shares its own out again. Monsters are
// shared first among the monster levels met on this dungeon level, weakest first.
const Row& stretchedRow(const Theme& theme, Mix mix, ContentKind table, int index, int level);

}  // namespace tenfoot
