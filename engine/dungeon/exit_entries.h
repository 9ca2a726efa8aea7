// What the key says of exits.
#pragma once

#include "dungeon/prose.h"

namespace tenfoot {

// "door north, to a passage (on to room 8)"
std::string wayWording(const Dungeon& dungeon, ExitId exit, SpaceId side);
// "door north, to room 8; archway east, unexplored"
std::string exitsWording(const Dungeon& dungeon, SpaceId id);

// A door's make, key, trap and tell, as far as it has them.
Prose doorNotes(const Dungeon& dungeon, ExitId id, SpaceId side);

struct ExitEntry {
  // "Locked door north"
  std::string heading;
  Prose text;
};

// Those of which the map cannot say it all. A door with an entry on both sides is told in full on one.
std::vector<ExitEntry> exitEntries(const Dungeon& dungeon, SpaceId id);

}  // namespace tenfoot
