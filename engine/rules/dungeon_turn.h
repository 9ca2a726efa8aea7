#pragma once

#include "rules/rules.h"

namespace tenfoot {

// A system's figures for exploring. Those that a referee often changes are settings, which the system presets.
struct DungeonTurn {
  int minutes = 0;
  // How many times faster the party goes where it has been before.
  int familiarPace = 0;
  // 0 where there is no such rule.
  int turnsBetweenRests = 0;
  int trapSpringsInSix = 0;
  // A system has either the DCs or the percentage.
  int forceDc = 0;
  int pickPercent = 0;
  int pickDc = 0;
};

inline DungeonTurn dungeonTurnOf(Rules rules) {
  const std::span<const int> figures = ladder(rules, "turn"_tag)[0];
  return {figures[0], figures[1], figures[2], figures[3], figures[4], figures[5], figures[6]};
}

}  // namespace tenfoot
