#pragma once

#include <memory>

#include "dungeon/dungeon.h"

namespace tenfoot {

enum class Audience : std::uint8_t {
  // One who plays alone, and needs the statistics of what the party meets. Ids are the dungeon's own, for commands.
  Solo,
  // The table. Its ids count up too.
  Players,
  // The players again, given all of the map that lies behind no secret door.
  PlayersWithMap,
};

// A dungeon made of only what the audience knows. Whatever is drawn or written from it can give nothing away, because
// nothing else is in it. Ways into the unknown are unexplored exits. Room numbers count up in the order of finding,
// since a gap would betray a room.
std::unique_ptr<Dungeon> knownPart(const Dungeon& dungeon, Audience audience);

}  // namespace tenfoot
