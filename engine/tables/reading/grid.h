#pragma once

#include <string>
#include <vector>

#include "tables/reading/titles.h"

// The first step of reading tables: whatever the format, its words come out as plain grids. What they mean is decided
// in tables/meaning/.
namespace tenfoot::reading {

struct Record {
  int line = 0;
  std::vector<std::string> cells;
  // Its format sets it apart, as a header.
  bool isHeading = false;

  std::string_view cell(std::size_t column) const { return column < cells.size() ? cells[column] : std::string_view(); }
  std::size_t filled() const;
};

struct Grid {
  Title title;
  // The heading that it shares with its neighbours.
  std::string section;
  // What Obsidian's links call it.
  std::string anchor;
  // What a record's `line` counts.
  std::string_view unit = "line";
  // Where the format itself says what the columns are. Then no record is a header.
  std::vector<std::string> header;
  std::vector<Record> records;
  // Joins the cells that have no header.
  std::string_view joiner = "; ";
  // As in Foundry, overlapping rows all come up, and a total without a row is rolled again.
  bool isFoundrys = false;
  // It is a list amid prose, and probably no table.
  bool isAside = false;
  std::vector<std::string> notes;

  // Refuses what is past the limits.
  void add(Record record);
  std::size_t width() const;
};

using Grids = std::vector<Grid>;

// Passes over a grid without records, and refuses one more than the limit.
void addGrid(Grids& grids, Grid grid);

// Empty, or only a dash.
bool isBlank(std::string_view cell);
// A roll, or what a spreadsheet has made of one.
bool isKey(std::string_view cell);
// The first cell that is filled is one of those.
bool startsWithKey(const Record& record);

// Says it once, and only the first few such things.
void addNote(std::vector<std::string>& notes, std::string note);

}  // namespace tenfoot::reading
