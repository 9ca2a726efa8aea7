#include "tables/reading/grid.h"

#include "support/limits.h"
#include "support/scan.h"
#include "support/text.h"
#include "tables/reading/keys.h"

namespace tenfoot::reading {

std::size_t Record::filled() const {
  return static_cast<std::size_t>(std::ranges::count_if(cells, [](const std::string& text) { return !text.empty(); }));
}

void Grid::add(Record record) {
  // Titles and wrapped lines are records too.
  if (records.size() >= 4 * limits::tableRows)
    refuse("{} {}: more than the limit of {} rows", unit, record.line, withCommas(limits::tableRows));
  while (!record.cells.empty() && record.cells.back().empty()) record.cells.pop_back();
  if (record.cells.size() > limits::columns)
    refuse("{} {}: more than the limit of {} columns", unit, record.line, limits::columns);
  if (!record.cells.empty()) records.push_back(std::move(record));
}

std::size_t Grid::width() const {
  std::size_t widest = header.size();
  for (const Record& record : records) widest = std::max(widest, record.cells.size());
  return widest;
}

void addGrid(Grids& grids, Grid grid) {
  if (grid.records.empty()) return;
  if (grids.size() >= limits::tables) refuse("it holds more than the limit of {} tables", withCommas(limits::tables));
  grids.push_back(std::move(grid));
}

bool isBlank(std::string_view cell) {
  scan::takeDash(cell);
  return cell.empty();
}

bool isKey(std::string_view cell) { return wholeKey(cell) || isDate(cell); }

bool startsWithKey(const Record& record) {
  const auto first = std::ranges::find_if(record.cells, [](const std::string& text) { return !text.empty(); });
  return first != record.cells.end() && isKey(*first);
}

void addNote(std::vector<std::string>& notes, std::string note) {
  constexpr std::size_t mostNotes = 20;
  if (notes.size() > mostNotes || std::ranges::contains(notes, note)) return;
  notes.push_back(notes.size() == mostNotes ? "There is more of the same, which the preview shows." : std::move(note));
}

}  // namespace tenfoot::reading
