#include "layout/links.h"

#include <ranges>
#include "geometry/polygon.h"
#include "layout/corridors.h"
#include "layout/fit.h"
#include "layout/furniture.h"
#include "layout/loops.h"
#include "layout/stairs.h"
#include "support/sorting.h"
#include "support/text.h"

namespace tenfoot {
namespace {

constexpr Length longestLink = feet(70);
constexpr Length linksApart = feet(130);
constexpr std::size_t neighboursToTry = 3;
constexpr int spotsToTry = 12;

auto olderThan(const Work& work, SpaceId from, SpaceId first) {
  return [&work, from, first](SpaceId id) { return id < first && isWorthJoining(work, from, id); };
}

// Joins a space to one of the nearest of those that suit, and returns which.
SpaceId linkToNeighbour(Work& work, SpaceId from, const std::function<bool(SpaceId)>& suits, bool inNeighboursChunk) {
  Dungeon& dungeon = work.dungeon;
  const int floor = dungeon[from].floor;
  const Box bounds = boundsOf(dungeon[from].outline);
  std::vector<std::pair<Length, SpaceId>> near;
  for (const SpaceId id : dungeon.touching(floor, bounds.grown(longestLink))) {
    const Length gap = gapBetween(bounds, boundsOf(dungeon[id].outline));
    if (gap <= longestLink && !dungeon.joined(from, id) && suits(id)) near.emplace_back(gap, id);
  }
  sortBy(near, std::identity());
  near.resize(std::min(near.size(), neighboursToTry));
  for (const auto& [gap, to] : near) {
    const Ground ground(dungeon, floor, bounds.with(boundsOf(dungeon[to].outline)).grown(3 * square));
    Corridors corridors(work, ground);
    if (!corridors.connect(from, to)) continue;
    corridors.build(inNeighboursChunk ? to : from);
    return to;
  }
  return SpaceId::None;
}

bool landBesideMappedSpace(Work& work, ExitId id) {
  Dungeon& dungeon = work.dungeon;
  const Exit before = dungeon[id];
  if (dungeon.touching(floorBeyond(dungeon, id), Box::around(before.at, longestLink)).empty()) return false;
  const SpaceId landing = digLanding(work, id);
  if (landing == SpaceId::None) return false;
  const std::vector<ExitId>& exits = dungeon.exitsOf(landing);
  const auto door = std::ranges::find_if(exits, [id](ExitId other) { return other != id; });
  const SpaceId neighbour = door != exits.end()
                                ? dungeon[*door].otherSide(landing)
                                : linkToNeighbour(work, landing, olderThan(work, landing, landing), true);
  if (neighbour == SpaceId::None) {
    dungeon.replace(id, before);
    dungeon.remove(landing);
    work.dice.concern(before.from);
    return false;
  }
  dungeon.edit(landing).level = dungeon[neighbour].level;
  dungeon.edit(landing).chunk = dungeon[neighbour].chunk;
  work.dice.rule(
      phrase("The way from floor {} comes out near mapped space, and is joined to it.", dungeon[before.from].floor));
  return true;
}

}  // namespace

void linkToOlderSpaces(Work& work, SpaceId firstNew, Point wayIn, int most) {
  const Dungeon& dungeon = work.dungeon;
  std::vector<Point> links{wayIn};
  for (const SpaceId id : std::views::reverse(dungeon.idsFrom(firstNew))) {
    if (std::ssize(links) > most) break;
    if (!dungeon[id].isRoom()) continue;
    const Point centre = boundsOf(dungeon[id].outline).centre();
    if (std::ranges::any_of(links, [&](Point link) { return distance(link, centre) < linksApart; })) continue;
    if (linkToNeighbour(work, id, olderThan(work, id, firstNew), false) == SpaceId::None) continue;
    links.push_back(centre);
    work.dice.concern(id);
    work.dice.rule("Mapped space lies close by, so a corridor is added to make a loop.");
  }
}

bool linkToNewSpace(Work& work, SpaceId room, int roomsExcused) {
  const Dungeon& dungeon = work.dungeon;
  const auto suits = [&](SpaceId id) {
    const auto leadsThere = [&](ExitId exit) {
      const SpaceId next = dungeon[exit].otherSide(room);
      return dungeon[exit].joinsTwoSpaces() && !dungeon[next].isRoom() && dungeon.joined(next, id);
    };
    return id >= work.firstSpace && std::ranges::none_of(dungeon.exitsOf(room), leadsThere) &&
           isWorthJoining(work, room, id, roomsExcused);
  };
  return linkToNeighbour(work, room, suits, false) != SpaceId::None;
}

bool landNearMappedSpace(Work& work, ExitId id) {
  Dungeon& dungeon = work.dungeon;
  const Exit before = dungeon[id];
  if (!dungeon.hasFloor(floorBeyond(dungeon, id))) return false;
  if (arriveInMappedSpace(work, id)) return true;
  if (dungeon[before.from].isRoom()) {
    for (const Point spot : freeSpots(work, before.from, square, spotsToTry)) {
      Exit moved = before;
      moved.at = spot;
      dungeon.replace(id, moved);
      if (arriveInMappedSpace(work, id)) return true;
    }
    dungeon.replace(id, before);
  }
  return landBesideMappedSpace(work, id);
}

void landStairsAround(Work& work, SpaceId firstNew) {
  const Dungeon& dungeon = work.dungeon;
  std::vector<ExitId> ways;
  const auto noteWaysFrom = [&](SpaceId id, auto wanted) {
    for (const ExitId way : dungeon.exitsOf(id)) {
      const Exit& exit = dungeon[way];
      if (exit.unexplored() && !exit.inWall() && exit.beyond != Beyond::DeadEnd && wanted(way)) ways.push_back(way);
    }
  };
  std::optional<Box> bounds;
  int floor = 0;
  for (const SpaceId id : dungeon.idsFrom(firstNew)) {
    const Space& space = dungeon[id];
    if (bounds && space.floor != floor) continue;
    floor = space.floor;
    bounds = boundsOf(space.outline).with(bounds.value_or(boundsOf(space.outline)));
    noteWaysFrom(id, [](ExitId) { return true; });
  }
  if (!bounds) return;
  for (const int other : {floor - 1, floor + 1}) {
    for (const SpaceId id : dungeon.touching(other, *bounds)) {
      // What an earlier command made, the party may have seen: it must stay where it is.
      if (id >= work.firstSpace) noteWaysFrom(id, [&](ExitId way) { return floorBeyond(dungeon, way) == floor; });
    }
  }
  for (const ExitId way : ways) landNearMappedSpace(work, way);
}

}  // namespace tenfoot
