#pragma once

#include <array>
#include <string>
#include <vector>

#include "support/names.h"
#include "support/tag.h"

// The rules systems. Their figures and phrases are in assets/rules/, and the rulings in docs/rules.md.
namespace tenfoot {

enum class Rules : std::uint8_t { Bx, Osric, Shadowdark, Fifth };
inline Names namesOf(Rules) {
  static constexpr std::array<std::string_view, 4> names{"bx", "osric", "shadowdark", "5e"};
  return names;
}

// One of a system's tables. Each row starts with the least key that it holds for.
struct Ladder {
  std::vector<std::string> columns;
  std::vector<std::vector<int>> rows;

  // The figures after the key. A key past either end takes the row at that end.
  std::span<const int> operator[](int key) const;
};

// Null if the system has no such table.
const Ladder* findLadder(Rules rules, Tag name);
const Ladder& ladder(Rules rules, Tag name);
// Empty if the system has no such phrase.
std::string_view rulesPhrase(Rules rules, Tag name);

}  // namespace tenfoot
