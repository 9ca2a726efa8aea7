#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "dice/expression.h"
#include "support/tag.h"

namespace tenfoot {

class JsonValue;

using Fields = std::vector<std::pair<std::string, std::string>>;

struct Row {
  int from = 0;
  int to = 0;
  std::string text;
  // What a procedure does with the row, and the numbers that it needs to do it.
  Tag means{};
  std::vector<int> values;
  // What a theme's row says besides its text: hit dice, a trap's clue.
  Fields fields;

  bool operator==(const Row&) const = default;

  bool covers(int total) const { return total >= from && total <= to; }
  // Empty if the row lacks it.
  std::string_view field(std::string_view name) const;
};

// Rows are in order and cover every total. A table without rows only names what a roll is for.
struct Table {
  std::string id;
  std::string name;
  Expression dice;
  std::vector<Row> rows;
  // Its results are never swapped: see stocking/deal.h.
  bool plainDice = false;

  bool operator==(const Table&) const = default;
  const Row& nearestRow(int total) const;
};

// "3", "3-5"
std::string rangeText(int from, int to);

// Refuses gaps and overlaps, naming the numbers.
Table readTable(std::string id, const JsonValue& json);

// The rows that have this value in the field, or lack the field, numbered afresh.
Table narrowed(const Table& table, std::string_view field, std::string_view value);

}  // namespace tenfoot
