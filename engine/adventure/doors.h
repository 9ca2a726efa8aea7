#pragma once

#include "dungeon/work.h"

namespace tenfoot {

// Gives the doors that the running command has made their make, and makes some of them stuck, locked or trapped; or
// with `all`, every door. Whether or not it `adds` anything, it sees that each key can still be reached.
void settleDoors(Work& work, bool adds, bool all);

// Each of the locks gets a key, in a room that can be reached without passing it. With `everywhere`, so does every
// lock whose key cannot now be so reached; otherwise only the command's own spaces are looked at.
void placeKeys(Work& work, const std::vector<ExitId>& locks, bool everywhere);
// Another key for the same lock, in the same room.
void retellKey(Work& work, RoleId key);

}  // namespace tenfoot
