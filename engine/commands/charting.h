#pragma once

#include "commands/commands.h"

// Kilodungeon's commands.
namespace tenfoot {

Task newChart(Work& work, const JsonValue& json);
Task rollForSecretDoor(Work& work, const JsonValue& json);
Task spreadResult(Work& work, const JsonValue& json);

}  // namespace tenfoot
