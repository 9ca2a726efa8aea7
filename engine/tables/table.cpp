#include "tables/table.h"

#include <algorithm>

#include "support/json_reader.h"
#include "support/limits.h"
#include "support/sorting.h"
#include "support/text.h"
#include "tables/columns.h"
#include "tables/reading/keys.h"

namespace tenfoot {
namespace {

constexpr int largestValue = 1'000'000;

void readRange(const JsonValue& json, Row& row) {
  const std::string text = json.scalar();
  const auto key = reading::wholeKey(text);
  if (!key || key->ranges.size() > 1 || key->from() > key->to() || key->from() <= -largestValue ||
      key->to() >= largestValue) {
    json.fail(phrase("{} is not a roll such as 3 or 3-5", excerpt(text)));
  }
  row.from = key->from();
  row.to = key->to();
}

// A row with no roll of its own follows on from the one before.
Row readRow(const JsonValue& json, int next) {
  Row row{.from = next, .to = next};
  if (json.isText()) {
    row.text = json.text();
    return row;
  }
  row.text = json["text"].text();
  for (const auto& [key, member] : json.members()) {
    switch (tagOf(key)) {
      case "text"_tag: break;
      case "roll"_tag: readRange(member, row); break;
      case "from"_tag:
        row.from = member.integer(-largestValue, largestValue);
        row.to = json.integerOr("to", row.from, largestValue, row.from);
        break;
      case "to"_tag: break;
      case "fields"_tag:
        // Version 1 saved a column headed "Fields" under this key.
        if (!member.isObject()) {
          row.fields.emplace_back("fields:", member.scalar());
          break;
        }
        for (const auto& [name, value] : member.members()) row.fields.emplace_back(name, value.scalar());
        break;
      case "weight"_tag: row.to = row.from + member.integer(1, limits::sides) - 1; break;
      case "means"_tag: row.means = tagOf(member.text()); break;
      case "values"_tag: row.values = member.integers(-largestValue, largestValue); break;
      default:
        if (!member.isNull()) row.fields.emplace_back(key, member.scalar());
    }
  }
  return row;
}

void checkCoverage(const Table& table, const JsonValue& json) {
  const auto expectNoneIn = [&](int from, int to) {
    // Only multiples can come up, and stepping through the rest could take a billion tries.
    const int step = table.dice.multiplier;
    for (int total = std::max(from, table.dice.least()) / step * step; total <= std::min(to, table.dice.most());
         total += step) {
      if (total < from) continue;
      if (table.dice.canTotal(total)) json.fail(phrase("no row for {}", rangeText(total, to)));
    }
  };
  int next = std::min(table.dice.least(), table.rows.front().from);
  for (const Row& row : table.rows) {
    if (row.from < next) json.fail(phrase("two rows for {}", rangeText(row.from, std::min(row.to, next - 1))));
    expectNoneIn(next, row.from - 1);
    next = row.to + 1;
  }
  expectNoneIn(next, table.dice.most());
}

}  // namespace

std::string rangeText(int from, int to) { return from == to ? std::to_string(from) : phrase("{}-{}", from, to); }

std::string_view Row::field(std::string_view name) const {
  for (const auto& [key, value] : fields) {
    if (key == name) return value;
  }
  return {};
}

const Row& Table::nearestRow(int total) const {
  const auto found = std::ranges::lower_bound(rows, total, {}, &Row::to);
  return found == rows.end() ? rows.back() : *found;
}

Table readTable(std::string id, const JsonValue& json) {
  Table table{.id = std::move(id)};
  // A bare list is its rows.
  const auto member = [&](std::string_view key) { return json.isList() ? std::nullopt : json.find(key); };
  table.name = member("name") ? json["name"].text() : table.id;
  const auto rows = json.isList() ? json.items() : json.itemsOf("rows");
  if (rows.size() > limits::tableRows)
    json.fail(phrase("more than the limit of {} rows", withCommas(limits::tableRows)));
  for (const JsonValue& row : rows)
    table.rows.push_back(readRow(row, table.rows.empty() ? 1 : table.rows.back().to + 1));
  sortBy(table.rows, &Row::from);

  if (const auto listed = member("columns")) {
    std::vector<std::string> columns;
    for (const JsonValue& column : listed->items()) columns.push_back(column.text());
    if (columns.size() > limits::columns) listed->fail(phrase("more than the limit of {}", limits::columns));
    orderFields(table, columns);
  }

  if (const auto dice = member("dice")) {
    const auto parsed = parseExpression(dice->text());
    if (!parsed || parsed->count == 0) dice->fail(phrase("{} is not dice such as 2d6", excerpt(dice->text())));
    table.dice = *parsed;
  } else if (!table.rows.empty()) {
    if (table.rows.back().to > limits::sides)
      json.fail(phrase("more than the limit of {} sides", withCommas(limits::sides)));
    table.dice = d(1, std::max(1, table.rows.back().to));
  }
  if (!table.rows.empty()) checkCoverage(table, json);
  return table;
}

Table narrowed(const Table& table, std::string_view field, std::string_view value) {
  Table result{.id = phrase("{}.{}", table.id, value), .name = phrase("{} ({} {})", table.name, field, value)};
  result.plainDice = table.plainDice;
  int next = 1;
  for (const Row& row : table.rows) {
    if (!row.field(field).empty() && row.field(field) != value) continue;
    Row& kept = result.rows.emplace_back(row);
    kept.from = next;
    kept.to = std::min(next + (row.to - row.from), limits::sides);
    next = kept.to + 1;
    if (next > limits::sides) break;
  }
  result.dice = d(1, next - 1);
  return result;
}

}  // namespace tenfoot
