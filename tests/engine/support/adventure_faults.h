// What is true of every adventure, checked without the engine's own walks. Each gives one line for each fault.
#pragma once

#include "dungeon/dungeon.h"

namespace tenfoot::test {

// Whatever the key names is in a room, under that name, and no markup is left in its words.
std::string mentionFaults(const Dungeon& dungeon);
// A party that picks up keys as it goes can open every lock that has one.
std::string keyFaults(const Dungeon& dungeon);
// At least half of the rooms that the situation covers are nearer the entrance than its boss.
std::string bossFaults(const Dungeon& dungeon);
// What a true rumour says is in a room is there, and what a false one says is not.
std::string rumourFaults(const Dungeon& dungeon);
// Each floor's table covers its die, and has only creatures that live there.
std::string wanderingFaults(const Dungeon& dungeon);
// All five, for a whole dungeon that no party has been in.
std::string adventureFaults(const Dungeon& dungeon);

}  // namespace tenfoot::test
