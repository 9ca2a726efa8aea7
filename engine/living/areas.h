#pragma once

#include "dungeon/work.h"
#include "stocking/neighbours.h"

// Grouping rooms into areas, and recording what the party has done to them.
namespace tenfoot {

Breed breedOf(const Content& monsters);

// "4 goblins"
std::string headcount(const Breed& breed, int count);

// The nearest area that is still held, and can be walked to through passages and neutral rooms alone.
AreaId adjacentArea(const Dungeon& dungeon, AreaId area);

// Puts the monsters that the running command has brought into areas, old or new.
void settleAreas(Work& work);
// Rolls a faction for whoever lives in the room.
AreaId foundArea(Work& work, SpaceId room);
// None makes it neutral. An area that loses its last room is removed.
void moveRoom(Dungeon& dungeon, SpaceId room, AreaId area);

enum class Marking : std::uint8_t { Held, Weakened, Cleared, Looted };
inline Names namesOf(Marking) {
  static constexpr std::array<std::string_view, 4> names{"held", "weakened", "cleared", "looted"};
  return names;
}
// Clearing takes the monsters out and looting the treasure, unless they are the referee's own or the room is locked.
void markRoom(Work& work, SpaceId room, Marking marking);
void markArea(Work& work, AreaId area, Marking marking);

}  // namespace tenfoot
