#pragma once

#include "tables/reading/draft.h"

// Rows of cells, from Markdown or CSV: which column holds the roll, which the text, and what the rest are.
namespace tenfoot::reading {

struct Record {
  int line = 0;
  std::vector<std::string> cells;

  std::string_view cell(std::size_t column) const { return column < cells.size() ? cells[column] : std::string_view(); }
  std::size_t filled() const;
};

struct Grid {
  Title title;
  // It has no cells if there is none.
  Record header;
  std::vector<Record> records;
  // Joins the cells that have no header.
  std::string_view joiner = "; ";
};

// The roll is in one of the first columns, or there is none.
std::optional<std::size_t> rollColumnOf(const Record& record);
// Whether a cell reads as a column's header: "Roll", "Result", "HD", "d20".
bool isHeaderWord(std::string_view cell);

Draft readGrid(const Grid& grid);

}  // namespace tenfoot::reading
