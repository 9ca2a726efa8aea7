#include "layout/loops.h"

#include "dungeon/thresholds.h"

namespace tenfoot {

bool isPlanned(const Work& work) { return work.atOnce && hasThickWalls(work.dungeon); }

bool isWorthJoining(const Work& work, SpaceId from, SpaceId to, int newRooms) {
  constexpr int leastRooms = 3;
  // A way round that is longer than this is worth a short cut, whatever it passes.
  constexpr std::size_t mostSpaces = 80;
  const Dungeon& dungeon = work.dungeon;
  if (from == to) return false;
  if (!isPlanned(work)) return true;
  if (dungeon[to].isRoom() && dungeon.exitsOf(to).size() >= mostExitsWanted) return false;

  const bool isJoinedUp = std::ranges::any_of(dungeon.exitsOf(from), [&](ExitId id) { return dungeon[id].inWall(); });
  const int mostLoops = 3 + (dungeon.roomCount() - work.roomsAtFirst) * 3 / 10;
  if (isJoinedUp && dungeon.loopCount() - work.loopsAtFirst >= mostLoops) return false;

  // Each space, with the rooms passed on the way to it.
  std::vector<std::pair<SpaceId, int>> met{{from, newRooms + (dungeon[from].isRoom() ? 1 : 0)}};
  for (std::size_t at = 0; at < met.size() && met.size() < mostSpaces; ++at) {
    const auto [id, roomsBefore] = met[at];
    for (const ExitId exitId : dungeon.exitsOf(id)) {
      const Exit& exit = dungeon[exitId];
      if (!exit.inWall() || !exit.joinsTwoSpaces()) continue;
      const SpaceId next = exit.otherSide(id);
      const int rooms = roomsBefore + (dungeon[next].isRoom() ? 1 : 0);
      const auto isAsGood = [&](const auto& other) { return other.first == next && other.second <= rooms; };
      if (rooms >= leastRooms || std::ranges::any_of(met, isAsGood)) continue;
      if (next == to) return false;
      met.emplace_back(next, rooms);
    }
  }
  return true;
}

int loopsOn(const Dungeon& dungeon, int floor) {
  int loops = 1;
  for (const SpaceId id : dungeon.spacesOn(floor)) {
    --loops;
    for (const ExitId exit : dungeon.exitsOf(id)) loops += dungeon[exit].inWall() && dungeon[exit].to == id ? 1 : 0;
  }
  return loops;
}

}  // namespace tenfoot
