#pragma once

#include <string>

#include "dungeon/dungeon.h"

namespace tenfoot {

// `options` is JSON, with any of "floor" and "player".
std::string exportDungeon(const Dungeon& dungeon, std::string_view format, std::string_view options);

// Floor 0 stands for all of them.
std::string writeJson(const Dungeon& dungeon, int floor);
std::string writeMarkdown(const Dungeon& dungeon, int floor);
std::string writeSvg(const Dungeon& dungeon, int floor);

// The log from this roll on, as a JSON list like the export's.
std::string writeRolls(const Dungeon& dungeon, std::size_t first);

}  // namespace tenfoot
