#include "support/limits.h"
#include "support/text.h"
#include "tables/reading/grid.h"
#include "tables/reading/inline_text.h"
#include "tables/reading/kinds.h"
#include "tables/scan.h"

namespace tenfoot::reading {
namespace {

using namespace scan;

// Enough to tell the separator by.
constexpr std::size_t recordsSampled = 60;

class CsvScanner {
 public:
  CsvScanner(std::string_view text, char separator) : rest_(text), separator_(separator) {}

  // The next record that holds anything.
  std::optional<Record> next() {
    while (!rest_.empty()) {
      if (rest_[0] == '\n') {
        take(rest_, "\n");
        ++line_;
        continue;
      }
      Record record{line_};
      quotesAll_ = rest_[0] == '"';
      do {
        std::string cell = takeCell();
        if (!cell.empty() || record.cells.size() < limits::columns) record.cells.push_back(std::move(cell));
      } while (take(rest_, {&separator_, 1}));
      if (record.filled() > 0 && !record.cells[0].starts_with("sep=")) return record;
    }
    return std::nullopt;
  }

  // Whether a separator has stood as one does in prose: outside quotes, with a space after it.
  bool sawProse() const { return sawProse_; }

 private:
  bool endsCell(std::string_view text) const { return text.empty() || text[0] == '\n' || text[0] == separator_; }

  std::optional<std::string> takeQuoted() {
    std::string_view rest = rest_;
    takeSpaces(rest);
    if (!take(rest, "\"")) return std::nullopt;
    std::string cell;
    do {
      const std::size_t quote = rest.find('"');
      if (quote == std::string_view::npos) return std::nullopt;
      cell += rest.substr(0, quote + 1);
      rest.remove_prefix(quote + 1);
    } while (take(rest, "\""));
    cell.pop_back();
    takeSpaces(rest);
    // Between tabs a spreadsheet quotes only what it must, so other quotes are the writer's own.
    const bool speech = separator_ == '\t' && !quotesAll_ && cell.find_first_of("\"\t\n,") == std::string::npos;
    if (!endsCell(rest) || speech) return std::nullopt;
    line_ += static_cast<int>(std::ranges::count(cell, '\n'));
    rest_ = rest;
    return cell;
  }

  std::string takeCell() {
    std::optional<std::string> cell = takeQuoted();
    if (!cell) {
      const std::array ends{separator_, '\n'};
      cell = rest_.substr(0, rest_.find_first_of({ends.data(), ends.size()}));
      sawProse_ = sawProse_ || cell->starts_with(' ');
      rest_.remove_prefix(cell->size());
    }
    // The apostrophe that keeps a spreadsheet from seeing a formula or a date.
    const char guarded = letterAt(*cell) == '\'' ? letterAt(*cell, 1) : '\0';
    const bool guard = std::string_view("=+-@'").contains(guarded) || (isDigit(guarded) && !cell->contains(' '));
    return wordsOf(std::string_view(*cell).substr(guard ? 1 : 0), Dialect::Plain);
  }

