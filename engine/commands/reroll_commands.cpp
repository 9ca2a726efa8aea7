#include "commands/reroll_commands.h"
#include "adventure/parts.h"
#include "dungeon/key.h"
#include "dungeon/wording.h"
#include "procedures/osric/osric.h"
#include "stocking/links.h"
#include "stocking/moldvay.h"
#include "stocking/room_clearance.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// By Moldvay's odds if there is no procedure. Only one that stocks rooms together is given several.
void stockAfresh(Work& work, std::span<const SpaceId> rooms, const Procedure* by) {
  work.rerolled.insert(work.rerolled.end(), rooms.begin(), rooms.end());
  restockRooms(work, rooms, [&] {
    if (by == nullptr) {
      addStocking(work, rooms.front(), rollStocking(work));
      dress(work, rooms.front());
    } else if (by->stockGroup != nullptr) {
      by->stockGroup(work, rooms);
    } else {
      by->stock(work, rooms.front());
    }
  });
}

// Stocks the rooms afresh, a step at a time, each by the procedure that `by` gives for its floor.
std::function<double()> stockingSteps(Work& work, const std::vector<SpaceId>& rooms,
                                      const std::function<const Procedure*(int floor)>& by) {
  std::map<int, std::vector<SpaceId>> floors;
  for (const SpaceId room : rooms) floors[work.dungeon[room].floor].push_back(room);
  std::vector<std::pair<std::vector<SpaceId>, const Procedure*>> groups;
  for (const auto& [floor, onFloor] : floors) {
    const Procedure* procedure = by(floor);
    if (procedure != nullptr && procedure->groupsOf != nullptr) {
      for (auto& group : procedure->groupsOf(work.dungeon, onFloor)) groups.emplace_back(std::move(group), procedure);
    } else {
      for (const SpaceId room : onFloor) groups.emplace_back(std::vector{room}, procedure);
    }
  }
  return [&work, groups = std::move(groups), done = std::size_t{0}]() mutable {
    const auto& [group, procedure] = groups[done++];
    stockAfresh(work, group, procedure);
    return static_cast<double>(done) / static_cast<double>(groups.size());
  };
}

const Procedure* methodNamed(const Dungeon& dungeon, std::string_view id, int floor) {
  if (id.empty()) return &procedureOn(dungeon, floor);
  std::vector<std::string> ids;
  for (const StockingMethod& method : stockingMethods(dungeon)) {
    if (method.id == id) return method.procedure;
    ids.emplace_back(method.id);
  }
  refuse("there is no method {}; choose {}", excerpt(id), listed(ids, "or"));
}

void rollLoot(Work& work, SpaceId id) {
  const Space& space = work.dungeon[id];
  const bool guarded = hasMonsters(space);
  const bool byOsric = procedureOn(work.dungeon, space.floor).id == osric::procedure().id;
  (byOsric ? osric::rollTreasure : addTreasure)(work, id, guarded);
}

Task rerollThing(Work& work, SpaceId id, std::size_t thing) {
  if (const std::string why = whyNoReroll(work.dungeon, id, thing); !why.empty()) refuse("{}", why);
  const Content old = work.dungeon[id].contents[thing];
  std::string label =
      phrase("Reroll the {} in {}", lowered(thingLabel(work.dungeon, old)), spaceReference(work.dungeon[id]));
  if (work.dungeon.find(old.role) != nullptr) {
    retellRole(work, old.role);
    return {std::move(label), id};
  }
  if (old.kind() == ContentKind::Treasure) work.rerolled.push_back(id);
  const bool paired = otherHalf(work.dungeon, id, old) || (old.isLink() && work.dungeon.header.awaited.clue == id);
  takeOut(work, id, thing);
  const std::size_t left = work.dungeon[id].contents.size();
  if (paired) {
    work.dice.concern(id);
    rollLink(work, old.half() == Half::Clue ? id : old.linked(), old.half() == Half::Clue ? old.linked() : id);
  } else {
    rollThing(work, id, old.kind(), old.as<Monster>() != nullptr && old.as<Monster>()->aquatic);
  }
  std::vector<Content>& contents = work.dungeon.edit(id).contents;
  if (contents.size() > left)
    std::rotate(contents.begin() + static_cast<std::ptrdiff_t>(thing), contents.end() - 1, contents.end());
  return {std::move(label), id};
}

Task rerollRoom(Work& work, SpaceId id, const Procedure* by) {
  const Space& room = work.dungeon[id];
  if (!room.isRoom()) refuse("only rooms are stocked; reroll a passage's things one by one");
  if (room.locked) refuse("{} is locked", spaceReference(room));
  stockAfresh(work, {&id, 1}, by);
  return {"Reroll " + spaceReference(room), id};
}

