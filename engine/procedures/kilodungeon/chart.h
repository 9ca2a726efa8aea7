#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dungeon/work.h"

// The d1000 chart. A dungeon keeps only its seed, so what a seed gives must never change from release to release.
namespace tenfoot::kilodungeon {

constexpr int chartRows = 1000;

// A whole room. Indexes are from 1 to 100.
struct ChartRow {
  // A monster, a trap or a special, and its index.
  std::optional<ContentKind> holds;
  int index = 0;
  bool treasure = false;
  std::vector<int> features;
  // Besides the way in.
  int exits = 1;
};

// Until it is given another, a dungeon's chart has the dungeon's own seed.
const std::string& chartSeed(const Dungeon& dungeon);
ChartRow chartRow(std::string_view seed, int number);
std::string chartCsv(std::string_view seed);

// "Monster 85, treasure; features 12, 40; 3 exits"
std::string cellsWording(const ChartRow& row);

// What an index names in the dungeon's tables; null past the end of one that is cut short.
const Row* lookUp(const Dungeon& dungeon, const Theme& theme, ContentKind table, int index, int level);
// The indexes that count: all of them, or with d3-1 all but the last.
std::vector<int> featuresUsed(const Dungeon& dungeon, const ChartRow& row);
// The row against the dungeon's tables: "Monster: goblin. Treasure. A bell hangs by a hair. 3 exits."
std::string rowWording(const Dungeon& dungeon, int number, int level);

}  // namespace tenfoot::kilodungeon
