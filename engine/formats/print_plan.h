#pragma once

#include "drawing/sheet.h"

namespace tenfoot {

// How a floor's map goes on paper, so that no number is under 7 pt. The sizes are the booklet's, on A4 or Letter.
struct PrintPlan {
  // One page of a map that takes several. Each overlaps the next a little.
  struct Tile {
    Vec corner;
    Vec size;
    // From 0, at the north-west.
    int column = 0;
    int row = 0;
  };

  // The map is small, and has its key on the same page.
  bool sharesPage = false;
  // It leaves room on its page for the roster and the wandering table.
  bool isShort = false;
  // In feet.
  float leastType = 0;
  // Empty where one page will do. Those with nothing on them are left out.
  std::vector<Tile> tiles;
};

PrintPlan planPrint(const Dungeon& dungeon, int floor);

}  // namespace tenfoot
