#include "dungeon/integrity.h"

#include <set>

#include "geometry/polygon.h"
#include "support/text.h"

namespace tenfoot {
namespace {

void checkEnd(const Dungeon& dungeon, ExitId id, SpaceId end) {
  const Exit& exit = dungeon[id];
  const Space* space = dungeon.find(end);
  if (space == nullptr) refuse("exit {} names space {}, which does not exist", numberOf(id), numberOf(end));
  if (exit.inWall() ? !opensFrom(space->outline, exit.spanFrom(end))
                    : sideOf(space->outline, exit.at) != Side::Inside) {
    refuse("exit {} is not {} space {}", numberOf(id), exit.inWall() ? "in a wall of" : "inside", numberOf(end));
  }
}

// Each check is given the id of a record that has just been opened, or has just been swapped in or out.
void check(const Dungeon& /*dungeon*/, auto /*id*/) {}

void check(const Dungeon& dungeon, AreaId id) {
  if (dungeon.find(id) == nullptr && !dungeon.roomsOf(id).empty()) refuse("area {} is missing", numberOf(id));
  if (dungeon.find(id) != nullptr && numberOf(id) >= dungeon.header.nextArea)
    refuse("area {} has an id that is yet to be given out", numberOf(id));
}

void check(const Dungeon& dungeon, RoleId id) {
  const Role* role = dungeon.find(id);
  if (role == nullptr) return;
  if (numberOf(id) >= dungeon.header.ledger.nextRole)
    refuse("role {} has an id that is yet to be given out", numberOf(id));
  if (role->waiting && numberOf(role->waiting->id) >= dungeon.header.nextContent)
    refuse("the thing that waits for role {} has an id that is yet to be given out", numberOf(id));
}

void check(const Dungeon& dungeon, VisitId id) {
  if (dungeon.find(id) != nullptr && id > visitOf(dungeon.header.visit))
    refuse("visit {} is yet to come", numberOf(id));
}

void check(const Dungeon& dungeon, SituationId id) {
  const Situation* situation = dungeon.find(id);
  if (situation == nullptr) return;
  const auto isMissing = [&](RoleId role) { return dungeon.find(role) == nullptr; };
  if (!dungeon.hasAdventure() || situation->roles.size() != billingsOfSituation ||
      std::ranges::any_of(situation->roles, isMissing))
    refuse("situation {} lacks some of its parts", numberOf(id));
}

void check(const Dungeon& dungeon, ExitId id) {
  if (dungeon.find(id) == nullptr) return;
  const Exit& exit = dungeon[id];
  if (numberOf(id) >= dungeon.header.nextExit) refuse("exit {} has an id that is yet to be given out", numberOf(id));
  checkEnd(dungeon, id, exit.from);
  const int destination = dungeon[exit.from].floor + exit.drop;
  if (exit.unexplored() && (destination < 1 || destination > limits::floors)) {
    refuse("exit {} leads to floor {}", numberOf(id), destination);
  }
  if (!exit.joinsTwoSpaces()) return;
  checkEnd(dungeon, id, exit.to);
  if (exit.to == exit.from || dungeon[exit.to].floor != destination)
    refuse("exit {} ends in the wrong place", numberOf(id));
}

void check(const Dungeon& dungeon, MemoryId memoryId) {
  const SpaceId id{numberOf(memoryId)};
  const Memory* memory = dungeon.find(memoryId);
  if (memory == nullptr) return;
  const auto strays = [id](const auto& entry) { return (entry.second.from == id) == (entry.second.to == id); };
  if (id == dungeon.header.party.space || memory->space.seenAs == 0 || std::ranges::any_of(memory->exits, strays))
    refuse("the party's memory of space {} is not of that space", numberOf(id));
}

void check(const Dungeon& dungeon, SpaceId id) {
  if (dungeon.find(id) == nullptr) return;
  const Space& space = dungeon[id];
  const Header& header = dungeon.header;
  if (numberOf(id) >= header.nextSpace) refuse("space {} has an id that is yet to be given out", numberOf(id));
  if (space.isRoom() &&
      (space.floor > std::ssize(header.floors) || space.number >= header.floors[space.floor - 1].nextNumber)) {
    refuse("space {} has a number that is yet to be given out", numberOf(id));
  }
  for (const Content& content : space.contents) {
    if (content.id == ContentId::None) refuse("a thing in space {} has no id", numberOf(id));
    if (numberOf(content.id) >= header.nextContent)
      refuse("a thing in space {} has an id that is yet to be given out", numberOf(id));
  }
  if (space.area != AreaId::None && (dungeon.find(space.area) == nullptr || !space.isRoom()))
    refuse("space {} cannot be in area {}", numberOf(id), numberOf(space.area));
  for (const SpaceId other : dungeon.touching(space.floor, boundsOf(space.outline))) {
    if (other != id && overlap(space.outline, dungeon[other].outline)) {
      refuse("spaces {} and {} overlap", numberOf(id), numberOf(other));
    }
  }
}

}  // namespace

void checkIntegrity(const Dungeon& dungeon) {
  // Laying the dungeon's own tables over its theme checks them.
  dungeon.theme();
  if (dungeon.floors().empty()) refuse("it has no spaces");
  if (dungeon.roomCount() > limits::rooms) refuse("it has more than the limit of {} rooms", withCommas(limits::rooms));
  recordKinds.forEach([&](auto first, std::string_view) {
    for (const auto id : dungeon.idsFrom(first)) check(dungeon, id);
  });
  std::set<std::pair<int, int>> numbers;
  std::vector<ContentId> things;
  for (const SpaceId id : dungeon.spaces()) {
    const Space& space = dungeon[id];
    for (const Content& content : space.contents) things.push_back(content.id);
    if (space.isRoom() && !numbers.emplace(space.floor, space.number).second) {
      refuse("floor {} has two rooms numbered {}", space.floor, space.number);
    }
  }
  // One whose room was erased keeps its id while it waits for another.
  for (const RoleId id : dungeon.idsFrom(RoleId{1})) {
    if (const auto& thing = dungeon[id].waiting; thing && thing->id != ContentId::None) things.push_back(thing->id);
  }
  std::ranges::sort(things);
  if (const auto twin = std::ranges::adjacent_find(things); twin != things.end())
    refuse("two things have the id {}", numberOf(*twin));

  for (std::size_t index = 0; index < dungeon.log.size(); ++index) {
    const Roll& roll = dungeon.log[index];
    if (roll.row != nullptr && !roll.row->covers(roll.total()) && roll.ruling.empty())
      refuse("roll {} totals {}, which is not in its row", index + 1, roll.total());
  }

  std::size_t previous = 0;
  for (const Action& action : dungeon.actions) {
    if (action.firstRoll < previous || action.firstRoll > dungeon.log.size()) refuse("part of the log is missing");
    previous = action.firstRoll;
  }
  if (dungeon.actions.empty() || dungeon.actions[0].firstRoll != 0) refuse("the start of the log is missing");
}

void checkIntegrity(const Dungeon& dungeon, const Change& change) {
  dungeon.theme();
  if (dungeon.floors().empty()) refuse("it has no spaces");
  if (dungeon.find(SpaceId{dungeon.header.nextSpace}) != nullptr ||
      dungeon.find(ExitId{dungeon.header.nextExit}) != nullptr) {
    refuse("its next ids are in use");
  }
  recordKinds.forEach([&]<typename Id>(Id, std::string_view) {
    for (const auto& [id, image] : change.of<Id>()) check(dungeon, id);
  });
  for (const auto& [id, image] : change.of<SpaceId>()) {
    for (const ExitId exit : dungeon.exitsOf(id)) check(dungeon, exit);
  }
}

}  // namespace tenfoot
