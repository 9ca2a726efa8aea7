#include "commands/growing.h"

#include "layout/stairs.h"
#include "procedures/closing.h"
#include "procedures/growth.h"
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
    if (growth_ && !growth_->finished()) {
      growth_->step();
    } else if (floorsBegun_ < std::ssize(order_.rooms)) {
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

Order readOrder(const Work& work, const JsonValue& json, int firstFloor) {
  const int rooms = json["rooms"].integer(1, limits::rooms);
  const int floors = json.integerOr("floors", 1, limits::floors, 1);
  if (firstFloor + floors - 1 > limits::floors) refuse("a dungeon has at most {} floors", limits::floors);
  if (rooms < floors) refuse("{} floors need at least {} rooms, one for each", floors, floors);
  Order order{.firstFloor = firstFloor, .closesEdge = work.settings().text("edge") == "closed"};
  for (int floor = 0; floor < floors; ++floor) order.rooms.push_back(rooms / floors + (floor < rooms % floors ? 1 : 0));
  return order;
}

}  // namespace

Task grow(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "rooms", "floor", "floors", "procedure", "faces", "pick"});
  Order order = readOrder(work, json, json.integerOr("floor", 1, limits::floors, 1));
  const int rooms = json["rooms"].integer(1, limits::rooms);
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
  options.allowOnly({"procedure", "seed", "rooms", "floors", "level", "theme", "settings", "name", "faces", "pick"});
  Header& header = work.dungeon.header;
  const Procedure& procedure = procedureNamed(options.textOr("procedure", allProcedures().front().id));
  header.procedure = procedure.id;
  header.seed = readText(options["seed"], limits::nameCharacters);
  header.dice = {static_cast<std::uint64_t>(tagOf(header.seed))};
  header.chance = {static_cast<std::uint64_t>(tagOf(header.seed + "\nlayout"))};
  header.level = options.integerOr("level", 1, limits::level, 1);
  header.theme = options.textOr("theme", defaultTheme);
  if (const auto settings = options.find("settings")) header.settings = readSettings(*settings);

  std::optional<Order> order;
  if (options.find("rooms")) {
    order = readOrder(work, options, 1);
  } else if (options.integerOr("floors", 1, limits::floors, 1) > 1) {
    refuse("several floors need a number of rooms to fill them");
  }
  work.roomsLeft = 1;
  work.atOnce = order.has_value();
  procedure.begin(work);
  work.dice.concern(SpaceId::None);
  christen(work);
  if (const auto name = options.find("name"); name && !trimmed(name->scalar()).empty()) {
    header.name = trimmed(readText(*name, limits::nameCharacters));
  }
  if (!order) return {"The entrance", SpaceId{1}};
  --order->rooms[0];
  return {"Roll the dungeon", SpaceId{1}, stepsOf(work, std::move(*order))};
}

}  // namespace tenfoot
