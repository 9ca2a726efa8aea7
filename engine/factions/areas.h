#pragma once

#include "dungeon/work.h"
#include "stocking/neighbours.h"

// Grouping rooms into areas, and recording what the party has done to them.
namespace tenfoot {

// The nearest area that is still held, and can be walked to through passages and neutral rooms alone. Those that are
// `unsettled`, in order of id, do not count: what comes of one restocking must not hang on another.
AreaId adjacentArea(const Dungeon& dungeon, AreaId area, std::span<const AreaId> unsettled);

// That of the room's residents' kin, if they have any nearby.
AreaId areaToJoin(const Dungeon& dungeon, SpaceId room);
// Puts the monsters that the running command has brought into areas, old or new.
void settleAreas(Work& work);
// Two areas of one name are one faction. Only the newest are searched, so that a huge dungeon costs no more a room.
const Area* recentAreaNamed(const Dungeon& dungeon, std::string_view name);
// For whoever lives in the room. With nobody at home, it takes after the room's present area.
Area rollFaction(Work& work, SpaceId room);
// The referee's moving of rooms, which goes in the histories. An area that is left with none passes its own on.
void handOver(Dungeon& dungeon, const std::vector<SpaceId>& rooms, AreaId heir);
void recordEvent(Dungeon& dungeon, AreaId id, std::string text);
// None makes it neutral. An area that loses its last room is removed.
void moveRoom(Dungeon& dungeon, SpaceId room, AreaId area);

enum class Marking : std::uint8_t { Held, Weakened, Cleared, Looted };
inline Names namesOf(Marking) {
  static constexpr std::array<std::string_view, 4> names{"held", "weakened", "cleared", "looted"};
  return names;
}
// Whether a marking spares the referee's own things, and all that is in a locked room.
enum class Sparing : std::uint8_t { Own, Nothing };
// Clearing strikes the monsters out and looting the treasure, unless a lone player has not found them.
void markRoom(Work& work, SpaceId room, Marking marking, Sparing sparing);
void markArea(Work& work, AreaId area, Marking marking, Sparing sparing);

}  // namespace tenfoot
