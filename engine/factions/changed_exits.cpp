#include "dungeon/reach.h"
#include "dungeon/wording.h"
#include "factions/restocking.h"
#include "geometry/polygon.h"
#include "layout/corridors.h"
#include "layout/furniture.h"
#include "layout/stairs.h"
#include "stocking/stocking.h"
#include "support/sorting.h"
#include "support/text.h"

// Triples: a d6 for each exit of an area. Each function says what came of it.
namespace tenfoot {
namespace {

std::string fasten(Dungeon& dungeon, ExitId id, ExitState state) {
  Exit exit = dungeon[id];
  const bool needsDoor = state != ExitState::Free && (!exit.isDoor() || exit.kind == ExitKind::Curtain);
  if (needsDoor && exit.span.width() > square) return "too wide for a door, so it stays open";
  if (needsDoor) exit.kind = ExitKind::Door;
  exit.state = state;
  dungeon.replace(id, exit);
  return state == ExitState::Free ? "unlocked" : phrase("{}{}", needsDoor ? "a new door, " : "", nameOf(state));
}

std::string collapse(Work& work, SpaceId room, ExitId id) {
  Dungeon& dungeon = work.dungeon;
  Exit exit = dungeon[id];
  if (!reachedOnlyBy(dungeon, id).empty()) {
    exit.state = ExitState::Choked;
    dungeon.replace(id, exit);
    return "choked with rubble, but the only way, so an hour's digging opens it";
  }
  const Span span = exit.spanFrom(room);
  Content rubble{.body = Terrain{}, .look = phrase("Fallen rock buries a way {}.", nameOf(span.heading()))};
  for (const Point spot : freeSpots(work, room, symbolSize, 100)) {
    if (distance(spot, span.centre()) <= square) rubble.marks = {symbolAt("rubble", spot, symbolSize, Heading::North)};
  }
  dungeon.remove(id);
  addContent(work, room, std::move(rubble));
  return "collapsed, and gone";
}

std::string openPit(Work& work, SpaceId room) {
  Dungeon& dungeon = work.dungeon;
  if (!spotForStairs(work, room, std::nullopt)) return "no floor is free for a pit";
  const int floor = dungeon[room].floor;
  const bool rises = floor == limits::floors || (floor > 1 && work.roll("restock.pit"_tag).means == "up"_tag);
  const ExitId id =
      addStairs(work, room, {.kind = rises ? ExitKind::Chimney : ExitKind::Shaft, .drop = rises ? -1 : 1});
  arriveInMappedSpace(work, id);
  return phrase("{} opens beside it, {}", rises ? "a chimney" : "a pit",
                dungeon[id].unexplored() ? phrase("to floor {}", floor + dungeon[id].drop)
                                         : destinationWording(dungeon, id, room));
}

bool digSecretWay(Work& work, SpaceId room, SpaceId other) {
  Dungeon& dungeon = work.dungeon;
  const Ground ground(dungeon, dungeon[room].floor,
                      boundsOf(dungeon[room].outline).with(boundsOf(dungeon[other].outline)).grown(feet(80)));
  Corridors corridors(work, ground);
  const auto ends = corridors.connect(room, other);
  if (!ends) return false;
  for (const ExitId id : {ends->near, ends->far}) {
    Exit exit = dungeon[id];
    exit.kind = ExitKind::Door;
    exit.secret = true;
    dungeon.replace(id, exit);
  }
  corridors.build(room);
  return true;
}

std::string openSecretWay(Work& work, SpaceId room, int roll) {
  constexpr Length reach = feet(200);
  constexpr std::size_t tries = 12;
  Dungeon& dungeon = work.dungeon;
  const Box bounds = boundsOf(dungeon[room].outline);
  std::vector<SpaceId> distant = dungeon.touching(dungeon[room].floor, bounds.grown(reach));
  const std::vector<SpaceId> nextDoor = roomsNextTo(dungeon, room);
  std::erase_if(distant, [&](SpaceId id) {
    return id == room || !dungeon[id].isRoom() || dungeon[id].locked || std::ranges::contains(nextDoor, id);
  });
  sortBy(distant, [&](SpaceId id) { return std::abs(gapBetween(bounds, boundsOf(dungeon[id].outline)) - reach / 2); });
  for (const SpaceId other : std::span(distant).first(std::min(distant.size(), tries))) {
    if (!digSecretWay(work, room, other)) continue;
    recordRestock(dungeon, other, roll, phrase("A secret way now leads here from {}.", spaceReference(dungeon[room])));
    return "a secret way opens beside it, to " + spaceReference(dungeon[other]);
  }
  return "no tunnel can reach a distant room, so it stays as it was";
}

std::string rerollExit(Work& work, SpaceId room, ExitId id, int roll, bool& hasSecretWay) {
  const Row& row = work.roll("restock.exit"_tag);
  switch (row.means) {
    case "collapsed"_tag: return collapse(work, room, id);
    case "pit"_tag: return openPit(work, room);
    case "secret"_tag:
      return std::exchange(hasSecretWay, true) ? "one secret way is enough, so it stays as it was"
                                               : openSecretWay(work, room, roll);
    default: return fasten(work.dungeon, id, named<ExitState>(row.field("state")).value_or(ExitState::Free));
  }
}

}  // namespace

std::string rerollExits(Work& work, AreaId id, int roll) {
  Dungeon& dungeon = work.dungeon;
  std::map<ExitId, SpaceId> exits;
  for (const SpaceId room : dungeon.roomsOf(id)) {
    for (const ExitId exitId : dungeon.exitsOf(room)) {
      const Exit& exit = dungeon[exitId];
      const bool locked = dungeon[exit.from].locked || (exit.joinsTwoSpaces() && dungeon[exit.to].locked);
      if (exit.inWall() && exit.to != SpaceId::Outside && !locked) exits.emplace(exitId, room);
    }
  }
  std::vector<std::string> lines;
  bool hasSecretWay = false;
  for (const auto& [exit, room] : exits) {
    work.dice.concern(room);
    const std::string which = exitWording(dungeon, exit, room);
    const Dice::Mark mark = work.dice.mark();
    const std::string outcome = rerollExit(work, room, exit, roll, hasSecretWay);
    work.dice.ruleOn(mark, phrase("{}: {}.", which, outcome));
    recordRestock(dungeon, room, roll, phrase("{}: {}.", which, outcome));
    lines.push_back(phrase("{}, {} (rolled {}): {}.", capitalised(spaceReference(dungeon[room])), lowered(which),
                           dungeon.log[mark].total(), outcome));
  }
  return joined(lines, "\n");
}

}  // namespace tenfoot
