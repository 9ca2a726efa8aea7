#include "dungeon/reach.h"
#include "dungeon/wording.h"
#include "factions/restocking.h"
#include "procedures/growth.h"
#include "stocking/room_clearance.h"
#include "support/text.h"

// Triples: pulling an area's rooms down, and rolling new ones from the doors that led to them.
namespace tenfoot {
namespace {

bool mustStay(const Dungeon& dungeon, SpaceId id) {
  const Space& space = dungeon[id];
  const auto leadsOutside = [&](ExitId exit) { return dungeon[exit].to == SpaceId::Outside; };
  const auto servesLockedRoom = [&](ExitId exit) {
    return dungeon[exit].joinsTwoSpaces() && dungeon[dungeon[exit].otherSide(id)].locked;
  };
  return space.locked || space.origin != Origin::None || space.ownName || !space.notes.empty() ||
         id == dungeon.header.party.space || std::ranges::contains(space.contents, true, &Content::own) ||
         std::ranges::any_of(dungeon.exitsOf(id), leadsOutside) ||
         std::ranges::any_of(dungeon.exitsOf(id), servesLockedRoom) ||
         std::ranges::any_of(space.contents, [&](const Content& half) {
           return dungeon.find(half.linked()) != nullptr && dungeon[half.linked()].locked;
         });
}

// Each of its doors is left unexplored on the other side, and added to `doors`.
void demolish(Work& work, SpaceId id, std::vector<ExitId>& doors) {
  Dungeon& dungeon = work.dungeon;
  while (!dungeon[id].contents.empty()) takeOut(work, id, dungeon[id].contents.size() - 1);
  while (!dungeon.exitsOf(id).empty()) {
    const ExitId exitId = dungeon.exitsOf(id).back();
    const Exit old = dungeon[exitId];
    if (!old.inWall() || !old.joinsTwoSpaces()) {
      dungeon.remove(exitId);
      continue;
    }
    const SpaceId other = old.otherSide(id);
    dungeon.replace(exitId, {.kind = old.kind,
                             .from = other,
                             .span = old.spanFrom(other),
                             .beyond = Beyond::Room,
                             .secret = old.secret,
                             .found = old.found});
    doors.push_back(exitId);
  }
  dungeon.remove(id);
}

// A room goes if nothing else is reached only through it, but for passages that hold nothing of the referee's.
bool tryDemolishing(Work& work, SpaceId room, std::vector<ExitId>& doors) {
  const Dungeon& dungeon = work.dungeon;
  if (mustStay(dungeon, room)) return false;
  const auto opensOnIt = [&](ExitId id) { return dungeon[id].inWall() && dungeon[id].joinsTwoSpaces(); };
  const std::vector<SpaceId> lost = reachedOnlyBy(dungeon, ExitId::None, room);
  const auto stays = [&](ExitId id) {
    return opensOnIt(id) && !std::ranges::contains(lost, dungeon[id].otherSide(room));
  };
  if (std::ranges::none_of(dungeon.exitsOf(room), stays)) return false;
  if (std::ranges::any_of(lost,
                          [&](SpaceId id) { return id != room && (dungeon[id].isRoom() || mustStay(dungeon, id)); }))
    return false;
  for (const SpaceId id : lost) demolish(work, id, doors);
  return true;
}

}  // namespace

std::string rebuild(Work& work, AreaId id, int roll) {
  Dungeon& dungeon = work.dungeon;
  const SpaceId seat = dungeon.roomsOf(id).front();
  const std::string_view chosen = work.settings().text("restock.rebuild-by");
  const Procedure& procedure = chosen == "same" ? procedureOf(dungeon, seat) : procedureNamed(dungeon, chosen);
  const int floor = dungeon[seat].floor;

  std::vector<ExitId> doors;
  std::vector<std::string> gone;
  // Pulling one room down may free the one before it.
  for (std::size_t before = 1; std::exchange(before, gone.size()) != gone.size();) {
    for (const SpaceId room : std::vector(dungeon.roomsOf(id))) {
      const std::string number = spaceLabel(dungeon[room]);
      if (tryDemolishing(work, room, doors)) gone.push_back(number);
    }
  }
  if (gone.empty()) return "";
  work.dice.rule(phrase("Triples: the area is rebuilt, by {}.", procedure.name));

  const SpaceId firstNew{dungeon.header.nextSpace};
  const int target = dungeon.roomsOn(floor) + static_cast<int>(gone.size());
  work.atOnce = true;
  work.deepestFloor = dungeon.floors().back();
  for (const ExitId door : doors) {
    if (dungeon.find(door) == nullptr || !dungeon[door].unexplored() || dungeon.roomsOn(floor) >= target) continue;
    for (Growth growth(work, door, target - dungeon.roomsOn(floor), procedure); !growth.finished();) growth.step();
  }
  // Where the old ground will take no room at all, the floor grows elsewhere.
  if (dungeon.roomsOf(id).empty() && dungeon.roomsOn(floor) + std::ssize(gone) == target) {
    for (Growth growth(work, floor, 1, &procedure); !growth.finished();) growth.step();
  }
  work.atOnce = false;

  std::vector<std::string> built;
  for (const SpaceId room : dungeon.idsFrom(firstNew)) {
    if (!dungeon[room].isRoom() || dungeon[room].floor != floor) continue;
    clearRoom(work, room, Clearing::Occupants);
    dungeon.assign(room, id);
    recordRestock(dungeon, room, roll, "Newly dug.");
    built.push_back(spaceLabel(dungeon[room]));
  }
  return phrase("Triples: rebuilt by {}. Gone: {} {}. New: {}.", procedure.name, gone.size() == 1 ? "room" : "rooms",
                listed(gone),
                built.empty() ? "nothing fits" : phrase("{} {}", built.size() == 1 ? "room" : "rooms", listed(built)));
}

}  // namespace tenfoot
