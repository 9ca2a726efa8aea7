#include <set>

#include "procedures/dice_drop/dice_drop.h"

namespace tenfoot::dice_drop {
namespace {

// The drop's rooms that one can walk to from this one without crossing another, by the fewest stretches first.
std::vector<SpaceId> nextRooms(const Dungeon& dungeon, SpaceId room, SpaceId first, bool bySecretDoors) {
  std::vector<SpaceId> found{room};
  std::vector<SpaceId> rooms;
  for (std::size_t next = 0; next < found.size(); ++next) {
    for (const ExitId id : dungeon.exitsOf(found[next])) {
      const Exit& exit = dungeon[id];
      if (!exit.inWall() || !exit.joinsTwoSpaces() || (exit.secret && !bySecretDoors)) continue;
      const SpaceId other = exit.otherSide(found[next]);
      auto& list = dungeon[other].isRoom() ? rooms : found;
      if (other >= first && std::ranges::find(list, other) == list.end()) list.push_back(other);
    }
  }
  return rooms;
}

}  // namespace

// As a party would walk it: on as far as it can go, then back to the last way not taken, and secret doors last of all.
void renumber(Work& work, std::span<const SpaceId> rooms) {
  if (rooms.size() < 3) return;
  Dungeon& dungeon = work.dungeon;
  int number = dungeon[rooms.front()].number;
  std::set<SpaceId> walked;
  std::vector<SpaceId> waiting{rooms.front()};
  while (!waiting.empty()) {
    const SpaceId room = waiting.back();
    waiting.pop_back();
    if (!walked.insert(room).second) continue;
    dungeon.edit(room).number = number++;
    const std::vector<SpaceId> anyWay = nextRooms(dungeon, room, rooms.front(), true);
    const std::vector<SpaceId> openly = nextRooms(dungeon, room, rooms.front(), false);
    waiting.insert(waiting.begin(), anyWay.rbegin(), anyWay.rend());
    waiting.insert(waiting.end(), openly.rbegin(), openly.rend());
  }
}

}  // namespace tenfoot::dice_drop
