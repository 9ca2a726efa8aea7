#pragma once

#include <queue>
#include <vector>

#include "dungeon/work.h"

namespace tenfoot {

// The edge of a floor, where there is open rock for something new. It is searched from the origin outwards, so that
// floors stay compact and lie under one another.
class Outskirts {
 public:
  void add(const Dungeon& dungeon, SpaceId id);

  // Opens a door towards a clear square of rock of this side, and returns it; None if there is no such place left.
  ExitId openTowardsRock(Work& work, Length side);

 private:
  using Host = std::pair<Length, SpaceId>;

  std::priority_queue<Host, std::vector<Host>, std::greater<>> hosts_;
};

}  // namespace tenfoot
