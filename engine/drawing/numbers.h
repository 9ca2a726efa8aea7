#pragma once

#include "layout/arrangements.h"

namespace tenfoot {

struct Label {
  std::string text;
  // What its letters fill.
  Box box;
};

// What is written in a space, as large and as near its place as it can be, clear of symbols and doors.
struct Lettering {
  // Empty for a passage that has no entry in the key.
  Label number;
  std::vector<Label> stairs;
  // What those cover, and the symbols, stairs and doors.
  std::vector<Box> taken;
};

// No number's figures are less than `least` tall, whatever they then cover.
Lettering letteringOf(const Dungeon& dungeon, SpaceId id, const std::vector<Piece>& pieces, Length least = 0);

}  // namespace tenfoot
