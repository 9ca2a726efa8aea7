#pragma once

#include <string>

#include "drawing/sheet.h"
#include "drawing/style.h"
#include "dungeon/dungeon.h"

namespace tenfoot {

// `options` is JSON, with any of "floor", "player", "wholeMap" and "style".
std::string exportDungeon(const Dungeon& dungeon, std::string_view format, std::string_view options);

// Floor 0 stands for all of them.
std::string writeJson(const Dungeon& dungeon, int floor);
std::string writeMarkdown(const Dungeon& dungeon, int floor);
std::string writeSvg(const Sheet& sheet, const Style& style, std::string_view title);

std::string writeLogCsv(const Dungeon& dungeon);

// The log from this roll on, as a JSON list like the export's.
std::string writeRolls(const Dungeon& dungeon, std::size_t first);

}  // namespace tenfoot
