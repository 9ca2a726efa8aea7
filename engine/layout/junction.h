#pragma once

#include <optional>
#include <vector>

#include "dungeon/work.h"

namespace tenfoot {

struct Arm {
  // From the way that one is going, in degrees clockwise.
  int turn = 0;
  Length width = square;
};

// A bend or a meeting of ways just beyond the exit, no larger than it must be. Gives an unexplored opening for each
// arm, in order, or nothing if it does not fit.
std::optional<std::vector<ExitId>> digJunction(Work& work, ExitId wayIn, const std::vector<Arm>& arms);

// As many of at most three ways as fit, with a ruling if some do not; the last are the first to be left out.
void digBranches(Work& work, ExitId end, const std::vector<int>& turns);

// Fills in what is left of arms that have been walled up. False if there is nothing to fill.
bool trimJunction(Dungeon& dungeon, SpaceId id);

}  // namespace tenfoot
