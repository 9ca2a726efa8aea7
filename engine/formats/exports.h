#pragma once

#include <string>

#include "drawing/sheet.h"
#include "drawing/style.h"
#include "dungeon/dungeon.h"

namespace tenfoot {

// `options` is JSON, with any of "floor", "player", "wholeMap", "style", "pixels" and "bare".
std::string exportDungeon(const Dungeon& dungeon, std::string_view format, std::string_view options);

// For the formats png and uvtt, whose pixels the host must make.
struct Picture {
  // Its width and height are those of the PNG.
  std::string svg;
  // For uvtt, the file as it is without its "image".
  std::string uvtt;
};
// Of the host. A phone's or a tablet's is small.
enum class CanvasSize : bool { Small, Large };
Picture exportPicture(const Dungeon& dungeon, std::string_view format, std::string_view options, CanvasSize canvas);

struct SvgOptions {
  std::string title;
  // To a 10 ft square.
  int pixels = 30;
  // Markup to lay over the map.
  std::string overlay;
  // If it is given, the drawing is a group with this id, which other pictures on the page can show parts of.
  std::string id;
};
std::string writeSvg(const Sheet& sheet, const Style& style, const SvgOptions& options);

// Floor 0 stands for all of them.
// `visits` comes from writeVisits(): the players' copy of a dungeon has none of its own.
std::string writeJson(const Dungeon& dungeon, int floor, std::string_view visits = "[]");
std::string writeMarkdown(const Dungeon& dungeon, int floor);
std::string writeBooklet(const Dungeon& dungeon, int floor, const Style& style, bool forReferee);
std::string writeUvtt(const Dungeon& dungeon, int floor, const Sheet& sheet, int pixelsPerGrid);
std::string writeChartPage(std::string_view seed);
std::string writeLogCsv(const Dungeon& dungeon);
// Both take the whole dungeon. Visit 0 stands for all of them.
std::string writeReport(const Dungeon& dungeon, int visit, bool forPlayers);
std::string writeVisits(const Dungeon& dungeon, bool forPlayers);

// The log from this roll on, as a JSON list like the export's.
std::string writeRolls(const Dungeon& dungeon, std::size_t first);

}  // namespace tenfoot
