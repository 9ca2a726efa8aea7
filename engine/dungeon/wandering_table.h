// A floor's wandering table, as it is printed and rolled.
#pragma once

#include "dungeon/dungeon.h"

namespace tenfoot {

struct WanderingTable {
  struct Line {
    int from = 0;
    int to = 0;
    const Wanderer* row = nullptr;
  };

  Expression dice;
  // One for each of the record's rows, in its order.
  std::vector<Line> lines;
};

// It has no lines if the floor has none, or if the referee has plugged in a table of their own.
WanderingTable wanderingTable(const Dungeon& dungeon, int floor);

// "1d6 goblins, hauling water."
RuleText wandererText(const Dungeon& dungeon, const Wanderer& row);

}  // namespace tenfoot
