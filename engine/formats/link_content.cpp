#include "formats/link_content.h"

#include "formats/save.h"
#include "play/known_part.h"
#include "play/party.h"
#include "support/json_reader.h"
#include "support/json_writer.h"
#include "support/text.h"
#include "tables/own/theme_file.h"

namespace tenfoot {
namespace {

void forgetRolls(std::vector<Event>& history) {
  for (Event& event : history) event.roll = 0;
}

// A reader starts afresh, and the referee's notes are not for them.
void forgetVisits(Space& space) {
  space.notes.clear();
  space.history.clear();
  space.seenAs = 0;
  space.combed = false;
  for (Content& content : space.contents) content.known = Known::Plainly;
}

std::string snapshotOf(const Dungeon& dungeon, bool unplayed) {
  Dungeon copy;
  copy.header = dungeon.header;
  copy.header.revisions = 0;
  if (dungeon.header.tables != 0) copy.header.tables = copy.shelf.keep(dungeon.ownTables());
  if (unplayed) {
    copy.header.party = {};
    copy.header.settings["play.solo"] = "on";
    copy.header.settings["play.real-dice"] = "off";
  }
  for (const AreaId id : dungeon.areas()) {
    auto area = std::make_unique<Area>(dungeon[id]);
    forgetRolls(area->history);
    copy.put(id, std::move(area));
  }
  for (const SpaceId id : dungeon.spaces()) {
    auto space = std::make_unique<Space>(dungeon[id]);
    forgetRolls(space->history);
    if (unplayed) forgetVisits(*space);
    copy.put(id, std::move(space));
  }
  for (const ExitId id : dungeon.exits()) {
    auto exit = std::make_unique<Exit>(dungeon[id]);
    exit->found = exit->found && !unplayed;
    copy.put(id, std::move(exit));
  }
  for (const SpaceId id : unplayed ? std::vector<SpaceId>() : dungeon.remembered())
    copy.put(memoryOf(id), std::make_unique<Memory>(*dungeon.find(memoryOf(id))));
  copy.actions.push_back({"Opened from a link", 0, partyPlace(copy)});
  return writeSave(copy, {});
}

std::string recipeOf(const Dungeon& dungeon) {
  constexpr int usualRooms = 20;
  const Header& header = dungeon.header;
  SettingValues settings = header.settings;
  std::erase_if(settings, [](const auto& setting) { return setting.first.starts_with("play."); });
  JsonWriter json;
  writeSettings(json.beginObject().field("procedure", header.procedure).field("level", header.level), settings)
      .key("theme");
  header.tables == 0 ? json.value(header.theme) : json.raw(writeThemeFile(dungeon.ownTables(), header.theme));
  const std::string& making = dungeon.actions.front().command;
  if (making.empty()) return json.field("rooms", usualRooms).endObject().take();
  readJson(making, [&](const JsonValue& options) {
    for (const char* key : {"rooms", "floors", "megadungeon"}) {
      if (const auto value = options.find(key)) json.key(key).raw(value->dump());
    }
  });
  return json.endObject().take();
}

}  // namespace

std::string writeLinkContent(const Dungeon& dungeon, std::string_view kind) {
  const auto known = named<LinkKind>(kind);
  if (!known) refuse("there is no kind of link {}; choose dungeon, explore or generator", excerpt(kind));
  switch (*known) {
    case LinkKind::Players: return writeSave(*knownPart(dungeon, Audience::Players), {});
    case LinkKind::PlayersWithMap: return writeSave(*knownPart(dungeon, Audience::PlayersWithMap), {});
    case LinkKind::Generator: return recipeOf(dungeon);
    default: return snapshotOf(dungeon, *known == LinkKind::Explore);
  }
}

}  // namespace tenfoot
