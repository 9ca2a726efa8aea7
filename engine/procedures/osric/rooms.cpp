#include "layout/entrance.h"
#include "layout/fit.h"
#include "layout/furniture.h"
#include "layout/stairs.h"
#include "procedures/osric/osric.h"
#include "stocking/stocking.h"

namespace tenfoot::osric {
namespace {

struct RolledRoom {
  RoomPlan plan;
  // What a footnote adds: a pool, a well or a shaft in a circular room, or a cave's chance of a pool or a lake.
  Tag feature{};
};

// Table 14.
RolledRoom rollCave(Work& work) {
  const Row& cave = work.roll("osric.14"_tag);
  return {{SpaceKind::Cave, cave.values.size() > 2 ? "double-cave"_tag : "cave"_tag, cave.values}, cave.means};
}

// Table 4.
int rollArea(Work& work) {
  constexpr int mostRolls = 20;
  int area = 0;
  for (int rolls = 0; rolls < mostRolls; ++rolls) {
    const Row& size = work.roll("osric.4"_tag);
    area += size.values[0];
    if (size.means != "again"_tag) return area;
  }
  work.dice.ruleOnLatest("That is large enough; not rolled again.");
  return area;
}

// Table 3.
RolledRoom rollSpecialRoom(Work& work, SpaceKind kind) {
  RolledRoom room{{kind, work.roll("osric.3"_tag).means}};
  if (room.plan.shape == "cave"_tag) return rollCave(work);
  if (room.plan.shape == "circle"_tag) room.feature = work.roll("osric.3.circular"_tag).means;
  if (room.plan.shape == "unusual"_tag) room.plan.shape = work.roll("osric.3.unusual"_tag).means;
  room.plan.area = rollArea(work);
  return room;
}

// Tables 2a and 2b.
RolledRoom rollShape(Work& work, SpaceKind kind, int floor) {
  if (isAllCaves(work, floor)) return rollCave(work);
  const Row& size = work.roll(kind == SpaceKind::Room ? "osric.2a"_tag : "osric.2b"_tag);
  if (size.means == "special"_tag) return rollSpecialRoom(work, kind);
  return {{kind, "rectangle"_tag, size.values}};
}

void addFeature(Work& work, SpaceId id, Tag feature) {
  switch (feature) {
    case "pool"_tag: rollPool(work, id, true); break;
    case "pool-chance"_tag: rollPool(work, id, false); break;
    case "lake-chance"_tag: rollLake(work, id); break;
    case "shaft"_tag: addStairs(work, id, {.kind = ExitKind::Shaft, .drop = 1, .beyond = Beyond::Passage}); break;
    case "well"_tag:
      addContent(work, id,
                 {.body = Terrain{},
                  .look = "A well stands in the middle.",
                  .marks = symbolInMiddle(work.dungeon[id], "well")});
      break;
    default: break;
  }
}

// Tables 5 and 6.
void rollExits(Work& work, const PlacedRoom& room) {
  const Space& space = work.dungeon[room.id];
  const Row& exits = work.roll("osric.5"_tag);
  int count = 1;
  if (exits.means == "by-area"_tag) count = exits.values[room.squareFeet <= exits.values[0] ? 1 : 2];
  if (exits.means == "d4"_tag) count = work.total("osric.5.number"_tag);
  if (count == 0) checkForSecretDoors(work, room.id);

  const bool doors = (space.kind == SpaceKind::Room) != (exits.means == "switched"_tag);
  const ExitKind opening = space.kind == SpaceKind::Cave ? ExitKind::Open : ExitKind::Arch;
  for (; count > 0; --count) {
    const int turn = work.roll("osric.6"_tag).values[0];
    placeExit(work, room.id, turned(space.heading, turn), doors ? ExitKind::Door : opening);
  }
}

}  // namespace

bool rollRoom(Work& work, ExitId wayIn, SpaceKind kind, Shrink shrink) {
  const RolledRoom rolled = rollShape(work, kind, floorBeyond(work.dungeon, wayIn));
  const auto room = placeRoom(work, wayIn, rolled.plan, rolled.plan.kind == SpaceKind::Cave ? Shrink::Freely : shrink);
  if (!room) return false;
  addFeature(work, room->id, rolled.feature);
  finishRoom(work, *room);
  return true;
}

SpaceId rollFirstRoom(Work& work) {
  const RolledRoom rolled = rollShape(work, SpaceKind::Room, 1);
  const SpaceId id = placeFirstRoom(work, rolled.plan);
  addFeature(work, id, rolled.feature);
  rollExits(work, {id, rolled.plan.squareFeet()});
  if (work.dungeon.exitsOf(id).size() == 1) {
    work.dice.rule("A dungeon needs a way on from its first room, so an exit is added.");
    placeExit(work, id, Heading::North, work.dungeon[id].kind == SpaceKind::Cave ? ExitKind::Open : ExitKind::Door);
  }
  return id;
}

bool isAllCaves(const Work& work, int floor) {
  const int first = work.settings().number("osric.caves-from");
  return first > 0 && floor >= first;
}

RoomPlan smallRoom(const Work& work, int floor, int side) {
  // The rough wall of a smaller cave has no place for a door.
  constexpr int leastCave = 20;
  if (!isAllCaves(work, floor)) return {.sides = {side, side}};
  return {SpaceKind::Cave, "cave"_tag, std::vector(2, std::max(side, leastCave))};
}

void finishRoom(Work& work, const PlacedRoom& room) {
  rollExits(work, room);
  stock(work, room.id);
}

}  // namespace tenfoot::osric
