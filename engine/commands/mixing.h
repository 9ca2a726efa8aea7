#pragma once

#include "commands/commands.h"

// Commands that choose what rolls a floor, and give a dungeon new ways to grow.
namespace tenfoot {

Task setFloorProcedure(Work& work, const JsonValue& json);
Task addExit(Work& work, const JsonValue& json);

}  // namespace tenfoot
