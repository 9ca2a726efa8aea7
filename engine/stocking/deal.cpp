#include "stocking/deal.h"

#include <limits>
#include "tables/markup.h"

namespace tenfoot {
namespace {

// About a hundred rooms' worth.
constexpr std::size_t rollsRemembered = 4000;

std::size_t placeOf(const Table& table, const Row& row) { return static_cast<std::size_t>(&row - table.rows.data()); }

// The log is the only memory, so undoing, saving and opening need nothing more.
std::vector<int>& usesOf(Work& work, const Table& table) {
  std::vector<int>& uses = work.dealt[&table];
  if (!uses.empty()) return uses;
  uses.resize(table.rows.size());
  const Log& log = work.dungeon.log;
  const auto count = [&](const Roll& roll) {
    if (roll.row != nullptr && roll.table->id == table.id)
      ++uses[placeOf(table, table.nearestRow(roll.rowUsed()->from))];
  };
  std::ranges::for_each(rollsBetween(log, log.size() - std::min(log.size(), rollsRemembered), log.size()), count);
  // A revision's new rolls also keep clear of those that are to come again.
  if (const FormerRun* former = work.dice.former()) std::ranges::for_each(former->rolls, count);
  return uses;
}

// Taking only rows of the rolled one's width keeps the odds that the table's author gave.
const Row& leastUsedLike(const Row& rolled, const Table& table, const std::vector<int>& uses, const Fits& fits,
                         Random& chance) {
  std::vector<const Row*> best;
  best.reserve(table.rows.size());
  // Most rows are ruled out by this, before the dearer question of whether they fit.
  int fewest = std::numeric_limits<int>::max();
  for (const Row& row : table.rows) {
    const int used = uses[placeOf(table, row)];
    if (row.to - row.from != rolled.to - rolled.from || used > fewest) continue;
    if (soleReference(row.text) || !table.dice.canTotal(row.from) || !fits(row)) continue;
    if (used < fewest) best.clear();
    fewest = used;
    best.push_back(&row);
  }
  return best.empty() || std::ranges::contains(best, &rolled) ? rolled
                                                              : *best[chance.below(static_cast<int>(best.size()))];
}

}  // namespace

const Row& deal(Work& work, const Table& table, const Fits& fits) {
  if (table.plainDice) return work.dice.roll(table);
  std::vector<int>& uses = usesOf(work, table);
  const Row& rolled = work.dice.roll(table);
  Roll& roll = work.dice.last();
  if (const Roll* former = work.dice.repeated()) {
    if (former->swappedFor != nullptr) roll.swappedFor = &table.nearestRow(former->swappedFor->from);
    roll.swapReason = former->swapReason;
    return *roll.rowUsed();
  }
  const bool free = roll.source != RollSource::Picked && table.dice.count == 1 && !soleReference(rolled.text);
  if (free && (uses[placeOf(table, rolled)] > 0 || !fits(rolled))) {
    // Not the scope's own chance, which a repeat of this roll would then leave in another state.
    Random luck{~work.chance().state};
    if (const Row& other = leastUsedLike(rolled, table, uses, fits, luck); &other != &rolled) roll.swappedFor = &other;
    roll.swapReason = fits(rolled) ? SwapReason::Repeat : SwapReason::Unsuited;
  }
  ++uses[placeOf(table, *roll.rowUsed())];
  return *roll.rowUsed();
}

}  // namespace tenfoot