  std::string_view rest_;
  char separator_;
  int line_ = 1;
  bool quotesAll_ = false;
  bool sawProse_ = false;
};

bool isKeyed(const Record& record) { return record.filled() > 1 && rollColumnOf(record); }
bool isHeader(const Record& record) {
  return record.filled() > 1 && !rollColumnOf(record) && std::ranges::any_of(record.cells, isHeaderWord);
}

// "1,2 Rats" and then "3,4 Bats" lists two rolls, and is not CSV.
bool listsRolls(const Record& record, const Record& next) {
  std::string_view second = record.cell(1);
  const auto own = parseInteger(record.cell(0));
  const auto listed = parseInteger(takeWhile(second, isDigit));
  const auto following = parseInteger(next.cell(0).substr(0, next.cell(0).find_first_not_of("0123456789")));
  return own && listed == *own + 1 && !second.empty() && following == *listed + 1;
}

enum class Layout : std::uint8_t { None, Keyed, Headed, Bare };

Layout layoutOf(std::string_view text, char separator) {
  CsvScanner scanner(text, separator);
  std::vector<Record> sample;
  for (auto record = scanner.next(); record && sample.size() < recordsSampled; record = scanner.next())
    sample.push_back(std::move(*record));
  for (std::size_t at = 1; separator == ',' && at < sample.size(); ++at) {
    if (listsRolls(sample[at - 1], sample[at])) return Layout::None;
  }

  const auto firstKeyed = std::ranges::find_if(sample, isKeyed);
  const auto keyed = std::ranges::count_if(sample, isKeyed);
  const auto loose =
      std::count_if(firstKeyed, sample.end(), [](const Record& record) { return record.cells.size() == 1; });
  const bool wide =
      std::ranges::any_of(sample, [](const Record& record) { return record.filled() > 2 && isKeyed(record); });
  // Lines without a tab, among those with one, are wrapped or typed another way: plain text allows for both.
  const bool mixed = (separator == '\t' || separator == '|') && !wide && loose > 0;
  const bool rowsBefore = std::any_of(sample.begin(), firstKeyed, [](const Record& record) {
    std::string_view start = record.cell(0);
    return record.cells.size() == 1 && takeKey(start);
  });
  if (mixed || rowsBefore) return Layout::None;
  if (keyed > 0 && 2 * keyed >= sample.end() - firstKeyed && 4 * keyed >= std::ssize(sample)) return Layout::Keyed;

  const auto first = std::ranges::find_if(sample, [](const Record& record) { return record.filled() > 1; });
  if (sample.end() - first < 2 || first - sample.begin() > 3) return Layout::None;
  const bool even = std::all_of(first, sample.end(),
                                [&](const Record& record) { return record.cells.size() == first->cells.size(); });
  if (isHeader(*first) && (even || std::ranges::all_of(first->cells, isHeaderWord))) return Layout::Headed;
  return even && first == sample.begin() && !scanner.sawProse() ? Layout::Bare : Layout::None;
}

std::string wholeLine(const Record& record) { return joined(record.cells, " "); }

// Records above the rows: titles, and then perhaps a header.
void takeHeading(Grid& grid, std::vector<Record>& above) {
  if (!above.empty() && above.back().filled() > 1) {
    grid.header = std::move(above.back());
    above.pop_back();
  }
  for (const Record& record : above) {
    Title title = readTitle(wholeLine(record));
    if (grid.title.name.empty()) grid.title.name = std::move(title.name);
    if (title.dice) grid.title.dice = std::move(title.dice);
  }
  above.clear();
}

Drafts readKeyedCsv(CsvScanner scanner, std::string_view joiner) {
  Drafts drafts;
  Grid grid{.joiner = joiner};
  std::vector<Record> loose;
  const auto startsAgain = [&](const Record& record) {
    const auto keyIn = [](const Record& row) { return wholeKey(row.cell(rollColumnOf(row).value_or(0))); };
    const auto first = keyIn(grid.records.front());
    const auto key = keyIn(record);
    return (first && key && key->from() <= first->from()) ||
           (isHeader(loose.back()) && loose.back().cells != grid.header.cells);
  };
  while (auto record = scanner.next()) {
    if (grid.records.size() + loose.size() > 2 * limits::tableRows) break;
    if (!rollColumnOf(*record)) {
      loose.push_back(std::move(*record));
      continue;
    }
    if (!grid.records.empty() && !loose.empty() && startsAgain(*record))
      addDraft(drafts, readGrid(std::exchange(grid, {.joiner = joiner})));
    if (grid.records.empty()) takeHeading(grid, loose);
    // A header may be repeated at the top of each page. Anything else among the rows is a row.
    for (Record& stray : std::exchange(loose, {})) {
      if (stray.cells != grid.header.cells) grid.records.push_back(std::move(stray));
    }
    grid.records.push_back(std::move(*record));
  }
  const bool footnotes =
      loose.size() < recordsSampled &&
      std::ranges::all_of(loose, [](const Record& record) { return record.filled() == 1 && !record.cell(0).empty(); });
  if (!footnotes) std::ranges::move(std::exchange(loose, {}), std::back_inserter(grid.records));
  Draft last = readGrid(grid);
  for (const Record& record : loose) last.notes.push_back(phrase("Line {} has no roll, and is left out.", record.line));
  addDraft(drafts, std::move(last));
  return drafts;
}

Drafts readUnkeyedCsv(CsvScanner scanner, std::string_view joiner, Layout layout) {
  Grid grid{.joiner = joiner};
  std::vector<Record> above;
  for (auto record = scanner.next(); record && grid.records.size() <= limits::tableRows; record = scanner.next()) {
    const bool inHeading = layout == Layout::Headed && (above.empty() || above.back().filled() < 2);
    (inHeading ? above : grid.records).push_back(std::move(*record));
  }
  takeHeading(grid, above);
  Drafts drafts;
  addDraft(drafts, readGrid(grid));
  return drafts;
}

}  // namespace

Drafts readCsv(std::string_view text) {
  for (const Layout wanted : {Layout::Keyed, Layout::Headed, Layout::Bare}) {
    for (const char separator : {'\t', ';', '|', ','}) {
      if (!text.contains(separator) || layoutOf(text, separator) != wanted) continue;
      const CsvScanner scanner(text, separator);
      const std::string_view joiner = separator == ',' ? ", " : "; ";
      return wanted == Layout::Keyed ? readKeyedCsv(scanner, joiner) : readUnkeyedCsv(scanner, joiner, wanted);
    }
  }
  return {};
}

}  // namespace tenfoot::reading
