#pragma once

#include "drawing/shape.h"
#include "dungeon/dungeon.h"

namespace tenfoot {

struct LegendEntry {
  std::string label;
  // A sample, on one square centred on the origin.
  Shapes shapes;
};

// A mark by itself, 9 ft across and centred on the origin.
Shapes drawSample(const std::string& symbol);

// Each symbol that the floor uses: ways first, and then furniture.
std::vector<LegendEntry> legendOf(const Dungeon& dungeon, int floor);

}  // namespace tenfoot
