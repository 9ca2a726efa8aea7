#pragma once

#include "commands/commands.h"

// Commands that draw on the map, or rub things out. Each says in its news which rooms it has cut off.
namespace tenfoot {

Task drawRoomCommand(Work& work, const JsonValue& json);
Task drawCorridorCommand(Work& work, const JsonValue& json);
Task placeCommand(Work& work, const JsonValue& json);
Task eraseCommand(Work& work, const JsonValue& json);
Task changeExit(Work& work, const JsonValue& json);
Task placeSymbol(Work& work, const JsonValue& json);
Task setLevel(Work& work, const JsonValue& json);
Task renumber(Work& work, const JsonValue& json);

// What placeSymbol() takes.
std::vector<std::string> placeableSymbols();

}  // namespace tenfoot
