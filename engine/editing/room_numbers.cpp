#include "editing/room_numbers.h"

#include <set>

namespace tenfoot {

void setNumber(Dungeon& dungeon, SpaceId room, int number) {
  const int floor = dungeon[room].floor;
  for (const SpaceId other : dungeon.spacesOn(floor)) {
    if (dungeon[other].number == number) dungeon.edit(other).number = dungeon[room].number;
  }
  dungeon.edit(room).number = number;
  dungeon.floor(floor).nextNumber = std::max(dungeon.floor(floor).nextNumber, number + 1);
}

void renumberFloor(Dungeon& dungeon, int floor) {
  std::vector<SpaceId> starts = dungeon.spacesOn(floor);
  std::ranges::stable_partition(starts, [&](SpaceId id) {
    return std::ranges::any_of(dungeon.exitsOf(id), [&](ExitId exit) { return dungeon[exit].to == SpaceId::Outside; });
  });
  std::set<SpaceId> met;
  int next = 1;
  // Depth first, so that rooms along one way have numbers that run on.
  for (std::vector waiting(starts.rbegin(), starts.rend()); !waiting.empty();) {
    const SpaceId id = waiting.back();
    waiting.pop_back();
    if (!met.insert(id).second) continue;
    if (dungeon[id].isRoom()) dungeon.edit(id).number = next++;
    // Last in is first out: rooms next door, then passages, and what is secret after the rest.
    for (const int urgency : {0, 1, 2}) {
      for (const ExitId exitId : dungeon.exitsOf(id)) {
        const Exit& exit = dungeon[exitId];
        if (!exit.inWall() || !exit.joinsTwoSpaces()) continue;
        const SpaceId beyond = exit.otherSide(id);
        if (urgency == (exit.secret ? 0 : dungeon[beyond].isRoom() ? 2 : 1)) waiting.push_back(beyond);
      }
    }
  }
  dungeon.floor(floor).nextNumber = next;
}

}  // namespace tenfoot
