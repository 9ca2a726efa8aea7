#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// A row's key is the roll that it answers to: 4, 01-20, 85+, 13,14.
namespace tenfoot::reading {

// Stands for the missing end of "85+" or "2 or less".
constexpr int openEnd = 1'000'000;

struct Range {
  int from = 0;
  int to = 0;
};

struct Key {
  std::vector<Range> ranges;
  // Written as percentile tables are: 01.
  bool padded = false;

  int from() const { return ranges.front().from; }
  int to() const { return ranges.back().to; }
};

// In some tables a spaced dash is no part of the key, but sets it off from the text: "1 - 3 ogres".
enum class SpacedDash : bool { Joins, Separates };

// Takes a key from the start of the text, if there is one.
std::optional<Key> takeKey(std::string_view& text, SpacedDash dash = SpacedDash::Joins);
// A cell that holds a key and nothing else.
std::optional<Key> wholeKey(std::string_view cell);

// "1-3,7", which wholeKey() reads back.
std::string keyText(const Key& key);

// What spreadsheets make of 1-2: 02-Jan, Jan-02, 1/2/2025, 2025-01-02, or the day's serial number.
bool isDate(std::string_view cell);
[[noreturn]] void refuseDate(int line, std::string_view cell);

}  // namespace tenfoot::reading
