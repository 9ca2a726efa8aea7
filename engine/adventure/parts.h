// The referee's rerolling, rewording and locking of an adventure's parts. Each refuses a part that there is not.
#pragma once

#include "dungeon/briefing.h"
#include "dungeon/work.h"

namespace tenfoot {

// A part that is locked is refused, and one within it is passed by.
void retellPart(Work& work, const PartChoice& choice);
// That also locks it. A wandering table is given another row if none is named.
void rewordPart(Work& work, const PartChoice& choice, std::string_view words);
void lockPart(Work& work, const PartChoice& choice, bool locked);
void ruleOnRumour(Work& work, const PartChoice& choice, bool isTrue);

// Whatever part the role belongs to.
void retellRole(Work& work, RoleId id);

}  // namespace tenfoot
