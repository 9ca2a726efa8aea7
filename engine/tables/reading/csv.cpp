#include "support/limits.h"
#include "support/scan.h"
#include "support/text.h"
#include "tables/columns.h"
#include "tables/reading/formats.h"
#include "tables/reading/inline_text.h"
#include "tables/reading/keys.h"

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
      const bool isRule = std::ranges::all_of(
          record.cells, [](const std::string& cell) { return cell.find_first_not_of("-:") == std::string::npos; });
      if (!isRule && !record.cells[0].starts_with("sep=")) return record;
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

bool isKeyed(const Record& record) { return record.filled() > 1 && startsWithKey(record); }
bool isHeader(const Record& record) {
  return record.filled() > 1 && !startsWithKey(record) && std::ranges::any_of(record.cells, isHeaderWord);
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
  if (sample.size() == 1 && sample[0].filled() > 2 && !scanner.sawProse()) return Layout::Bare;
  if (sample.end() - first < 2 || first - sample.begin() > 3) return Layout::None;
  const bool even = std::all_of(first, sample.end(),
                                [&](const Record& record) { return record.cells.size() == first->cells.size(); });
  if (isHeader(*first) && (even || std::ranges::all_of(first->cells, isHeaderWord))) return Layout::Headed;
  const bool isProse = scanner.sawProse() && (separator == ',' || separator == ';');
  return even && (first == sample.begin() || separator == '\t') && !isProse ? Layout::Bare : Layout::None;
}

Grids gridOf(std::string_view text, char separator) {
  Grid grid{.joiner = separator == ',' ? ", " : "; "};
  CsvScanner scanner(text, separator);
  while (auto record = scanner.next()) grid.add(std::move(*record));
  Grids grids;
  addGrid(grids, std::move(grid));
  return grids;
}

}  // namespace

Grids readCsv(std::string_view text, char separator) {
  if (separator != '\0') return gridOf(text, separator);
  for (const Layout wanted : {Layout::Keyed, Layout::Headed, Layout::Bare}) {
    for (const char likely : {'\t', ';', '|', ','}) {
      if (text.contains(likely) && layoutOf(text, likely) == wanted) return gridOf(text, likely);
    }
  }
  return {};
}

}  // namespace tenfoot::reading
