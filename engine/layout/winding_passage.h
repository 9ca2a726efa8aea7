#pragma once

#include <vector>

#include "dungeon/work.h"

namespace tenfoot {

struct Wandered {
  // The straight parts, in order. None where there was no room.
  std::vector<SpaceId> stretches;
  // The unexplored far end; None if it joined mapped space or came to a stop.
  ExitId onward = ExitId::None;
};

// A passage of a few short stretches and bends. It ends square to the grid, or in any mapped space that it comes near.
Wandered digWandering(Work& work, ExitId wayIn);

}  // namespace tenfoot
