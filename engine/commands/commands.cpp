#include "commands/commands.h"

#include "commands/charting.h"
#include "commands/filling.h"
#include "commands/growing.h"
#include "commands/keying.h"
#include "commands/living.h"
#include "commands/mapping.h"
#include "commands/mixing.h"
#include "commands/own_tables.h"
#include "commands/playing.h"
#include "dungeon/wording.h"
#include "procedures/exploring.h"
#include "support/json_reader.h"
#include "support/text.h"

namespace tenfoot {
namespace {

Task explore(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "exit", "procedure", "drops"});
  const Dungeon& dungeon = work.dungeon;
  const ExitId id = readExit(dungeon, json["exit"]);
  const Exit& exit = dungeon[id];
  if (!exit.unexplored()) refuse("exit {} is already explored", numberOf(id));
  const auto chosen = json.find("procedure");
  const Procedure& procedure = chosen ? procedureNamed(chosen->text()) : procedureFor(dungeon, id);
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
  return {.label = "Notes on " + spaceReference(work.dungeon[id]), .focus = id, .soloLabel = "Notes"};
}

void applySettings(Dungeon& dungeon, const JsonValue& settings) {
  for (const auto& [key, value] : readSettings(settings)) dungeon.header.settings[key] = value;
}

Task set(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "settings"});
  applySettings(work.dungeon, json["settings"]);
  return {"Change settings"};
}

struct Command {
  std::string_view name;
  Task (*start)(Work&, const JsonValue&);
};

constexpr auto commands = std::to_array<Command>({
    {"explore", explore},
    {"grow", grow},
    {"close", closeEdge},
    {"floor", setFloorProcedure},
    {"add-exit", addExit},
    {"draw-room", drawRoomCommand},
    {"draw-corridor", drawCorridorCommand},
    {"place", placeCommand},
    {"erase", eraseCommand},
    {"change-exit", changeExit},
    {"symbol", placeSymbol},
    {"level", setLevel},
    {"renumber", renumber},
    {"rename", rename},
    {"note", note},
    {"set", set},
    {"chart", newChart},
    {"secret-door", rollForSecretDoor},
    {"spread", spreadResult},
    {"stock", stockRooms},
    {"edit", editText},
    {"add", addThing},
    {"remove", removeThing},
    {"reroll", rerollContents},
    {"lock", lockSpace},
    {"react", rollReaction},
    {"table", addTable},
    {"plug", plugTable},
    {"remove-table", removeTable},
    {"roll-table", rollTable},
    {"move", moveParty},
    {"listen", listen},
    {"scry", scry},
    {"search", searchSpace},
    {"turn", takeTurn},
    {"reveal", revealSpace},
    {"hide", hideSpace},
    {"roll", rollFreely},
    {"mark", markPlace},
    {"area", editArea},
    {"assign", assignRooms},
    {"merge", mergeAreas},
    {"restock", restock},
});

}  // namespace

Script readScript(const JsonValue& command) {
  Script script;
  for (const JsonValue& face : command.itemsOf("faces"))
    script.faces.push_back(face.isNull() ? 0 : face.integer(1, limits::sides));
  script.asks = command.flag("ask");
  script.commonOnly = command.flag("commonDice");
  script.soloOnly = command.flag("soloDice");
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
  // They stand or fall with the command.
  if (const auto settings = command.find("settings"); settings && name != "set") {
    applySettings(work.dungeon, *settings);
    Task task;
    readJson(command.dumpWithout({"settings"}), [&](const JsonValue& rest) { task = startCommand(work, rest); });
    return task;
  }
  std::vector<std::string> names{"undo", "redo", "revise"};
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

void expectFloor(const Dungeon& dungeon, int floor) {
  if (!dungeon.hasFloor(floor)) refuse("there is nothing on floor {}", floor);
}

Point readPoint(const JsonValue& json) {
  // Whatever is built at the place must stay within the map too.
  constexpr int reach = limits::mapReach - limits::spaceSize;
  const auto lengthOf = [](const JsonValue& part) {
    if (std::abs(part.number()) > reach)
      part.fail(phrase("past the limit of {} ft from the origin", withCommas(reach)));
    return static_cast<Length>(std::lround(part.number() * foot));
  };
  const auto parts = json.items(2);
  const Length x = lengthOf(parts[0]);
  return {x, lengthOf(parts[1])};
}

}  // namespace tenfoot
