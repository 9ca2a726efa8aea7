#include "tables/own/procedure_copies.h"

#include "support/scan.h"
#include "support/text.h"
#include "tables/theme.h"

namespace tenfoot {
namespace {

using namespace scan;

constexpr int leastArea = 300;
constexpr int mostArea = 10'000;

// Two or four sides in feet, or one area.
bool isRoomSize(const Row& row) {
  const std::size_t count = row.values.size();
  const bool sides = (count == 2 || count == 4) && std::ranges::min(row.values) >= 10;
  return sides || (count == 1 && row.values[0] >= leastArea);
}

bool statesSize(const Row& row) { return std::ranges::any_of(row.text, isDigit); }

std::string shownText(const Row& row) {
  if (!isRoomSize(row) || statesSize(row)) return row.text;
  return row.values.size() == 1 ? phrase("{}, {} sq ft", row.text, withCommas(row.values[0]))
                                : phrase("{}, {} × {} ft", row.text, row.values[0], row.values[1]);
}

// A row's numbers, and its other words without units or punctuation.
struct Gist {
  std::vector<int> numbers;
  std::string words;

  bool operator==(const Gist&) const = default;
};

Gist gistOf(std::string_view text) {
  constexpr int tooLarge = 1'000'000;
  const std::string lower = lowered(text);
  Gist gist;
  for (std::string_view rest = lower; !rest.empty();) {
    if (isDigit(rest[0])) {
      std::string digits(takeWhile(rest, isDigit));
      while (rest.starts_with(',') && isDigit(letterAt(rest, 3)) && isDigit(rest[1]) && take(rest, ","))
        digits += takeWhile(rest, isDigit);
      gist.numbers.push_back(std::min(parseInteger(digits).value_or(tooLarge), tooLarge));
    } else if (const std::string_view word = takeWhile(rest, isLetter); word.empty()) {
      rest.remove_prefix(1);
    } else if (!isOneOf(word, {"x", "by", "ft", "feet", "foot", "sq", "square", "about", "room", "rectangle"})) {
      gist.words += phrase("{} ", word);
    }
  }
  return gist;
}

void checkSides(const Row& row) {
  const bool cave = lowered(row.text).contains("cave");
  const int step = cave ? 5 : 10;
  const int least = !cave ? 10 : row.values.size() == 4 ? 30 : 20;
  const int most = cave ? 400 : 200;
  for (const int side : row.values) {
    if (side < least || side > most || side % step != 0)
      refuse("a side of {} ft cannot be drawn; use {} to {} ft, in steps of {}", withCommas(side), least, most, step);
  }
}

// The model at the size that the numbers give.
Row resized(Row model, const std::vector<int>& numbers) {
  const std::vector<int> before = gistOf(shownText(model)).numbers;
  if (model.values.size() > 1) {
    model.values = numbers;
    checkSides(model);
  } else {
    // "Round, 30 ft across" has an area, which grows with the square of that.
    const bool isArea = before == model.values;
    const auto product = [](const std::vector<int>& sizes) { return std::int64_t{sizes.front()} * sizes.back(); };
    const std::int64_t area = isArea ? numbers[0] : model.values[0] * product(numbers) / product(before);
    if (area < leastArea || area > mostArea)
      refuse("that is {} sq ft; such a room can be {} to {} sq ft", withCommas(area), leastArea, withCommas(mostArea));
    model.values = {static_cast<int>(area)};
  }
  return model;
}

Row resultFor(const Table& original, const std::string& text) {
  const Gist gist = gistOf(text);
  for (const Row& row : original.rows) {
    if (gistOf(shownText(row)) == gist) return row;
  }
  const Row* model = nullptr;
  for (const Row& row : original.rows) {
    const Gist own = gistOf(shownText(row));
    if (!isRoomSize(row) || own.numbers.size() != gist.numbers.size()) continue;
    // A size alone is the plainest room of the table.
    if (own.words == gist.words || (model == nullptr && gist.words.empty() && own.numbers == row.values)) model = &row;
    if (own.words == gist.words) break;
  }
  if (model == nullptr) {
    std::vector<std::string> results;
    for (const Row& row : original.rows) results.push_back(excerpt(shownText(row)));
    refuse("{} is not one of this table's results, which are {}{}", excerpt(text), listed(results),
           std::ranges::any_of(original.rows, isRoomSize) ? ", at any size" : "");
  }
  Row row = resized(*model, gist.numbers);
  if (statesSize(row)) row.text = text;
  return row;
}

void checkDice(const Table& original, const Expression& dice) {
  if (dice == original.dice) return;
  // Procedures read six-sided dice face by face, or take them from the referee's hand.
  if (original.dice.sides == 6) refuse("this table has to be rolled on {}", original.dice.text());
  if (dice.count > 3 || dice.sides > 1000 || dice.digits || dice.modifier != 0)
    refuse("a procedure's table is rolled on up to three plain dice of up to 1,000 sides, not on {}", dice.text());
}

// Otherwise the procedure might roll for ever.
void checkItEnds(const Table& table) {
  int again = 0;
  const Row* example = nullptr;
  for (const Row& row : table.rows) {
    if (row.means != "wandering"_tag && row.means != "again"_tag) continue;
    again += std::max(0, std::min(row.to, table.dice.most()) - std::max(row.from, table.dice.least()) + 1);
    example = &row;
  }
  if (2 * again > table.dice.most() - table.dice.least() + 1)
    refuse("{} is followed by another roll, so it can have at most half of the table", excerpt(example->text));
}

}  // namespace

const Table& procedureTable(std::string_view id) {
  const Table* table = commonTheme().find(tagOf(id));
  if (table == nullptr || table->rows.empty() || id.starts_with("common.") || !id.contains('.'))
    refuse("no procedure has a table {} that can be changed", excerpt(id));
  return *table;
}

Table outlineOf(const Table& original) {
  Table outline{.name = original.name, .dice = original.dice};
  for (const Row& row : original.rows) outline.rows.push_back({row.from, row.to, shownText(row)});
  return outline;
}

Table adjusted(std::string_view id, const Table& copy, const std::vector<int>& lines) {
  const Table& original = procedureTable(id);
  checkDice(original, copy.dice);
  Table table{original.id, original.name.substr(0, original.name.find(" (Tenfoot's own)")) + " (your copy)", copy.dice};
  for (std::size_t at = 0; at < copy.rows.size(); ++at) {
    const Row& typed = copy.rows[at];
    try {
      // Two rows may read alike and mean different things, so one that has not moved keeps its meaning.
      const bool unmoved = at < original.rows.size() && gistOf(shownText(original.rows[at])) == gistOf(typed.text);
      Row& row = table.rows.emplace_back(unmoved ? original.rows[at] : resultFor(original, typed.text));
      row.from = typed.from;
      row.to = typed.to;
    } catch (const Refusal& refusal) {
      refuse("{}: {}",
             lines.empty() ? phrase("{}, row {}", id, rangeText(typed.from, typed.to)) : phrase("line {}", lines[at]),
             refusal.what());
    }
  }
  checkItEnds(table);
  return table;
}

}  // namespace tenfoot
