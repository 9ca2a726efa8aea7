#pragma once

#include <vector>
#include "dungeon/ids.h"
#include "geometry/point.h"

namespace tenfoot {

// A real die that the referee dropped on a square sheet, with north at the top.
struct EnteredDie {
  // The sheet is this many units each way.
  static constexpr int across = 10'000;

  int x = 0;
  int y = 0;
  int face = 1;
};

// Where a die came to rest on the map, and the room that it became. The room may have been nudged off it.
struct FallenDie {
  int floor = 1;
  Point at;
  int face = 1;
  SpaceId room = SpaceId::None;
};

// Real dice that wait for a drop, and all that a command has dropped.
struct DroppedDice {
  std::vector<EnteredDie> entered;
  std::vector<FallenDie> fallen;
};

}  // namespace tenfoot
