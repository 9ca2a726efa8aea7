#include "dungeon/standing.h"

namespace tenfoot {

bool holdsOut(const Space& room) { return room.standing != Standing::Cleared && hasMonsters(room); }

Standing standingOf(const Dungeon& dungeon, AreaId id) {
  const auto anyRoom = [&](auto test) {
    return std::ranges::any_of(dungeon.roomsOf(id), [&](SpaceId room) { return test(dungeon[room]); });
  };
  if (!anyRoom([](const Space& room) { return room.standing != Standing::Held; })) return Standing::Held;
  return anyRoom([](const Space& room) { return room.standing == Standing::Weakened || holdsOut(room); })
             ? Standing::Weakened
             : Standing::Cleared;
}

}  // namespace tenfoot
