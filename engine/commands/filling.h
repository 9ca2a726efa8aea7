#pragma once

#include "commands/commands.h"

namespace tenfoot {

// Rolls contents for rooms that are already drawn.
Task stockRooms(Work& work, const JsonValue& json);

}  // namespace tenfoot
