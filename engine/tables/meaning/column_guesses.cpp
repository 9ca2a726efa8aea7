#include "support/scan.h"
#include "support/text.h"
#include "tables/columns.h"
#include "tables/meaning/decision.h"
#include "tables/reading/keys.h"

namespace tenfoot {
namespace {

using scan::isOneOf;

// What a column's cells are like.
struct Sample {
  int filled = 0;
  std::vector<reading::Key> keys;
  // Those and dates, which may once have been rolls.
  int rolls = 0;
  int weights = 0;
  // Cells that are the same as the one above.
  int repeats = 0;

  bool isFigures() const { return filled > 0 && 2 * rolls >= filled; }
  bool mostlyRepeats() const { return repeats > 0 && 2 * repeats >= filled - 1; }
  bool hasRanges() const {
    return std::ranges::any_of(keys, [](const reading::Key& key) { return key.from() != key.to() || key.padded; });
  }
  // In how many of its steps down the page it does so.
  int steps(bool (*does)(const reading::Key& above, const reading::Key& below)) const {
    int count = 0;
    for (std::size_t at = 1; at < keys.size(); ++at) count += does(keys[at - 1], keys[at]) ? 1 : 0;
    return count;
  }
  // Mostly, each begins where the one above ends.
  bool followsOn() const {
    const int following = steps([](const auto& above, const auto& below) { return below.from() == above.to() + 1; });
    return isFigures() && !keys.empty() && 3LL * following >= 2 * (std::ssize(keys) - 1);
  }
  int restarts() const {
    return steps([](const auto& above, const auto& below) { return below.from() < above.from(); });
  }
};

class ColumnGuesser {
 public:
  ColumnGuesser(const reading::Grid& grid, const Decision& decision)
      : guess_{.headers = decision.headers}, samples_(decision.headers.size()) {
    for (std::size_t at = 0; at < grid.records.size(); ++at) {
      const std::vector<std::string>& cells = grid.records[at].cells;
      for (std::size_t column = 0; decision.rows[at] == RowUse::Result && column < cells.size(); ++column) {
        if (reading::isBlank(cells[column])) continue;
        Sample& sample = samples_[column];
        ++sample.filled;
        sample.repeats += at > 0 && grid.records[at - 1].cell(column) == cells[column] ? 1 : 0;
        sample.rolls += reading::isKey(cells[column]) ? 1 : 0;
        sample.weights += weightIn(cells[column]) ? 1 : 0;
        if (auto key = reading::wholeKey(cells[column])) sample.keys.push_back(std::move(*key));
      }
    }
    byLevel_ = lowered(decision.title.name + joined(decision.headers, " ")).contains("level");
  }

  std::vector<ColumnUse> guess() {
    for (std::size_t column = 0; column < samples_.size(); ++column) guess_.columns.push_back(byItself(column));
    settleWeights();
    settleHeaded(ColumnUse::Amount, !has(ColumnUse::Result));
    settleHeaded(ColumnUse::Level, has(ColumnUse::Result));
    settleHeaded(ColumnUse::SecondRoll, false);
    for (const GridPart part : guess_.parts()) settleResults(part);
    return std::move(guess_.columns);
  }

 private:
  std::vector<std::size_t> all(ColumnUse use) const { return guess_.columnsUsedAs(use, {0, guess_.columns.size()}); }
  bool has(ColumnUse use) const { return std::ranges::contains(guess_.columns, use); }

  bool endsRangeBefore(std::size_t column) const {
    if (column == 0 || guess_.columns[column - 1] != ColumnUse::Roll || samples_[column - 1].hasRanges()) return false;
    const std::vector<reading::Key>& starts = samples_[column - 1].keys;
    const std::vector<reading::Key>& ends = samples_[column].keys;
    for (std::size_t at = 1; at < starts.size() && starts.size() == ends.size(); ++at) {
      if (starts[at].from() != ends[at - 1].to() + 1) return false;
    }
    const bool isFull = samples_[column].filled == std::ranges::max(samples_, {}, &Sample::filled).filled;
    return starts.size() == ends.size() && starts.size() > 1 && isFull && guess_.headers[column].empty();
  }

  bool holdsRolls(std::size_t column, const std::string& name, bool namesDice) const {
    const Sample& sample = samples_[column];
    const std::string& header = guess_.headers[column];
    const bool isFirst = std::ranges::all_of(guess_.columns, [](ColumnUse use) { return use == ColumnUse::Ignored; });
    if (!header.empty() && isOneOf(name, {"", "range", "rolls", "d", "from", "min", "low"}))
      return sample.isFigures() || (isFirst && sample.rolls > 0) || header == "Roll";
    if (!sample.isFigures()) return false;
    if (namesDice) return true;
    if (const std::string_view field = fieldFor(header); !field.empty()) return isFirst && field == "number";
    const bool startsDice = !sample.keys.empty() && (sample.keys[0].from() <= 1 || has(ColumnUse::Roll));
    if (namesWeight(name)) return sample.followsOn() && sample.hasRanges() && startsDice;
    // Side by side with another, or to the right of its results.
    if (!isFirst)
      return sample.followsOn() && startsDice &&
             (sample.hasRanges() || sample.keys.size() > (samples_.size() > 2 && header.empty() ? 1 : 2));
    const bool fallsOften = 2LL * sample.restarts() >= std::ssize(sample.keys);
    return samples_.size() > 1 && (sample.hasRanges() || !fallsOften || !header.empty() || coversDie(sample));
  }

