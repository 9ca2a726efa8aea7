#include "tables/meaning/decision.h"

#include "support/scan.h"
#include "support/text.h"
#include "tables/columns.h"
#include "tables/reading/keys.h"

namespace tenfoot {
namespace {

using reading::Grid;

template <typename Use>
[[noreturn]] void refuseUse(std::string_view what, std::string_view given, std::string_view besides = "") {
  const Names names = namesOf(Use{});
  refuse("{} cannot be {}; choose {}{}", what, excerpt(given), besides,
         listed(std::vector<std::string>(names.begin(), names.end()), "or"));
}

// A later header takes an earlier one's place, unless it only gives the units.
void takeHeading(const Grid& grid, Decision& decision) {
  decision.title = grid.title;
  decision.headers = grid.header;
  decision.headers.resize(grid.width());
  for (std::size_t at = 0; at < grid.records.size(); ++at) {
    const reading::Record& record = grid.records[at];
    if (decision.rows[at] == RowUse::Title) {
      reading::Title title = reading::readTitle(joined(record.cells, " "));
      if (!title.name.empty() && (at == 0 || decision.title.name.empty())) decision.title.name = std::move(title.name);
      if (title.dice) decision.title.dice = std::move(title.dice);
    }
    for (std::size_t column = 0; decision.rows[at] == RowUse::Header && column < record.cells.size(); ++column) {
      std::string& header = decision.headers[column];
      const std::string& cell = record.cells[column];
      if (!cell.empty()) header = isUnit(cell) && !header.empty() ? phrase("{} ({})", header, cell) : cell;
    }
  }
}

std::size_t recordOn(const Grid& grid, int line) {
  const auto found = std::ranges::find(grid.records, line, &reading::Record::line);
  if (found == grid.records.end()) refuse("the table has no {} {}", grid.unit, line);
  return static_cast<std::size_t>(found - grid.records.begin());
}

void correctColumns(Decision& decision, const std::vector<Correction>& corrections) {
  for (const Correction& correction : corrections) {
    if (correction.column == 0) continue;
    if (std::cmp_greater(correction.column, decision.columns.size()))
      refuse("the table has no column {}", correction.column);
    const auto use = named<ColumnUse>(correction.as);
    if (!use) refuseUse<ColumnUse>("a column", correction.as);
    decision.columns[correction.column - 1] = *use;
  }
}

void correctRolls(Grid& grid, const Decision& decision, const std::vector<Correction>& corrections) {
  for (const Correction& correction : corrections) {
    if (correction.line == 0 || named<RowUse>(correction.as)) continue;
    const auto rolls = decision.columnsUsedAs(ColumnUse::Roll, {0, decision.columns.size()});
    if (rolls.empty()) refuse("the table has no column of rolls, so {} {} can have none", grid.unit, correction.line);
    std::vector<std::string>& cells = grid.records[recordOn(grid, correction.line)].cells;
    cells.resize(decision.columns.size());
    cells[rolls[0]] = correction.as;
    if (rolls[0] + 1 < cells.size() && decision.columns[rolls[0] + 1] == ColumnUse::To) cells[rolls[0] + 1].clear();
  }
}

void correctWhole(Decision& decision, const Correction& correction) {
  decision.mend = correction.mend.value_or(decision.mend);
  if (correction.line != 0 || correction.column != 0 || correction.as.empty()) return;
  if (!scan::isOneOf(correction.as, {"table", "ignored"}))
    refuse("a table cannot be {}; choose table or ignored", excerpt(correction.as));
  decision.isIgnored = correction.as == "ignored";
}

void noteColumns(const Grid& grid, Decision& decision) {
  const auto note = [&](ColumnUse use, std::string_view one, std::string_view several, auto&& isNotable) {
    std::vector<std::string> columns;
    for (const std::size_t column : decision.columnsUsedAs(use, {0, decision.columns.size()})) {
      if (isNotable(column)) columns.push_back(decision.columnWording(column));
    }
    const std::string_view words = columns.size() == 1 ? one : several;
    if (!columns.empty() && !words.empty())
      decision.notes.push_back(phrase("{} {}.", capitalised(listed(columns)), words));
  };
  const auto always = [](std::size_t) { return true; };
  const auto isGuessed = [&](std::size_t column) {
    return std::ranges::any_of(grid.records, [&](const reading::Record& row) { return !row.cell(column).empty(); }) &&
           (grid.header.empty() || !isHeaderWord(decision.headers[column]));
  };
  note(ColumnUse::Roll, "is read as the rolls", "are read as rolls",
       [&](std::size_t column) { return column > 0 && !isHeaderWord(decision.headers[column]); });
  note(ColumnUse::Weight, "is read as each row's share of the odds", "are read as shares of the odds", isGuessed);
  note(ColumnUse::Result, "", "are read as results of their own", always);
  note(ColumnUse::Level, "gives the results from that level down", "give the results for those levels", always);
  note(ColumnUse::Terrain, "sorts the rows into tables", "sort the rows into tables", always);
  note(ColumnUse::SecondRoll, "is chosen by a second roll", "are chosen by a second roll, not by level", always);
  note(ColumnUse::Amount, "is read as an amount", "are read as amounts", always);
  note(ColumnUse::Field, "goes with the result, and is not rolled apart",
       "go with the result, and are not rolled apart",
       [&](std::size_t column) { return fieldFor(decision.headers[column]).empty(); });
  note(ColumnUse::Ignored, "is left out", "are left out", isGuessed);
}

void noteRows(const Grid& grid, Decision& decision) {
  for (std::size_t at = 0; at < grid.records.size(); ++at) {
    const reading::Record& record = grid.records[at];
    std::vector<std::string> words = record.cells;
    std::erase_if(words, reading::isBlank);
    const std::string place = phrase("{} {}", capitalised(grid.unit), record.line);
    if (decision.rows[at] == RowUse::Continued)
      reading::addNote(decision.notes, place + " is read as part of the row above.");
    if (decision.rows[at] == RowUse::Ignored && !words.empty() && record.cells != decision.headers)
      reading::addNote(decision.notes, phrase("{}, {}, is left out.", place, excerpt(joined(words, " "))));
  }
}

bool givesResults(ColumnUse use) {
  return use == ColumnUse::Result || use == ColumnUse::Level || use == ColumnUse::SecondRoll;
}

}  // namespace

void Correction::declare(JsonFields& fields) {
  if (fields.source() != nullptr)
    fields.source()->allowOnly({"table", "column", "line", "as", "dice", "mend", "separator"});
  fields.unless(1, "table", table, {1, limits::tables});
  fields.optional("column", column, {1, limits::columns});
  fields.optional("line", line, fromOne);
  fields.optional("as", as, anyName);
  fields.optional("dice", dice, anyName);
  fields.optional("mend", mend);
  fields.optional("separator", separator, anyName);
}

std::vector<GridPart> Decision::parts() const {
  const auto isWhole = [&](std::size_t first, std::size_t end) {
    const auto uses = std::span(columns).subspan(first, end - first);
    return std::ranges::contains(uses, ColumnUse::Roll) && std::ranges::any_of(uses, givesResults);
  };
  const auto lead =
      std::ranges::find_if(columns, [](ColumnUse use) { return use == ColumnUse::Roll || givesResults(use); });
  std::vector<GridPart> found{{0, columns.size()}};
  for (std::size_t column = 1; lead != columns.end() && column < columns.size(); ++column) {
    if (columns[column] != *lead || !isWhole(found.back().first, column) || !isWhole(column, columns.size())) continue;
    found.back().end = column;
    found.push_back({column, columns.size()});
  }
  return found;
}

std::vector<std::size_t> Decision::columnsUsedAs(ColumnUse use, GridPart part) const {
  std::vector<std::size_t> found;
  for (std::size_t column = part.first; column < part.end; ++column) {
    if (columns[column] == use) found.push_back(column);
  }
  return found;
}

std::string Decision::columnWording(std::size_t column) const {
  return headers[column].empty() ? phrase("column {}", column + 1) : excerpt(headers[column]);
}

Decision decide(Grid& grid, const std::vector<Correction>& corrections) {
  Decision decision{.rows = guessHeading(grid),
                    .mend = grid.isFoundrys ? Mend::Both : Mend::None,
                    .isIgnored = grid.isAside,
                    .notes = grid.notes};
  std::vector<bool> isTold(grid.records.size());
  for (const Correction& correction : corrections) {
    correctWhole(decision, correction);
    if (correction.line == 0) continue;
    const auto use = named<RowUse>(correction.as);
    if (!use && !reading::wholeKey(correction.as)) refuseUse<RowUse>("a row", correction.as, "a roll such as 3-5, or ");
    const std::size_t record = recordOn(grid, correction.line);
    decision.rows[record] = use.value_or(RowUse::Result);
    isTold[record] = true;
  }
  takeHeading(grid, decision);
  decision.columns = guessColumns(grid, decision);
  correctColumns(decision, corrections);
  correctRolls(grid, decision, corrections);
  for (std::size_t record = 0; record < grid.records.size(); ++record) {
    if (!isTold[record] && decision.rows[record] == RowUse::Result)
      decision.rows[record] = guessRow(grid, decision, record);
  }
  noteColumns(grid, decision);
  noteRows(grid, decision);
  return decision;
}

}  // namespace tenfoot
