#pragma once

#include "dungeon/dungeon.h"

// The line that the pen follows. It is a space's outline but for the jambs of its doors, and the wandering of natural
// rock.
namespace tenfoot {

// An exit in a wall, as it is drawn.
struct Passageway {
  ExitId exit = ExitId::None;
  // Between its jambs.
  Span gap;
};

// Of a space, with the thresholds that lead out of it.
struct Contour {
  std::vector<Polygon> floors;
  // Each has the floor on its right. A secret door leaves its wall unbroken.
  std::vector<Polygon> walls;
  std::vector<Passageway> ways;
};

Contour contourOf(const Dungeon& dungeon, SpaceId id);

// Joins runs of wall end to end, into as few lines as can be. One that closes ends where it began.
std::vector<Polygon> chained(const std::vector<Polygon>& runs);
std::vector<Polygon> wallsOfFloor(const Dungeon& dungeon, int floor);

// A closed line with its corners worn round, wandering as rock does.
Polygon weathered(const Polygon& outline);

// Cosmetic chance that belongs to a place on the map, so that ornament stays put whatever else changes.
inline Random chanceAt(Point place) {
  return {(static_cast<std::uint64_t>(static_cast<std::uint32_t>(place.x)) << 32U) ^
          static_cast<std::uint32_t>(place.y)};
}

}  // namespace tenfoot
