#pragma once

#include "dungeon/exit.h"
#include "dungeon/space.h"

namespace tenfoot {

using Exits = std::vector<std::pair<ExitId, Exit>>;

// A space as the party last saw it. One is kept only where the space has since changed, or gone.
struct Memory {
  Space space;
  Exits exits;

  bool operator==(const Memory&) const = default;
};

constexpr MemoryId memoryOf(SpaceId id) { return MemoryId{numberOf(id)}; }

}  // namespace tenfoot
