#pragma once

#include "commands/area_commands.h"
#include "commands/chart_commands.h"
#include "commands/encounter_commands.h"
#include "commands/exit_commands.h"
#include "commands/growth_commands.h"
#include "commands/key_commands.h"
#include "commands/map_commands.h"
#include "commands/party_commands.h"
#include "commands/reroll_commands.h"
#include "commands/revision.h"
#include "commands/table_commands.h"
#include "commands/visit_commands.h"

// Every command, and the boundary at which one is JSON.
namespace tenfoot {

Request readRequest(std::string_view json);
// A new dungeon's options, which do not name a command.
Request readOptions(std::string_view json);
// Without its dice. One of those two gives it back.
std::string writeRequest(const Request& request);

// Each command's fields, by its name, as true for those that it needs: {"explore":{"exit":true,"procedure":false}}.
std::string describeCommands();

}  // namespace tenfoot
