#include "stocking/d100_index.h"

#include "stocking/draw.h"
#include "stocking/stocking.h"
#include "tables/markup.h"

namespace tenfoot {
namespace {

// How far down a table, in parts of this.
constexpr std::int64_t wholeTable = std::int64_t{1} << 32;

// Leaves `place` as how far down the row's own share it fell.
const Row& rowAt(const Table& table, std::int64_t& place) {
  const auto shareOf = [](const Row& row) { return row.to - row.from + 1; };
  std::int64_t shares = 0;
  for (const Row& row : table.rows) shares += shareOf(row);
  place *= shares;
  auto row = table.rows.begin();
  for (; place >= shareOf(*row) * wholeTable; ++row) place -= shareOf(*row) * wholeTable;
  place /= shareOf(*row);
  return *row;
}

Tag tableOf(ContentKind kind) {
  switch (kind) {
    case ContentKind::Monster: return "monsters"_tag;
    case ContentKind::Trap: return "traps"_tag;
    case ContentKind::Special: return "specials"_tag;
    default: return "features"_tag;
  }
}

}  // namespace

const Row& stretchedRow(const Theme& theme, Mix mix, ContentKind table, int index, int level) {
  // The middle of the index's hundredth.
  std::int64_t place = wholeTable * (2 * index - 1) / 200;
  const std::string monsterLevel =
      table == ContentKind::Monster ? std::to_string(rowAt(monsterLevelsOn(theme, level), place).values[0]) : "";
  const Table* reading = &theme[tableOf(table)];
  for (int depth = 0;; ++depth) {
    limitDepth(depth, *reading);
    reading = &mixed(theme, theme.atLevel(*reading, level), mix);
    const Row& row = rowAt(monsterLevel.empty() ? *reading : theme.where(*reading, "level", monsterLevel), place);
    const auto reference = soleReference(row.text);
    reading = reference ? tableNamed(theme, *reference) : nullptr;
    if (reading == nullptr) return row;
  }
}

}  // namespace tenfoot
