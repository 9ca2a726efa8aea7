#pragma once

#include "dungeon/content.h"

// The one place where a thing's facts become words.
namespace tenfoot {

// What players notice.
std::string seenWording(const Content& content);
// For the referee alone: statistics, a trap's workings, what a chest holds. See also hiddenWording() in dungeon/key.h.
std::string secretWording(const Content& content);
// The same, with its mentions. A heading may have given the monsters' number already.
RuleText secretText(const Content& content, bool withHeadcount = true);
std::string trapWording(const Trap& trap);
// "Monster", "Clue"
std::string thingLabel(const Content& content);
// "4 goblins"
std::string headcount(const Creature& creature, int count);

}  // namespace tenfoot
