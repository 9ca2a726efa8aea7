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

// Why another row was used than the one that the dice gave.
enum class SwapReason : std::uint8_t { Repeat, Unsuited };
inline Names namesOf(SwapReason) {
  static constexpr std::array<std::string_view, 2> names{"repeat", "unsuited"};
  return names;
}

// One line of the log. It points at its table and row, which outlive it, and is worded only when shown.
struct Roll {
  // Null for a ruling that concerns no one roll.
  const Table* table = nullptr;
  // Null where the total is itself the result.
  const Row* row = nullptr;
  // The row that was used in its place, if any.
  const Row* swappedFor = nullptr;
  Expression dice = d(0, 1);
  Faces faces;
  // The space may since have been removed.
  SpaceId space = SpaceId::None;
  // The key of the part of its command that made it: see scope.h.
  std::uint32_t scope = 0;
  // Which of the row's {a|b} choices were taken; 0 where its text is to be read as it stands.
  std::uint16_t variant = 0;
  RollSource source = RollSource::Rolled;
  SwapReason swapReason : 1 = SwapReason::Repeat;
  bool setAside : 1 = false;
  SharedText ruling;

  int total() const { return dice.totalOf(faces.text()); }
  // What the table gives for the faces.
  std::string result() const;
  // That, or what it was swapped for.
  std::string resultUsed() const;
  const Row* rowUsed() const { return swappedFor != nullptr ? swappedFor : row; }
  // Every departure from the dice, a swap among them.
  std::string rulings() const;
};

// A vector would need three times the room each time that it doubled.
using Log = std::deque<Roll>;
using Rolls = std::ranges::subrange<Log::const_iterator>;

inline Rolls rollsBetween(const Log& log, std::size_t first, std::size_t end) {
  return {log.begin() + static_cast<std::ptrdiff_t>(first), log.begin() + static_cast<std::ptrdiff_t>(end)};
}

}  // namespace tenfoot
