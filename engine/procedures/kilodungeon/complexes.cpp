#include "layout/rooms.h"
#include "layout/walls.h"
#include "procedures/kilodungeon/kilodungeon.h"

namespace tenfoot::kilodungeon {
namespace {

// Behind one of the complex's unexplored exits; None if it fits behind none.
SpaceId placeBehindAnExit(Work& work, const std::vector<SpaceId>& complex, const RoomPlan& plan) {
  std::vector<ExitId> exits;
  for (const SpaceId room : complex) {
    for (const ExitId id : work.dungeon.exitsOf(room)) {
      const Exit& exit = work.dungeon[id];
      if (exit.unexplored() && exit.inWall() && exit.beyond != Beyond::Passage) exits.push_back(id);
    }
  }
  work.chance().shuffle(exits);
  for (const ExitId id : exits) {
    if (const auto room = placeRoom(work, id, plan, Shrink::ByHalf)) return room->id;
  }
  return SpaceId::None;
}

SpaceId placeBehindNewExit(Work& work, const std::vector<SpaceId>& complex, const RoomPlan& plan) {
  for (const SpaceId host : complex) {
    const auto site = findSiteInAnyWall(
        work, host, {.wall = work.dungeon[host].heading, .facing = Facing::Rock, .rockBeyond = feet(30)});
    if (!site) continue;
    const Polygon before = work.dungeon[host].outline;
    const ExitId way = openSite(work.dungeon, *site, {});
    if (const auto room = placeRoom(work, way, plan, Shrink::ByHalf)) return room->id;
    work.dungeon.remove(way);
    work.dungeon.reshape(host, before);
  }
  return SpaceId::None;
}

}  // namespace

std::optional<ContentKind> spreadableIn(const Dungeon& dungeon, SpaceId room) {
  if (dungeon.orBlank(chartedOf(room)).index == 0) return std::nullopt;
  for (const Content& content : dungeon[room].contents) {
    if (content.kind() == ContentKind::Monster || content.kind() == ContentKind::Trap ||
        content.kind() == ContentKind::Special)
      return content.kind();
  }
  return std::nullopt;
}

int spread(Work& work, SpaceId room, int rooms) {
  const Space& first = work.dungeon[room];
  const auto kind = spreadableIn(work.dungeon, room);
  if (!kind) return 0;
  const Charted charted = work.dungeon[chartedOf(room)];
  const SpaceId head = charted.complex == SpaceId::None ? room : charted.complex;
  std::vector<SpaceId> complex{room};
  while (std::ssize(complex) <= rooms && work.roomsLeft > 0) {
    const Dice::Mark start = work.dice.mark();
    const Result result = resultOf(work, *kind, charted.index, first.level);
    const RoomPlan plan = planFor(result, work.chance());
    SpaceId added = placeBehindAnExit(work, complex, plan);
    const bool tookAnExit = added != SpaceId::None;
    if (!tookAnExit) added = placeBehindNewExit(work, complex, plan);
    if (added == SpaceId::None) {
      work.dice.setAside(start, "No more of the complex fits.");
      break;
    }
    work.dice.concern(added, start);
    complex.push_back(added);
    work.dungeon.edit(chartedOf(room)).complex = work.dungeon.edit(chartedOf(added)).complex = head;
    // The complex keeps as many ways out as the chart gave.
    if (tookAnExit) addExits(work, {added}, 1);
    nameRoom(work, added, result, "kilodungeon.complex-room"_tag);
    fillRoom(work, added, result);
  }
  work.dice.concern(room);
  return static_cast<int>(complex.size()) - 1;
}

}  // namespace tenfoot::kilodungeon
