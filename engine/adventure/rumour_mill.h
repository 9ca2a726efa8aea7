// A situation's rumours: six from its tale, and up to four about rooms.
#pragma once

#include "dungeon/work.h"

namespace tenfoot {

// All that are not locked.
void retellRumours(Work& work, SituationId id);
// By its place in the list, from 0.
void retellRumour(Work& work, SituationId id, std::size_t place);
// What is said of a clue or a prize that has been rolled again.
void changeRumourOf(Work& work, RoleId role, const RuleText& text);
// Replaces those that a reroll or an edit has belied before the party could find out, and adds more as rooms come.
void keepRumoursTrue(Work& work);

}  // namespace tenfoot
