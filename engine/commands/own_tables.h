#pragma once

#include "commands/commands.h"

// Commands on the dungeon's own tables.
namespace tenfoot {

Task addTable(Work& work, const JsonValue& json);
Task plugTable(Work& work, const JsonValue& json);
Task removeTable(Work& work, const JsonValue& json);
Task rollTable(Work& work, const JsonValue& json);

// As the referee sees and exports it: one of their own, a slot's or a procedure's.
Table tableShown(const Dungeon& dungeon, const std::string& name);

// A new dungeon's "theme": the name of a shipped one, or a theme file's object.
void chooseTheme(Dungeon& dungeon, const std::optional<JsonValue>& theme);

}  // namespace tenfoot
