#pragma once

#include <optional>
#include <vector>

#include "layout/ground.h"

namespace tenfoot {

// A place where a corridor that keeps to the grid could leave a space.
struct Doorway {
  // The corridor's first square, and the way that leads out to it.
  Cell cell;
  Heading heading = Heading::North;
  // How much worse it looks than a door in the middle of a straight wall, where a square of corridor costs 10.
  int cost = 0;
  // Of its threshold, in squares.
  int depth = 0;

  Span span() const;
};

// The side of a square that one crosses on leaving it this way.
Span sideOfCell(Cell cell, Heading heading);

// Those that open on free ground.
std::vector<Doorway> doorwaysOf(const Dungeon& dungeon, SpaceId id, const Ground& ground);

// The space's outline with the doorway in it, if it can still be had.
std::optional<Polygon> outlineWith(const Dungeon& dungeon, SpaceId id, const Doorway& doorway);

}  // namespace tenfoot
