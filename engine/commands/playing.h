#pragma once

#include "commands/commands.h"

// Commands for the party and its time in the dungeon.
namespace tenfoot {

Task moveParty(Work& work, const JsonValue& json);
Task listen(Work& work, const JsonValue& json);
Task scry(Work& work, const JsonValue& json);
Task searchSpace(Work& work, const JsonValue& json);
Task takeTurn(Work& work, const JsonValue& json);
Task revealSpace(Work& work, const JsonValue& json);
Task hideSpace(Work& work, const JsonValue& json);
Task rollFreely(Work& work, const JsonValue& json);

}  // namespace tenfoot
