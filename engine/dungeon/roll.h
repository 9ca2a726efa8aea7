#pragma once

#include <array>
#include <deque>
#include <ranges>
#include <string>

#include "dice/expression.h"
#include "dungeon/ids.h"
#include "support/names.h"
#include "support/shared_text.h"
#include "tables/table.h"

namespace tenfoot {

enum class RollSource : std::uint8_t { Rolled, Entered, Picked };
inline Names namesOf(RollSource) {
  static constexpr std::array<std::string_view, 3> names{"rolled", "entered", "picked"};
  return names;
}

// One line of the log. It points at its table and row, which outlive it, and is worded only when shown.
struct Roll {
  // Null for a ruling that concerns no one roll.
  const Table* table = nullptr;
  // Null where the total is itself the result.
  const Row* row = nullptr;
  Expression dice = d(0, 1);
  // A string, because it holds a few faces without allocating.
  std::u16string faces;
  // The space may since have been removed.
  SpaceId space = SpaceId::None;
  // Which of the row's {a|b} choices were taken; 0 where its text is to be read as it stands.
  std::uint16_t variant = 0;
  RollSource source = RollSource::Rolled;
  bool setAside = false;
  SharedText ruling;

  int total() const { return dice.totalOf(faces); }
  std::string result() const;
};

// A vector would need three times the room each time that it doubled.
using Log = std::deque<Roll>;
using Rolls = std::ranges::subrange<Log::const_iterator>;

inline Rolls rollsBetween(const Log& log, std::size_t first, std::size_t end) {
  return {log.begin() + static_cast<std::ptrdiff_t>(first), log.begin() + static_cast<std::ptrdiff_t>(end)};
}

}  // namespace tenfoot
