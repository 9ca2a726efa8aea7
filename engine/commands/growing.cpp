#include "commands/growing.h"

#include <cmath>

#include "commands/own_tables.h"
#include "layout/stairs.h"
#include "procedures/closing.h"
#include "procedures/growth.h"
#include "procedures/megadungeon/megadungeon.h"
#include "stocking/stocking.h"
#include "support/json_reader.h"
#include "support/text.h"

namespace tenfoot {
namespace {

struct Order {
  int firstFloor = 1;
  // How many rooms to add to each floor, from the first down.
  std::vector<int> rooms;
  const Procedure* procedure = nullptr;
  bool closesEdge = false;
  // If set, this grows the floors.
  std::shared_ptr<Megadungeon> megadungeon;
};

// Grows each floor in turn, and then goes round the edge.
class WholeDungeon {
 public:
  WholeDungeon(Work& work, Order order)
      : work_(work),
        order_(std::move(order)),
        roomsBefore_(work.dungeon.roomCount()),
        firstNew_{work.dungeon.header.nextSpace} {
    work.atOnce = true;
    for (const int rooms : order_.rooms) roomsWanted_ += rooms;
  }

  double step() {
    if (order_.megadungeon && !order_.megadungeon->finished()) {
      order_.megadungeon->step();
    } else if (growth_ && !growth_->finished()) {
      growth_->step();
    } else if (!order_.megadungeon && floorsBegun_ < std::ssize(order_.rooms)) {
      growth_.emplace(work_, order_.firstFloor + floorsBegun_, order_.rooms[floorsBegun_], order_.procedure);
      ++floorsBegun_;
    } else if (nextExit_ < work_.dungeon.header.nextExit) {
      finishExit(ExitId{nextExit_++});
    } else {
      return 1;
    }
    return (work_.dungeon.roomCount() - roomsBefore_) / (roomsWanted_ + 1.0);
  }

 private:
  void finishExit(ExitId id) {
    const Exit* exit = work_.dungeon.find(id);
    if (exit == nullptr || !exit->unexplored()) return;
    if (order_.closesEdge) {
      closeOff(work_, id, firstNew_);
    } else if (!exit->inWall() && exit->from >= firstNew_) {
      const Scope scope(work_, "arrive"_tag, id);
      arriveInMappedSpace(work_, id);
    }
  }

  Work& work_;
  Order order_;
  int roomsBefore_;
  SpaceId firstNew_;
  int roomsWanted_ = 0;
  int floorsBegun_ = 0;
  std::optional<Growth> growth_;
  std::uint32_t nextExit_ = 1;
};

std::function<double()> stepsOf(Work& work, Order order) {
  return [job = std::make_shared<WholeDungeon>(work, std::move(order))] { return job->step(); };
}

Order readOrder(Work& work, const JsonValue& json, int firstFloor, int rooms) {
  const int floors = json.integerOr("floors", 1, limits::floors, 1);
  if (firstFloor + floors - 1 > limits::floors) refuse("a dungeon has at most {} floors", limits::floors);
  if (rooms < floors) refuse("{} floors need at least {} rooms, one for each", floors, floors);
  work.deepestFloor = firstFloor + floors - 1;
  for (const int floor : work.dungeon.floors()) work.deepestFloor = std::max(work.deepestFloor, floor);
  Order order{.firstFloor = firstFloor, .closesEdge = work.settings().text("edge") == "closed"};
  for (int floor = 0; floor < floors; ++floor) order.rooms.push_back(rooms / floors + (floor < rooms % floors ? 1 : 0));
  return order;
}

// Empty where only the entrance is wanted.
std::optional<Order> readFirstOrder(Work& work, const JsonValue& options) {
  const auto dropped = static_cast<int>(work.entered.size());
  const int rooms = options.integerOr("rooms", 1, limits::rooms, dropped);
  const bool severalFloors = options.integerOr("floors", 1, limits::floors, 1) > 1;
  if (dropped > 0 && (severalFloors || options.flag("megadungeon")))
    refuse("dropped dice make one sheet, not several floors or a megadungeon");
  if (dropped > 0 && rooms != dropped)
    refuse("each dropped die makes one room: {}, not {}", dropped, withCommas(rooms));
  if (rooms > 0) return readOrder(work, options, 1, rooms);
  if (options.flag("megadungeon")) refuse("a megadungeon needs a number of rooms");
  if (severalFloors) refuse("several floors need a number of rooms to fill them");
  return std::nullopt;
}

}  // namespace

Task grow(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "rooms", "floor", "floors", "procedure"});
  const int rooms = json["rooms"].integer(1, limits::rooms);
  Order order = readOrder(work, json, json.integerOr("floor", 1, limits::floors, 1), rooms);
  if (work.dungeon.roomCount() + rooms > limits::rooms)
    refuse("a dungeon holds at most {} rooms", withCommas(limits::rooms));
  if (const auto chosen = json.find("procedure")) order.procedure = &procedureNamed(chosen->text());
  return {.label = phrase("Roll {}", counted(rooms, "more room")), .step = stepsOf(work, std::move(order))};
}

