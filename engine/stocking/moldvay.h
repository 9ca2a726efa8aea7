#pragma once

#include "dungeon/work.h"
#include "stocking/stocking.h"

// Tom Moldvay's stocking odds: one d6 for what a room holds, and another for treasure.
namespace tenfoot {

enum class Holds : std::uint8_t { Monster, Trap, Special, Nothing };

struct Stocking {
  Holds holds = Holds::Nothing;
  bool treasure = false;
};

Stocking rollStocking(Work& work);
// Draws from the theme what the two dice have called for.
void addStocking(Work& work, SpaceId id, Stocking stocking, Habitat habitat = Habitat::Land);

}  // namespace tenfoot
