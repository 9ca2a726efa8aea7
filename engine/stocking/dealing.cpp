#include "stocking/dealing.h"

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
  for (const Roll& roll : rollsBetween(log, log.size() - std::min(log.size(), rollsRemembered), log.size())) {
    if (roll.row != nullptr && roll.table->id == table.id) ++uses[placeOf(table, table.nearestRow(roll.row->from))];
  }
  return uses;
}

// Taking only rows of the rolled one's width keeps the odds that the table's author gave.
const Row& leastUsedLike(const Row& rolled, const Table& table, const std::vector<int>& uses, const Fits& fits,
                         Random& chance) {
  std::vector<const Row*> best;
  int fewest = 0;
  for (const Row& row : table.rows) {
    const int used = uses[placeOf(table, row)];
    if (row.to - row.from != rolled.to - rolled.from || (!best.empty() && used > fewest)) continue;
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
  std::vector<int>& uses = usesOf(work, table);
  const Row* row = &work.dice.roll(table);
  Roll& roll = work.dice.last();
  const bool free =
      roll.source == RollSource::Rolled && !work.dice.repeated() && table.dice.count == 1 && !soleReference(row->text);
  if (free && (uses[placeOf(table, *row)] > 0 || !fits(*row))) {
    // Not the layout's own chance: real dice are never swapped, and must leave that as a seeded run does.
    Random luck{~work.dungeon.header.dice.state};
    const Row& other = leastUsedLike(*row, table, uses, fits, luck);
    if (&other != row) roll.faces = table.dice.facesFor(other.from);
    roll.row = row = &other;
  }
  ++uses[placeOf(table, *row)];
  return *row;
}

}  // namespace tenfoot
