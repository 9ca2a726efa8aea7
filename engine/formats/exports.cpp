#include "formats/exports.h"

#include "procedures/kilodungeon/chart.h"
#include "support/json_reader.h"
#include "support/text.h"
#include "tables/own/theme_file.h"

namespace tenfoot {

std::string exportDungeon(const Dungeon& dungeon, std::string_view format, std::string_view options) {
  int floor = 0;
  readJson(options, [&](const JsonValue& json) {
    json.allowOnly({"floor", "player"});
    floor = json.integerOr("floor", 1, limits::floors, 0);
    // Handing over the referee's map in its place would give the game away.
    if (json.flag("player")) refuse("this version has no player exports");
  });
  if (floor != 0 && !dungeon.hasFloor(floor)) refuse("there is nothing on floor {}", floor);
  if (format == "theme") return writeThemeFile(dungeon.ownTables(), dungeon.header.theme);
  if (format == "json") return writeJson(dungeon, floor);
  if (format == "markdown") return writeMarkdown(dungeon, floor);
  if (format == "svg") return writeSvg(dungeon, floor == 0 ? dungeon.floors().front() : floor);
  if (format == "chart") return kilodungeon::chartCsv(kilodungeon::chartSeed(dungeon));
  refuse("there is no format {}; choose json, markdown, svg or chart", excerpt(format));
}

}  // namespace tenfoot
