#include "dungeon/wandering_table.h"

#include "dungeon/prose.h"
#include "support/text.h"

namespace tenfoot {

WanderingTable wanderingTable(const Dungeon& dungeon, int floor) {
  const Wandering* wandering = dungeon.find(wanderingOf(floor));
  if (wandering == nullptr || wandering->rows.empty() || dungeon.ownTables().inSlot("wandering") != nullptr) return {};
  const std::vector<Wanderer>& rows = wandering->rows;
  const auto count = static_cast<int>(rows.size());
  const auto creatures =
      static_cast<int>(std::ranges::count_if(rows, [](const Wanderer& row) { return row.creature.has_value(); }));
  // The smallest common die on which omens are no more than half.
  const int least = creatures == 0 ? count : std::max(count, 2 * (count - creatures));
  WanderingTable table{d(1, count)};
  for (const int sides : {20, 12, 10, 8, 6, 4, 3}) table.dice = sides >= least ? d(1, sides) : table.dice;
  int spare = table.dice.sides - count;
  int sharers = creatures == 0 ? count : creatures;
  int next = 1;
  for (const Wanderer& row : rows) {
    int extra = 0;
    if (creatures == 0 || row.creature) {
      extra = (spare + sharers - 1) / sharers;
      spare -= extra;
      --sharers;
    }
    table.lines.push_back({next, next + extra, &row});
    next += extra + 1;
  }
  return table;
}

RuleText wandererText(const Dungeon& dungeon, const Wanderer& row) {
  RuleText text;
  if (row.creature && !row.reworded) {
    const Creature& creature = *row.creature;
    const bool one = row.number.most() == 1;
    text = plainText(creature.plural.empty() ? creature.name
                     : one                   ? capitalised(withArticle(creature.name))
                                             : phrase("{} {}", row.number.text(), creature.plural));
    if (dungeon.find(row.faction) != nullptr) extend(text, {{" of "}, mentionOf(dungeon, row.faction)});
    extend(text, plainText(", "));
    extend(text, row.told.text);
    extend(text, plainText("."));
  } else {
    text = row.told.text;
  }
  append(text, row.secret);
  return text;
}

}  // namespace tenfoot