Task rerollFloor(Work& work, int floor, const Procedure* by) {
  std::vector<SpaceId> rooms = work.dungeon.spacesOn(floor);
  std::erase_if(rooms, [&](SpaceId id) { return !work.dungeon[id].isRoom() || work.dungeon[id].locked; });
  if (rooms.empty()) refuse("floor {} has no room that is not locked", floor);
  std::erase_if(rooms, [&](SpaceId id) {
    return std::ranges::any_of(work.dungeon[id].contents, [](const Content& content) {
      return content.isImported() && content.kind() >= ContentKind::Monster;
    });
  });
  if (rooms.empty()) refuse("the imported key has stocked every room of floor {}; reroll its things one by one", floor);
  // All are cleared before any is stocked, or clearing one would take the dressing out of a room linked with it.
  for (const SpaceId room : rooms) clearRoom(work, room, Clearing::Floor);
  return {.label = phrase("Reroll floor {}", floor), .step = stockingSteps(work, rooms, [by](int) { return by; })};
}

}  // namespace

std::vector<StockingMethod> stockingMethods(const Dungeon& dungeon) {
  std::vector<StockingMethod> methods;
  for (const Procedure* procedure : proceduresIn(dungeon))
    methods.push_back({procedure->id, procedure->name, procedure});
  methods.push_back({"moldvay", "Moldvay"});
  return methods;
}

std::string whyNoReroll(const Dungeon& dungeon, SpaceId id, std::size_t thing) {
  const Content& content = dungeon[id].contents[thing];
  if (dungeon[id].locked) return spaceReference(dungeon[id]) + " is locked";
  if (content.own) return "that is your own writing, which no reroll touches";
  if (isPartOfMap(content)) return "that is part of the map, which no reroll touches";
  if (const Role* role = dungeon.find(content.role); role != nullptr && (role->locked || role->isRoom()))
    return role->locked ? "that part of the adventure is locked"
                        : "that goes with the adventure's situation; reroll that";
  const auto place = otherHalf(dungeon, id, content);
  if (place && (dungeon[content.linked()].locked || dungeon[content.linked()].contents[*place].own))
    return phrase("its other half, in {}, is locked or your own writing", spaceReference(dungeon[content.linked()]));
  return "";
}

void rollThing(Work& work, SpaceId id, ContentKind kind, bool aquatic) {
  work.keepsMap = true;
  work.roomsLeft = 0;
  work.dice.concern(id);
  switch (kind) {
    case ContentKind::Description: addPurpose(work, id); break;
    case ContentKind::Special: addSpecial(work, id); break;
    case ContentKind::Trap: addTrap(work, id); break;
    case ContentKind::Treasure: rollLoot(work, id); break;
    case ContentKind::Monster:
      if (work.dungeon[id].isRoom()) {
        addMonster(work, id, aquatic ? Habitat::Water : Habitat::Land);
      } else {
        addWanderingMonster(work, id);
      }
      break;
    default: addDressing(work, id); break;
  }
}

void command::Reroll::declare(JsonFields& fields) {
  fields.optional("floor", floor, anyFloor);
  thing.declare(fields);
  fields.optional("method", method);
}

Task command::Reroll::start(Work& work) const {
  const Dungeon& dungeon = work.dungeon;
  if ((floor != 0) == (thing.space != SpaceId::None || thing.isMade()))
    refuse(R"(give the "floor" or the "space" to reroll)");
  if (floor != 0) {
    expectFloor(dungeon, floor);
    return rerollFloor(work, floor, methodNamed(dungeon, method, floor));
  }
  if (!thing.isMade())
    return rerollRoom(work, thing.space, methodNamed(dungeon, method, dungeon[existing(dungeon, thing.space)].floor));
  if (!method.empty()) refuseField("method", "one thing is rerolled on its own table");
  const auto [id, place] = thing.in(dungeon);
  return rerollThing(work, id, place);
}

void command::Stock::declare(JsonFields& fields) {
  fields.optional("floor", floor, anyFloor);
  fields.optional("procedure", procedure, ProcedureCodec());
}

Task command::Stock::start(Work& work) const {
  const Dungeon& dungeon = work.dungeon;
  const Procedure* chosen = procedure.takenInto(work.dungeon);
  if (floor != 0) expectFloor(dungeon, floor);
  std::vector<SpaceId> rooms = floor == 0 ? dungeon.spaces() : dungeon.spacesOn(floor);
  std::erase_if(rooms, [&](SpaceId id) { return !isBare(dungeon[id]); });
  if (rooms.empty()) refuse("no room is bare; to stock rooms afresh, reroll them");
  const auto by = [&](int number) { return chosen != nullptr ? chosen : &procedureOn(dungeon, number); };
  return {.label = "Stock " + counted(std::ssize(rooms), "room"), .step = stockingSteps(work, rooms, by)};
}

}  // namespace tenfoot
