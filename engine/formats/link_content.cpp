#include "formats/link_content.h"

#include "formats/save.h"
#include "play/known_part.h"
#include "play/party.h"
#include "procedures/procedure.h"
#include "support/json_reader.h"
#include "support/json_writer.h"
#include "support/text.h"
#include "tables/own/theme_file.h"

namespace tenfoot {
namespace {

void forgetRolls(std::vector<Event>& history) {
  for (Event& event : history) event.roll = 0;
}

// A reader starts afresh, and the referee's notes are not for them. Each returns whether the record is kept.
bool forgetVisits(auto& /*record*/) { return true; }
bool forgetVisits(Memory& /*memory*/) { return false; }

bool forgetVisits(Visit& /*visit*/) { return false; }
bool forgetVisits(Roster& /*roster*/) { return false; }

bool forgetVisits(Role& role) {
  role.fate = Fate::None;
  return true;
}

bool forgetVisits(Exit& exit) {
  exit.found = false;
  return true;
}

bool forgetVisits(Space& space) {
  space.notes.clear();
  space.history.clear();
  space.gone.clear();
  space.seenAs = space.enteredOn = 0;
  space.combed = false;
  for (Content& content : space.contents) {
    content.known = Known::Plainly;
    if (Monster* monster = content.as<Monster>()) monster->routed = monster->atPeace = false;
  }
  return true;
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
  recordKinds.forEach([&]<typename Id>(Id first, std::string_view) {
    // No link could hold a picture.
    for (const Id id : std::same_as<Id, ScanId> ? std::vector<Id>() : dungeon.idsFrom(first)) {
      auto record = std::make_unique<RecordOf<Id>>(dungeon[id]);
      if constexpr (requires { forgetRolls(record->history); }) forgetRolls(record->history);
      if (!unplayed || forgetVisits(*record)) copy.put(id, std::move(record));
    }
  });
  copy.actions.push_back({"Opened from a link", 0, partyPlace(copy)});
  return writeSave(copy, {});
}

std::string recipeOf(const Dungeon& dungeon) {
  constexpr int usualRooms = 20;
  const Header& header = dungeon.header;
  SettingValues settings = header.settings;
  std::erase_if(settings, [](const auto& setting) { return setting.first.starts_with("play."); });
  JsonWriter json;
  json.beginObject().key("procedure");
  if (const OwnProcedure* own = ownProcedure(dungeon, header.procedure)) {
    // An embed's cover shows the first two, and has no engine to read them with.
    json.beginObject().field("name", own->name).field("author", own->author).field("text", own->text).endObject();
  } else {
    json.value(header.procedure);
  }
  writeSettings(json.field("level", header.level), settings).key("theme");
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
  if (!known)
    refuse("there is no kind of link {}; choose dungeon, explore, players, whole-map or generator", excerpt(kind));
  switch (*known) {
    case LinkKind::Players: return writeSave(*knownPart(dungeon, Audience::Players), {});
    case LinkKind::PlayersWithMap: return writeSave(*knownPart(dungeon, Audience::PlayersWithMap), {});
    case LinkKind::Generator: return recipeOf(dungeon);
    default: return snapshotOf(dungeon, *known == LinkKind::Explore);
  }
}

}  // namespace tenfoot
