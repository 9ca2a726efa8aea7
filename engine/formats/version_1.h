#pragma once

#include "dungeon/dungeon.h"

// Facts that a save of version 1 holds only in its words. A browser's store is rewritten a record at a time, so such
// records are also met in saves of later versions, and are known by the fields that they lack.
namespace tenfoot::version_1 {

void recoverMonster(Content& monster);
void recoverSoloLabel(Action& action);

}  // namespace tenfoot::version_1