  static bool coversDie(const Sample& sample) {
    std::vector<bool> seen(sample.keys.size() + 1);
    for (const reading::Key& key : sample.keys) {
      if (key.from() < 1 || key.from() >= std::ssize(seen) || seen[key.from()]) return false;
      seen[key.from()] = true;
    }
    return true;
  }

  static bool namesWeight(std::string_view name) {
    return isOneOf(name,
                   {"weight", "weighting", "frequency", "chance", "probability", "odds", "percent", "likelihood"});
  }

  ColumnUse byItself(std::size_t column) const {
    const Sample& sample = samples_[column];
    const std::string& header = guess_.headers[column];
    const reading::Title title = reading::readTitle(header);
    const std::string name = lowered(title.name);
    if (sample.filled == 0) return ColumnUse::Ignored;
    if (has(ColumnUse::Roll) && sample.isFigures() && (isOneOf(name, {"to", "max", "high"}) || endsRangeBefore(column)))
      return ColumnUse::To;
    if (header == "%" && !sample.followsOn()) return ColumnUse::Weight;
    if (holdsRolls(column, name, title.dice.has_value())) return ColumnUse::Roll;
    if (namesWeight(name) && 2 * sample.weights > sample.filled) return ColumnUse::Weight;
    if (levelNamedIn(header)) return ColumnUse::Level;
    if (has(ColumnUse::Roll) && reading::wholeKey(header)) return byLevel_ ? ColumnUse::Level : ColumnUse::SecondRoll;
    if (isCoin(header)) return ColumnUse::Amount;
    if (header.empty() && sample.weights == sample.filled && samples_.size() == 2 && !has(ColumnUse::Roll) &&
        samples_[1 - column].weights == 0)
      return ColumnUse::Weight;
    return sample.isFigures() && !namesOnlyTheText(header) ? ColumnUse::Field : ColumnUse::Result;
  }

  // Beside rolls, a weight is in pounds.
  void settleWeights() {
    const std::vector<std::size_t> weights = all(ColumnUse::Weight);
    for (const std::size_t column : weights) {
      if (has(ColumnUse::Roll) || column != weights.front()) guess_.columns[column] = ColumnUse::Field;
    }
  }

  // One such column alone is an ordinary one.
  void settleHeaded(ColumnUse use, bool mayBeAlone) {
    const std::vector<std::size_t> columns = all(use);
    if (columns.size() != 1 || mayBeAlone) return;
    guess_.columns[columns[0]] = use == ColumnUse::Amount ? ColumnUse::Field : ColumnUse::Result;
  }

  bool sortsRows(std::size_t column) const {
    const auto restarts = [&](std::size_t roll) { return samples_[roll].restarts() > 0; };
    const bool isTerrain = isTerrainHeader(guess_.headers[column]) || (column == 0 && samples_[0].mostlyRepeats());
    return isTerrain ? has(ColumnUse::Weight) || std::ranges::any_of(all(ColumnUse::Roll), restarts)
                     : column == 0 && std::ranges::any_of(all(ColumnUse::Roll), restarts);
  }

  // Of its columns of words, one is the result, unless each is for another place or has dice of its own.
  void settleResults(GridPart part) {
    std::vector<std::size_t> words = guess_.columnsUsedAs(ColumnUse::Result, part);
    const auto holds = [&](ColumnUse use) { return !guess_.columnsUsedAs(use, part).empty(); };
    if (words.empty() && !holds(ColumnUse::Level) && !holds(ColumnUse::SecondRoll) && !holds(ColumnUse::Amount)) {
      const std::vector<std::size_t> figures = guess_.columnsUsedAs(ColumnUse::Field, part);
      if (!figures.empty()) guess_.columns[figures[0]] = ColumnUse::Result;
    }
    if (const auto sorter = std::ranges::find_if(words, [&](std::size_t column) { return sortsRows(column); });
        words.size() > 1 && sorter != words.end()) {
      guess_.columns[*sorter] = ColumnUse::Terrain;
      words.erase(sorter);
    }
    const auto standsApart = [&](std::size_t column) {
      return namesPlace(guess_.headers[column]) || reading::readTitle(guess_.headers[column]).dice;
    };
    if (words.size() < 2 ||
        std::ranges::count_if(words, standsApart) >= std::max<std::ptrdiff_t>(2, std::ssize(words) / 2))
      return;
    const auto rank = [&](std::size_t column) {
      const std::string& header = guess_.headers[column];
      const bool describes =
          isOneOf(fieldFor(header), {"hd", "ac", "attacks", "move", "alignment", "size", "number", "value"});
      return namesOnlyTheText(header)                                                   ? 0
             : describes || isTerrainHeader(header) || samples_[column].mostlyRepeats() ? 2
                                                                                        : 1;
    };
    const std::size_t result = std::ranges::min(words, {}, rank);
    for (const std::size_t column : words)
      guess_.columns[column] = column == result ? ColumnUse::Result : ColumnUse::Field;
  }

  static bool namesPlace(std::string_view header) {
    const std::string lower = lowered(header);
    return std::ranges::any_of(
        split("arctic barren cave city clear coast day desert forest grass hill jungle lake marsh mountain night ocean "
              "plain river road rough ruin sea settled swamp town tundra underground urban wood",
              ' '),
        [&](std::string_view place) { return lower.starts_with(place); });
  }

  Decision guess_;
  std::vector<Sample> samples_;
  bool byLevel_ = false;
};

}  // namespace

std::vector<ColumnUse> guessColumns(const reading::Grid& grid, const Decision& decision) {
  return ColumnGuesser(grid, decision).guess();
}

}  // namespace tenfoot