Task closeEdge(Work& work, const JsonValue& json) {
  json.allowOnly({"command"});
  return {.label = "Close off the edge", .step = stepsOf(work, {.closesEdge = true})};
}

Task startDungeon(Work& work, const JsonValue& options) {
  options.allowOnly(
      {"procedure", "seed", "rooms", "floors", "level", "theme", "settings", "name", "megadungeon", "drops"});
  Header& header = work.dungeon.header;
  const Procedure& procedure = procedureNamed(options.textOr("procedure", allProcedures().front().id));
  header.procedure = procedure.id;
  header.seed = readText(options["seed"], limits::nameCharacters);
  seedDice(header);
  work.scopes.reseed();
  header.level = options.integerOr("level", 1, limits::level, 1);
  chooseTheme(work.dungeon, options.find("theme"));
  if (const auto settings = options.find("settings")) header.settings = readSettings(*settings);

  work.entered = readDrops(options, procedure);
  std::optional<Order> order = readFirstOrder(work, options);
  work.atOnce = order.has_value();
  // A drop stocks a whole sheet of rooms as it begins, and they need the motif.
  if (procedure.dropsDice) christen(work);
  if (order && options.flag("megadungeon")) {
    order->megadungeon = std::make_shared<Megadungeon>(work, procedure, order->rooms);
  } else {
    work.roomsLeft = order && procedure.dropsDice ? order->rooms[0] : 1;
    procedure.begin(work);
  }
  work.dice.concern(SpaceId::None);
  if (!procedure.dropsDice) christen(work);
  if (const auto name = options.find("name"); name && !trimmed(name->scalar()).empty()) {
    header.name = trimmed(readText(*name, limits::nameCharacters));
  }
  if (!order) return {"The entrance", SpaceId{1}};
  order->rooms[0] -= work.dungeon.roomCount();
  return {order->megadungeon ? "Roll the megadungeon" : "Roll the dungeon", SpaceId{1},
          stepsOf(work, std::move(*order))};
}

std::vector<EnteredDie> readDrops(const JsonValue& command, const Procedure& procedure) {
  const auto drops = command.find("drops");
  if (!drops) return {};
  if (!procedure.dropsDice) drops->fail(phrase("{} drops no dice; choose the procedure dice-drop", procedure.name));
  const std::vector<JsonValue> items = drops->items();
  if (items.empty() || items.size() > limits::droppedDice)
    drops->fail(phrase("give 1 to {} dice", limits::droppedDice));
  const auto along = [](const JsonValue& json) {
    if (json.number() < 0 || json.number() > 1) json.fail("it is off the sheet, which runs from 0 to 1");
    return static_cast<int>(std::lround(json.number() * EnteredDie::across));
  };
  std::vector<EnteredDie> dice;
  for (const JsonValue& item : items) {
    item.allowOnly({"x", "y", "face"});
    dice.push_back({along(item["x"]), along(item["y"]), item["face"].integer(1, 6)});
  }
  return dice;
}

}  // namespace tenfoot
