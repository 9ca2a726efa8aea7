#pragma once

#include "commands/commands.h"
#include "procedures/procedure.h"

// Commands that roll many rooms at once.
namespace tenfoot {

Task grow(Work& work, const JsonValue& json);
Task closeEdge(Work& work, const JsonValue& json);

// The "drops" that making a dungeon and exploring may carry: where real dice fell.
std::vector<EnteredDie> readDrops(const JsonValue& command, const Procedure& procedure);

}  // namespace tenfoot
