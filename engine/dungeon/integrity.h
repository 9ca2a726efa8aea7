#pragma once

#include "dungeon/dungeon.h"

// What must hold of a dungeon that came from a file. Each check refuses, naming the first fault that it finds.
namespace tenfoot {

void checkIntegrity(const Dungeon& dungeon);
// Only what the change touched.
void checkIntegrity(const Dungeon& dungeon, const Change& change);

}  // namespace tenfoot
