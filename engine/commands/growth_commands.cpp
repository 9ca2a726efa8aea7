#include "commands/growth_commands.h"

#include <cmath>

#include "adventure/adventure.h"
#include "commands/whole_dungeon.h"
#include "dungeon/wording.h"
#include "editing/tracing.h"
#include "procedures/exit_explorer.h"
#include "procedures/megadungeon/megadungeon.h"
#include "stocking/stocking.h"
#include "support/text.h"

namespace tenfoot {
namespace {

Order orderFor(Work& work, int firstFloor, int floors, int rooms) {
  if (firstFloor + floors - 1 > limits::floors) refuse("a dungeon has at most {} floors", limits::floors);
  if (rooms < floors) refuse("{} floors need at least {} rooms, one for each", floors, floors);
  work.deepestFloor = firstFloor + floors - 1;
  for (const int floor : work.dungeon.floors()) work.deepestFloor = std::max(work.deepestFloor, floor);
  Order order{.firstFloor = firstFloor, .closesEdge = work.settings().text("edge") == "closed"};
  for (int floor = 0; floor < floors; ++floor) order.rooms.push_back(rooms / floors + (floor < rooms % floors ? 1 : 0));
  return order;
}

// Empty where only the entrance is wanted.
std::optional<Order> firstOrder(Work& work, const command::Create& options) {
  const auto dropped = static_cast<int>(options.drops.size());
  const int rooms = options.rooms != 0 ? options.rooms : dropped;
  if (dropped > 0 && (options.floors > 1 || options.megadungeon))
    refuse("dropped dice make one sheet, not several floors or a megadungeon");
  if (dropped > 0 && rooms != dropped)
    refuse("each dropped die makes one room: {}, not {}", dropped, withCommas(rooms));
  if (rooms > 0) return orderFor(work, 1, options.floors, rooms);
  if (options.megadungeon) refuse("a megadungeon needs a number of rooms");
  if (options.floors > 1) refuse("several floors need a number of rooms to fill them");
  return std::nullopt;
}

Task beginBlank(Work& work, const command::Create& options) {
  if (options.rooms > 0 || options.floors > 1 || options.megadungeon || !options.drops.empty())
    refuse("a blank dungeon has no rooms or floors to roll");
  Header& header = work.dungeon.header;
  header.name = trimmed(options.name).empty() ? "My dungeon" : trimmed(options.name);
  header.settings.try_emplace("adventure", "off");
  return {"A blank sheet", addBlank(work, 1)};
}

void enterDrops(Work& work, const std::vector<EnteredDie>& drops, const Procedure& procedure) {
  if (!drops.empty() && !procedure.dropsDice)
    refuseField("drops", phrase("{} drops no dice; choose the procedure dice-drop", procedure.name));
  work.drop.entered = drops;
}

struct DropsCodec {
  static constexpr double across = EnteredDie::across;

  static void read(const JsonValue& json, std::vector<EnteredDie>& dice) {
    const std::vector<JsonValue> items = json.items();
    if (items.empty() || items.size() > limits::droppedDice)
      json.fail(phrase("give 1 to {} dice", limits::droppedDice));
    const auto along = [](const JsonValue& part) {
      if (part.number() < 0 || part.number() > 1) part.fail("it is off the sheet, which runs from 0 to 1");
      return static_cast<int>(std::lround(part.number() * across));
    };
    for (const JsonValue& item : items) {
      item.allowOnly({"x", "y", "face"});
      dice.push_back({along(item["x"]), along(item["y"]), item["face"].integer(1, 6)});
    }
  }

  static void write(JsonWriter& json, const std::vector<EnteredDie>& dice) {
    json.beginList();
    for (const EnteredDie& die : dice)
      json.beginObject().field("x", die.x / across).field("y", die.y / across).field("face", die.face).endObject();
    json.endList();
  }
};

struct ThemeCodec {
  using Choice = std::variant<std::string, ThemeFile>;

