#include "commands/commands.h"

#include "commands/charting.h"
#include "commands/filling.h"
#include "commands/growing.h"
#include "commands/mixing.h"
#include "commands/keying.h"
#include "commands/own_tables.h"
#include "dungeon/wording.h"
#include "procedures/exploring.h"
#include "support/json_reader.h"
#include "support/text.h"

namespace tenfoot {
namespace {

Task explore(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "exit", "procedure", "drops", "faces", "pick"});
  const Dungeon& dungeon = work.dungeon;
  const ExitId id = readExit(dungeon, json["exit"]);
  const Exit& exit = dungeon[id];
  if (!exit.unexplored()) refuse("exit {} is already explored", numberOf(id));
  const auto chosen = json.find("procedure");
  const Procedure& procedure =
      chosen ? procedureNamed(chosen->text()) : procedureFor(dungeon, id);
  work.entered = readDrops(json, procedure);
  std::string label = phrase("{} from {}", exitWording(dungeon, id, exit.from), spaceReference(dungeon[exit.from]));
  const SpaceId focus = exploreExit(work, id, procedure);
  if (!work.entered.empty()) work.dice.rule("There is no free ground beyond, so the dropped dice are not used.");
  return {std::move(label), focus};
}

Task rename(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "name"});
  const std::string name(trimmed(readText(json["name"], limits::nameCharacters)));
  if (name.empty()) json["name"].fail("a dungeon needs a name");
  work.dungeon.header.name = name;
  return {"Rename the dungeon"};
}

Task note(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "space", "text"});
  const SpaceId id = readSpace(work.dungeon, json["space"]);
  work.dungeon.edit(id).notes = readText(json["text"], limits::noteCharacters);
  return {"Notes on " + spaceReference(work.dungeon[id]), id};
}

Task set(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "settings"});
  for (const auto& [key, value] : readSettings(json["settings"])) work.dungeon.header.settings[key] = value;
  return {"Change settings"};
}

struct Command {
  std::string_view name;
  Task (*start)(Work&, const JsonValue&);
};

constexpr std::array commands{
    Command{"explore", explore},  Command{"grow", grow},          Command{"close", closeEdge},
    Command{"rename", rename},    Command{"note", note},          Command{"set", set},
    Command{"chart", newChart},   Command{"search", searchSpace}, Command{"spread", spreadResult},
    Command{"stock", stockRooms},
    Command{"floor", setFloorProcedure}, Command{"add-exit", addExit},
    Command{"explore", explore},       Command{"grow", grow},      Command{"close", closeEdge},
    Command{"rename", rename},         Command{"note", note},      Command{"set", set},
    Command{"edit", editText},         Command{"add", addThing},   Command{"remove", removeThing},
    Command{"reroll", rerollContents}, Command{"lock", lockSpace}, Command{"react", rollReaction},
    Command{"explore", explore}, Command{"grow", grow}, Command{"close", closeEdge},
    Command{"rename", rename},   Command{"note", note}, Command{"set", set},
    Command{"table", addTable}, Command{"plug", plugTable}, Command{"remove-table", removeTable}, Command{"roll-table", rollTable},
};

}  // namespace

Script readScript(const JsonValue& command) {
  Script script;
  for (const JsonValue& face : command.itemsOf("faces")) script.faces.push_back(face.integer(1, limits::sides));
  if (const auto picks = command.find("pick")) {
    for (const auto& [table, totals] : picks->members()) {
      for (const JsonValue& total : totals.isList() ? totals.items() : std::vector{totals}) {
        script.picks[table].push_back(total.integer(1, limits::dice * limits::sides));
      }
    }
  }
  return script;
}

Task startCommand(Work& work, const JsonValue& command) {
  const std::string name = command["command"].text();
  std::vector<std::string> names{"undo", "redo"};
  for (const Command& known : commands) {
    if (known.name == name) return known.start(work, command);
    names.emplace_back(known.name);
  }
  refuse("there is no command {}; the commands are {}", excerpt(name), listed(names));
}

ExitId readExit(const Dungeon& dungeon, const JsonValue& json) {
  const auto id = static_cast<ExitId>(json.integer(1, limits::ids));
  if (dungeon.find(id) == nullptr) refuse("there is no exit {}", numberOf(id));
  return id;
}

SpaceId readSpace(const Dungeon& dungeon, const JsonValue& json) {
  const auto id = static_cast<SpaceId>(json.integer(1, limits::ids));
  if (dungeon.find(id) == nullptr) refuse("there is no space {}", numberOf(id));
  return id;
}

std::string readText(const JsonValue& json, std::size_t mostCharacters) {
  std::string text = json.scalar();
  if (characterCount(text) > mostCharacters)
    json.fail(phrase("longer than the limit of {} characters", withCommas(mostCharacters)));
  return text;
}

}  // namespace tenfoot
