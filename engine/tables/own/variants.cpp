#include "tables/own/variants.h"

#include <algorithm>

#include "support/text.h"
#include "tables/columns.h"
#include "tables/markup.h"

namespace tenfoot {

Table asOnLevel(Table table, int level) {
  if (level > 0) table.name += phrase(", level {}", level);
  for (Row& row : table.rows) {
    int deepest = 0;
    std::erase_if(row.fields, [&](const auto& field) {
      const int from = levelOfField(field.first);
      if (from > deepest && from <= level) std::tie(deepest, row.text) = std::pair(from, field.second);
      return from > 0;
    });
  }
  return table;
}

std::optional<Table> withoutRowsThatRoll(const Table& table, std::string_view name) {
  const auto rollsOnIt = [&](const Row& row) {
    return referenceIn(soleReference(row.text).value_or("")).table == name;
  };
  if (std::ranges::none_of(table.rows, rollsOnIt)) return std::nullopt;
  const std::map<int, int> ways = waysOf(std::vector<int>(table.dice.count, table.dice.sides), table.dice.digits);
  Table rest{.id = std::string(name), .name = table.name + ", again", .plainDice = table.plainDice};
  int count = 0;
  for (Row row : table.rows) {
    const int before = count;
    if (!rollsOnIt(row)) count += waysBetween(ways, row.from - table.dice.modifier, row.to - table.dice.modifier);
    std::tie(row.from, row.to) = std::pair(before + 1, count);
    if (count > before) rest.rows.push_back(std::move(row));
  }
  rest.dice = d(1, count);
  return count == 0 ? std::nullopt : std::optional(rest);
}

}  // namespace tenfoot
