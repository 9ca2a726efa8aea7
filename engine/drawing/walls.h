#pragma once

#include "drawing/shape.h"
#include "dungeon/dungeon.h"

namespace tenfoot {

// The runs of wall between a space's openings, clockwise. A secret door leaves its wall unbroken.
std::vector<Polygon> wallRuns(const Dungeon& dungeon, SpaceId id);
// With their shadows, and the pale band behind the hatching.
void drawWalls(Shapes& shapes, const Dungeon& dungeon, SpaceId id);

// Cosmetic chance that belongs to a place on the map, so that ornament stays put whatever else changes.
inline Random chanceAt(Point place) {
  return {(static_cast<std::uint64_t>(static_cast<std::uint32_t>(place.x)) << 32U) ^
          static_cast<std::uint32_t>(place.y)};
}

}  // namespace tenfoot
