#include "formats/exports.h"

#include "play/known_part.h"
#include "procedures/kilodungeon/chart.h"
#include "support/json_reader.h"
#include "support/text.h"
#include "tables/own/theme_file.h"

namespace tenfoot {

std::string exportDungeon(const Dungeon& dungeon, std::string_view format, std::string_view options) {
  int floor = 0;
  const Style* style = nullptr;
  std::unique_ptr<Dungeon> known;
  readJson(options, [&](const JsonValue& json) {
    json.allowOnly({"floor", "player", "wholeMap", "style"});
    floor = json.integerOr("floor", 1, limits::floors, 0);
    style = json.find("style") ? &styleNamed(json["style"].text()) : &styleOf(dungeon);
    if (json.flag("player") || json.flag("wholeMap")) {
      known = knownPart(dungeon, json.flag("wholeMap") ? Audience::PlayersWithMap : Audience::Players);
    }
  });
  const Dungeon& source = known ? *known : dungeon;
  if (floor != 0 && !source.hasFloor(floor))
    refuse("{} on floor {}", known ? "the players know of nothing" : "there is nothing", floor);
  if (format == "json") return writeJson(source, floor);
  if (format == "markdown") return writeMarkdown(source, floor);
  if (format == "log") return writeLogCsv(source);
  if (format == "chart" || format == "theme") {
    if (known) refuse("the {} is the referee's alone, and has no form for players", format);
    return format == "chart" ? kilodungeon::chartCsv(kilodungeon::chartSeed(dungeon))
                             : writeThemeFile(dungeon.ownTables(), dungeon.header.theme);
  }
  if (format != "svg")
    refuse("there is no format {}; choose json, markdown, svg, log, chart or theme", excerpt(format));
  return writeSvg(drawSheet(source, floor == 0 ? source.floors().front() : floor, Margins::Lettered, style->ornate),
                  *style, source.header.name);
}

}  // namespace tenfoot