  static void read(const JsonValue& json, Choice& theme) {
    theme = json.isText() ? Choice(json.text()) : readThemeFile(json);
  }
  static void write(JsonWriter& json, const Choice& theme) {
    const auto* file = std::get_if<ThemeFile>(&theme);
    file == nullptr ? json.value(std::get<std::string>(theme))
                    : json.raw(writeThemeFile(file->own, file->base.empty() ? "common" : file->base));
  }
};

void chooseTheme(Dungeon& dungeon, const ThemeCodec::Choice& theme) {
  if (const auto* file = std::get_if<ThemeFile>(&theme)) {
    dungeon.header.theme = file->base.empty() ? "common" : file->base;
    dungeon.header.tables = dungeon.shelf.keep(file->own);
  } else {
    dungeon.header.theme = std::get<std::string>(theme);
  }
}

}  // namespace

void command::Create::declare(JsonFields& fields) {
  fields.required("seed", seed, anyName);
  fields.optional("procedure", procedure, ProcedureCodec());
  fields.optional("rooms", rooms, {1, limits::rooms});
  fields.unless(1, "floors", floors, anyFloor);
  fields.unless(1, "level", level, {1, limits::level});
  fields.always("theme", theme, ThemeCodec());
  fields.optional("settings", settings, SettingsCodec());
  fields.optional("name", name, anyName);
  fields.optional("megadungeon", megadungeon);
  fields.optional("blank", blank);
  fields.optional("drops", drops, DropsCodec());
}

Task command::Create::start(Work& work) const {
  Header& header = work.dungeon.header;
  const Procedure& first = procedure.empty() ? allProcedures().front() : *procedure.takenInto(work.dungeon);
  header.procedure = first.id;
  header.seed = seed;
  seedDice(header);
  work.scopes.reseed();
  header.level = level;
  chooseTheme(work.dungeon, theme);
  header.settings = settings;
  if (blank) return beginBlank(work, *this);
  enterDrops(work, drops, first);
  std::optional<Order> order = firstOrder(work, *this);
  work.atOnce = order.has_value();
  if (order && megadungeon) rollFloorThemes(work, floors);
  // A drop stocks a whole sheet of rooms as it begins, and they need the motif.
  if (first.dropsDice) nameDungeon(work);
  if (order && megadungeon) {
    order->megadungeon = std::make_shared<Megadungeon>(work, first, order->rooms);
  } else {
    work.roomsLeft = order && first.dropsDice ? order->rooms[0] : 1;
    first.begin(work);
  }
  work.dice.concern(SpaceId::None);
  if (!first.dropsDice) nameDungeon(work);

  if (!trimmed(name).empty()) header.name = trimmed(name);
  if (!order) return {"The entrance", SpaceId{1}};
  order->rooms[0] -= work.dungeon.roomCount();
  return {order->megadungeon ? "Roll the megadungeon" : "Roll the dungeon", SpaceId{1},
          stepsOf(work, std::move(*order))};
}

void command::Explore::declare(JsonFields& fields) {
  fields.required("exit", exit);
  fields.optional("procedure", procedure, ProcedureCodec());
  fields.optional("onward", onward);
  fields.optional("drops", drops, DropsCodec());
}

Task command::Explore::start(Work& work) const {
  const Dungeon& dungeon = work.dungeon;
  const Exit& way = dungeon[existing(dungeon, exit)];
  if (!way.unexplored()) refuse("exit {} is already explored", numberOf(exit));
  const Procedure& by = procedure.empty() ? procedureFor(dungeon, exit) : *procedure.takenInto(work.dungeon);
  enterDrops(work, drops, by);
  std::string label = phrase("{} from {}", exitWording(dungeon, exit, way.from), spaceReference(dungeon[way.from]));
  SpaceId focus = exploreExit(work, exit, by);
  ExitId next = exit;
  for (int steps = 0; onward && steps < mostStepsOnward; ++steps) {
    next = nextToRoll(dungeon, next);
    if (next == ExitId::None) break;
    focus = exploreExit(work, next, by);
  }
  if (!work.drop.entered.empty()) work.dice.rule("There is no free ground beyond, so the dropped dice are not used.");
  return {std::move(label), focus};
}

void command::Grow::declare(JsonFields& fields) {
  fields.required("rooms", rooms, {1, limits::rooms});
  fields.unless(1, "floor", floor, anyFloor);
  fields.unless(1, "floors", floors, anyFloor);
  fields.optional("procedure", procedure, ProcedureCodec());
}

Task command::Grow::start(Work& work) const {
  Order order = orderFor(work, floor, floors, rooms);
  if (work.dungeon.roomCount() + rooms > limits::rooms)
    refuse("a dungeon holds at most {} rooms", withCommas(limits::rooms));
  order.procedure = procedure.takenInto(work.dungeon);
  for (int number = floor; number < floor + floors; ++number) {
    if (!takeOutBlank(work.dungeon, number)) continue;
    if (!work.dungeon.floors().empty()) refuse("draw or pin the first room of floor 1, which has the entrance");
    const Procedure& first = order.procedure != nullptr ? *order.procedure : procedureOn(work.dungeon, 1);
    work.atOnce = true;
    work.roomsLeft = first.dropsDice ? order.rooms[0] : 1;
    first.begin(work);
    order.rooms[0] -= work.dungeon.roomCount();
  }
  if (floor > 1 && blankOn(work.dungeon, 1) != SpaceId::None) refuse("floor 1 is blank; begin there");
  return {.label = phrase("Roll {}", counted(rooms, "more room")), .step = stepsOf(work, std::move(order))};
}

Task command::Close::start(Work& work) {
  return {.label = "Close off the edge", .step = stepsOf(work, {.closesEdge = true})};
}

void command::FloorProcedure::declare(JsonFields& fields) {
  fields.required("floor", floor, anyFloor);
  fields.optional("procedure", procedure, ProcedureCodec());
  fields.optional("theme", theme);
}

Task command::FloorProcedure::start(Work& work) const {
  if (!procedure && !theme) refuse(R"("procedure" is missing; give that, or the floor's "theme")");
  std::vector<std::string> how;
  if (procedure) {
    const Procedure* chosen = procedure->takenInto(work.dungeon);
    work.dungeon.floor(floor).procedure = chosen == nullptr ? "" : chosen->id;
    how.push_back(chosen == nullptr ? "as it was begun" : phrase("by {}", chosen->name));
  }
  if (theme) {
    work.dungeon.floor(floor).theme = *theme;
    how.push_back("in the theme " + work.dungeon.themeOn(floor).name());
  }
  return {phrase("Roll floor {} {}", floor, joined(how, ", "))};
}

Task command::Set::start(Work& work) const {
  const Rules before = work.dungeon.rules();
  for (const auto& [key, value] : settings) work.dungeon.header.settings[key] = value;
  const Rules rules = work.dungeon.rules();
  return {rules == before ? "Change settings"
                          : "Convert to " + settingFor("rules").labels[static_cast<std::size_t>(rules)]};
}

}  // namespace tenfoot
