#include "importing/foreign_map.h"

#include "dungeon/reach.h"
#include "formats/save.h"
#include "importing/cell_tracer.h"
#include "layout/stairs.h"
#include "procedures/procedure.h"
#include "support/json_reader.h"
#include "support/text.h"

namespace tenfoot {

bool looksLikeForeignMap(std::string_view text) {
  constexpr std::size_t head = 200;
  return !text.substr(0, head).contains("\"tenfoot\"") &&
         (text.contains("\"rects\"") || text.contains("\"cells\"") || text.contains("\"map_size\""));
}

void nameImport(Dungeon& dungeon, const std::optional<JsonValue>& name) {
  const std::string given = name ? singleSpaced(readText(*name, limits::nameCharacters)) : "";
  dungeon.header.name = given.empty() ? "An imported map" : given;
}

std::string importMap(Work& work, std::string_view text) {
  const std::size_t most = text.contains("\"map_size\"") ? limits::tabletopBytes : limits::importBytes;
  if (text.size() > most) refuse("it is larger than the limit of {} MB for a map", most / limits::megabyte);
  std::string news;
  Dungeon& dungeon = work.dungeon;
  Header& header = dungeon.header;
  header.procedure = allProcedures().front().id;
  header.theme = defaultTheme;
  readJson(text, [&](const JsonValue& json) {
    if (json.find("rects")) {
      importWatabou(work, json);
    } else if (json.find("cells")) {
      importDonjon(work, json);
    } else if (json.find("resolution")) {
      news = importUniversalVtt(work, json);
    } else {
      const auto format = json.find("format");
      refuseOurOtherFiles(format && format->isText() ? format->text() : "", json.find("rolls") && json.find("spaces"));
      refuse(R"(it is neither Watabou's JSON, which has "rects", nor donjon's, which has "cells", nor Universal VTT)");
    }
  });
  header.seed = header.name;
  seedDice(header);
  const auto isEntrance = [&](ExitId id) { return dungeon[id].to == SpaceId::Outside; };
  const bool hadEntrance = std::ranges::any_of(dungeon.exits(), isEntrance);
  const std::vector<SpaceId> spaces = dungeon.spaces();
  if (!hadEntrance) addEntrance(work, std::ranges::max(spaces, {}, [&](SpaceId id) { return dungeon[id].isRoom(); }));
  const auto lost = std::ranges::count_if(cutOff(dungeon), [&](SpaceId id) { return dungeon[id].isRoom(); });
  news = joined({news, hadEntrance ? "" : "It had no entrance, so room 1 has stairs up.",
                 lost == 0 ? "" : phrase("No way leads from the entrance to {}.", counted(lost, "room"))},
                " ");
  if (!news.empty()) work.dice.rule(news);
  return news;
}

}  // namespace tenfoot
