// Which way the party takes.
#pragma once

#include <deque>
#include <functional>

#include "dungeon/dungeon.h"

namespace tenfoot {

// The exits to take, in order.
using Route = std::deque<ExitId>;

enum class Wayfinding : std::uint8_t {
  // The fewest steps, through what the party has seen.
  Known,
  // Round hindrances where it can and, with a referee, through the unseen as well.
  Heedful
};

std::optional<Route> routeTo(const Dungeon& dungeon, SpaceId id, Wayfinding how);
// To whichever side of it is nearer.
std::optional<Route> routeTo(const Dungeon& dungeon, ExitId id, Wayfinding how);
// From the middle of one space to the middle of the other.
int feetThrough(const Dungeon& dungeon, const Exit& exit);
// It has monsters that would not let the party by.
bool barsTheWay(const Dungeon& dungeon, const Space& space);

}  // namespace tenfoot
