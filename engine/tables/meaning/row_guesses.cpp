#include <ranges>

#include "support/scan.h"
#include "support/text.h"
#include "tables/columns.h"
#include "tables/meaning/decision.h"
#include "tables/reading/keys.h"

namespace tenfoot {
namespace {

using reading::isBlank;
using reading::isKey;
using reading::wholeKey;
using Records = std::span<const reading::Record>;

// The first column that mostly holds numbers, below the first record.
std::optional<std::size_t> columnOfFigures(const reading::Grid& grid) {
  for (std::size_t column = 0, width = grid.width(); column < width; ++column) {
    int balance = 0;
    for (const reading::Record& record : Records(grid.records).subspan(grid.records.size() > 1 ? 1 : 0)) {
      if (record.filled() > 1 && !isBlank(record.cell(column))) balance += isKey(record.cell(column)) ? 2 : -1;
    }
    if (balance > 0) return column;
  }
  return std::nullopt;
}

// From its second cell on, it counts up from 1.
bool countsAcross(const reading::Record& record) {
  int next = 1;
  for (const std::string& cell : std::span(record.cells).subspan(1)) {
    const auto key = wholeKey(cell);
    if (!key || key->from() != next) return false;
    next = key->to() + 1;
  }
  return record.cells.size() > 2;
}

bool givesUnits(const reading::Record& record) {
  return std::ranges::all_of(record.cells, [](const std::string& cell) { return cell.empty() || isUnit(cell); });
}

bool isUsualHeader(std::string_view cell) {
  return isHeaderWord(cell) || isTerrainHeader(cell) ||
         scan::isOneOf(lowered(cell), {"monster", "creature", "encounter", "type", "notes", "treasure", "event"});
}

reading::Grid upright(const reading::Grid& grid) {
  reading::Grid turned{.title = grid.title, .section = grid.section, .anchor = grid.anchor, .unit = "column"};
  turned.notes.emplace_back("It runs across the page, so each column is read as a row.");
  for (std::size_t column = 0, width = grid.width(); column < width; ++column) {
    reading::Record record{static_cast<int>(column) + 1};
    for (const reading::Record& row : grid.records) record.cells.emplace_back(row.cell(column));
    turned.add(std::move(record));
  }
  return turned;
}

bool runsAcross(const reading::Grid& grid) {
  const reading::Record& first = grid.records.front();
  if (grid.records.size() == 1) return !first.isHeading && first.cells.size() > 2 && !isKey(first.cell(0));
  const auto start = wholeKey(first.cell(0));
  reading::Record rolls = first;
  if (start && start->from() == 1) rolls.cells.insert(rolls.cells.begin(), "");
  return countsAcross(rolls) && grid.records.size() <= limits::columns &&
         std::ranges::none_of(Records(grid.records).subspan(1), reading::startsWithKey);
}

// Where, among the records without a roll that end before this one, the next table's heading begins.
std::size_t headingStart(Records records, std::size_t first, std::size_t end) {
  std::size_t start = end - 1;
  if (start > first && records[start].filled() > 1 && records[start - 1].filled() == 1) --start;
  return start;
}

}  // namespace

reading::Grids tablesWithin(reading::Grid grid) {
  reading::Grids tables;
  if (grid.header.empty() && runsAcross(grid)) grid = upright(grid);
  const Records records = grid.records;
  std::vector<std::size_t> starts{0};
  std::optional<reading::Key> opening;
  for (std::size_t at = 0, loose = 0; grid.header.empty() && at < records.size(); ++at) {
    const auto key = wholeKey(records[at].cell(0));
    if (!key) continue;
    if (opening && loose < at && key->from() <= opening->from() && key->to() != 0) {
      starts.push_back(headingStart(records, loose, at));
      opening.reset();
    }
    if (!opening) opening = key;
    loose = at + 1;
  }
  std::vector<reading::Record> all = std::exchange(grid.records, {});
  starts.push_back(all.size());
  for (std::size_t part = 0; part + 1 < starts.size(); ++part) {
    for (std::size_t at = starts[part]; at < starts[part + 1]; ++at) grid.records.push_back(std::move(all[at]));
    addGrid(tables, std::exchange(grid, {.section = grid.title.name, .unit = grid.unit, .joiner = grid.joiner}));
  }
  return tables;
}

std::vector<RowUse> guessHeading(const reading::Grid& grid) {
  std::vector<RowUse> rows(grid.records.size(), RowUse::Result);
  if (!grid.header.empty()) return rows;
  const std::size_t width = grid.width();
  const auto figures = columnOfFigures(grid);
  bool hasHeader = false;
  for (std::size_t at = 0; at < rows.size() && !isKey(grid.records[at].cell(0)); ++at) {
    const reading::Record& record = grid.records[at];
    const std::string_view figure = figures ? record.cell(*figures) : "";
    const bool hasRows = at + 1 < rows.size();
    const bool isHeader =
        hasHeader ? record.isHeading || givesUnits(record) || (!isBlank(figure) && isHeaderWord(figure) && figures == 0)
                  : record.isHeading || (!isBlank(figure) && !isKey(figure) && hasRows) || countsAcross(record) ||
                        (std::ranges::any_of(record.cells, isUsualHeader) && !isKey(figure) && (figures || width > 1) &&
                         hasRows);
    const bool standsAlone = record.filled() == 1 && width > 1 && !givesUnits(record);
    const bool isTitle = standsAlone && !hasHeader && hasRows && (figures || record.isHeading || at < 2) &&
                         (!record.cell(0).empty() || figures != 0);
    if (!isHeader && !isTitle) break;
    rows[at] = isTitle ? RowUse::Title : RowUse::Header;
    hasHeader = !isTitle;
  }
  return rows;
}

RowUse guessRow(const reading::Grid& grid, const Decision& decision, std::size_t at) {
  const reading::Record& record = grid.records[at];
  if (grid.header.empty() && record.cells == decision.headers) return RowUse::Ignored;
  const GridPart whole{0, decision.columns.size()};
  const std::vector<std::size_t> rolls = decision.columnsUsedAs(ColumnUse::Roll, whole);
  const auto any = [&](bool (*test)(std::string_view)) {
    return std::ranges::any_of(rolls, [&](std::size_t column) { return test(record.cell(column)); });
  };
  if (rolls.empty()) return std::ranges::all_of(record.cells, isBlank) ? RowUse::Ignored : RowUse::Result;
  // A roll that is only mistyped is a fault, and not a reason to lose the row.
  const auto startsAsRoll = [](std::string_view cell) { return scan::isDigit(scan::letterAt(cell)); };
  if (any(isKey) || (any(startsAsRoll) && record.filled() > 1)) return RowUse::Result;
  const bool followsRow =
      at > 0 && (decision.rows[at - 1] == RowUse::Result || decision.rows[at - 1] == RowUse::Continued);
  if (!followsRow || rolls.size() > 1 || any([](std::string_view cell) { return !cell.empty(); }))
    return RowUse::Ignored;
  constexpr int longestRow = 20;
  // Below the last row, a line that starts afresh is a footnote.
  const bool isLast =
      std::ranges::none_of(Records(grid.records).subspan(at) | std::views::take(longestRow), reading::startsWithKey);
  const std::string_view words = record.cells.back();
  const std::string_view label = words.substr(0, words.find(':'));
  const bool isFootnote = words.starts_with('*') || (label.size() < words.size() && !label.contains(' '));
  return isLast && isFootnote ? RowUse::Ignored : RowUse::Continued;
}

}  // namespace tenfoot
