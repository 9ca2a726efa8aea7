#pragma once

#include "commands/commands.h"

// Commands on areas, and restocking.
namespace tenfoot {

Task markPlace(Work& work, const JsonValue& json);
Task editArea(Work& work, const JsonValue& json);
Task assignRooms(Work& work, const JsonValue& json);
Task mergeAreas(Work& work, const JsonValue& json);
Task restock(Work& work, const JsonValue& json);

}  // namespace tenfoot
