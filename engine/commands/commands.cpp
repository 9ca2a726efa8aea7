#include "commands/commands.h"

#include "commands/adventure_commands.h"
#include "commands/picture_commands.h"
#include "support/text.h"

namespace tenfoot {
namespace {

struct CommandKind {
  std::string_view name;
  Command (*read)(const JsonValue& json);
  std::vector<FieldName> (*fields)();
};

template <typename Kind>
constexpr CommandKind kindOf{Kind::commandName,
                             [](const JsonValue& json) {
                               Kind kind;
                               readFields(json, kind);
                               return Command(std::move(kind));
                             },
                             fieldNamesOf<Kind>};

template <typename... Kinds>
constexpr std::array kindsOf{kindOf<Kinds>...};

using namespace command;
constexpr auto commandKinds =
    kindsOf<Undo, Redo, Revise, Explore, Grow, Close, FloorProcedure, AddExit, DrawRoom, DrawCorridor, Place, Erase,
            ChangeExit, PlaceSymbol, SetLevel, Renumber, Rename, Note, Set, NewChart, SecretDoor, Spread, Stock, Edit,
            Add, Remove, Reroll, Lock, React, AddTable, Plug, RemoveTable, RollTable, Move, Listen, Scry, Search, Turn,
            Reveal, Hide, RollDice, MarkAs, EditArea, Assign, Merge, Restock, Adventure, Open, BeginEncounter, Hit,
            Combat, EndEncounter, Take, Kindle, SetTimer, SetRoster, Award, EndVisit, LayPicture, ScalePicture, Pin,
            PasteKey>;

Script readScript(const JsonValue& json) {
  Script script;
  for (const JsonValue& face : json.itemsOf("faces"))
    script.faces.push_back(face.isNull() ? 0 : face.integer(1, limits::sides));
  script.asks = json.flag("ask");
  script.commonOnly = json.flag("commonDice");
  script.soloOnly = json.flag("soloDice");
  if (const auto picks = json.find("pick")) {
    for (const auto& [table, totals] : picks->members()) {
      for (const JsonValue& total : totals.isList() ? totals.items() : std::vector{totals})
        script.picks[table].push_back(total.integer(1, limits::dice * limits::sides));
    }
  }
  return script;
}

std::vector<std::string_view> keysCarriedBy(std::string_view name) {
  if (name == Undo::commandName || name == Redo::commandName) return {};
  if (name == Revise::commandName) return {"faces", "ask", "commonDice", "soloDice"};
  return {"faces", "ask", "commonDice", "soloDice", "pick", "instead", "settings"};
}

Request readAs(const CommandKind& kind, const JsonValue& json) {
  std::vector<std::string_view> own;
  if (kind.name != Create::commandName) own.emplace_back("command");
  for (const FieldName& field : kind.fields()) own.push_back(field.key);
  json.allowOnly(own, keysCarriedBy(kind.name));
  Request request{.command = kind.read(json), .script = readScript(json), .instead = json.flag("instead")};
  if (json.has("settings") && !std::ranges::contains(own, "settings"))
    request.settings = readSettings(json["settings"]);
  return request;
}

Request readNamed(const JsonValue& json) {
  const std::string& name = json["command"].text();
  std::vector<std::string> names;
  for (const CommandKind& kind : commandKinds) {
    if (kind.name == name) return readAs(kind, json);
    names.emplace_back(kind.name);
  }
  refuse("there is no command {}; the commands are {}", excerpt(name), listed(names));
}

}  // namespace

Request readRequest(std::string_view json) {
  Request request{command::Undo{}};
  readJson(json, [&](const JsonValue& value) { request = readNamed(value); });
  return request;
}

Request readOptions(std::string_view json) {
  Request request{command::Undo{}};
  readJson(json, [&](const JsonValue& value) { request = readAs(kindOf<command::Create>, value); });
  return request;
}

std::string writeRequest(const Request& request) {
  JsonWriter json;
  json.beginObject();
  if (request.command.as<command::Create>() == nullptr) json.field("command", request.command.name());
  request.command.write(json);
  if (!request.settings.empty()) writeSettings(json, request.settings);
  return json.endObject().take();
}

std::string describeCommands() {
  JsonWriter json;
  json.beginObject();
  for (const CommandKind& kind : commandKinds) {
    json.key(kind.name).beginObject();
    for (const auto& [key, required] : kind.fields()) json.field(key, required);
    json.endObject();
  }
  return json.endObject().take();
}

}  // namespace tenfoot
