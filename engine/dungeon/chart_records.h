#pragma once

#include <string>
#include <vector>

#include "dungeon/ids.h"

// What Kilodungeon keeps. No other procedure's dungeon has these records.
namespace tenfoot {

struct Chart {
  // Where that is not the dungeon's own.
  std::string seed;
  // What the next searches will find, if that was rolled ahead: 1 for a secret door, and 0 for none.
  std::vector<int> secretDoors;

  bool operator==(const Chart&) const = default;
};

struct Charted {
  // The d100 index that the chart gave the space's monster, trap or special.
  int index = 0;
  // Where one result is spread over several rooms, the first of them.
  SpaceId complex = SpaceId::None;
  // For a secret door, which is rolled for only once.
  bool searched = false;

  bool operator==(const Charted&) const = default;
};

constexpr ChartedId chartedOf(SpaceId id) { return ChartedId{numberOf(id)}; }

}  // namespace tenfoot
