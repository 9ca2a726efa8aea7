#pragma once

#include <array>

#include "support/json_fields.h"
#include "tables/reading/grid.h"

// The second step of reading tables: what each row and column of a grid means. Every guess is made here, and the
// referee can overrule any of them.
namespace tenfoot {

enum class ColumnUse : std::uint8_t {
  Roll,
  // The end of the range that the column before begins.
  To,
  Weight,
  // Each such column is a table.
  Result,
  // The results for the level of the dungeon that heads it.
  Level,
  // The rows are sorted into a table for each of its values.
  Terrain,
  // The results for what a second die shows, which heads it.
  SecondRoll,
  // So many of what heads it: "CP", "SP".
  Amount,
  // Without a header, it is more of the result.
  Field,
  Ignored
};
inline Names namesOf(ColumnUse) {
  static constexpr std::array<std::string_view, 10> names{"roll",    "to",          "weight", "result", "level",
                                                          "terrain", "second-roll", "amount", "field",  "ignored"};
  return names;
}

enum class RowUse : std::uint8_t { Result, Header, Title, Continued, Ignored };
inline Names namesOf(RowUse) {
  static constexpr std::array<std::string_view, 5> names{"result", "header", "title", "continued", "ignored"};
  return names;
}

// What is done about gaps and overlaps.
enum class Mend : std::uint8_t {
  None,
  // A gap goes to the row above it, and an overlap to the first of its rows.
  Stretch,
  // Each row keeps its share, on a die that fits them.
  Renumber,
  // An overlap gives all of its rows, and the rest is as for Renumber.
  Both
};
inline Names namesOf(Mend) {
  static constexpr std::array<std::string_view, 4> names{"none", "stretch", "renumber", "both"};
  return names;
}

// One thing that the referee says of a grid. A later one overrules an earlier.
struct Correction {
  // These count from 1.
  int table = 1;
  int column = 0;
  int line = 0;
  // A column's use; a line's, or its roll; or with neither, "table" or "ignored" for the whole grid.
  std::string as;
  std::string dice;
  std::optional<Mend> mend;
  // For the whole text: "comma", "semicolon", "tab", "bar" or "none".
  std::string separator;

  bool operator==(const Correction&) const = default;
  void declare(JsonFields& fields);
};

// A grid may be several tables printed side by side. These are the columns of one.
struct GridPart {
  std::size_t first = 0;
  std::size_t end = 0;
};

struct Decision {
  reading::Title title;
  // One of each for every column, and one row for every record.
  std::vector<std::string> headers;
  std::vector<ColumnUse> columns;
  std::vector<RowUse> rows;
  Mend mend = Mend::None;
  bool isIgnored = false;
  std::vector<std::string> notes;

  std::vector<GridPart> parts() const;
  std::vector<std::size_t> columnsUsedAs(ColumnUse use, GridPart part) const;
  // "column 2", or its header in quotes.
  std::string columnWording(std::size_t column) const;
};

// The tables that stand one below another in a grid; and one that is printed on its side, turned upright.
reading::Grids tablesWithin(reading::Grid grid);

// `corrections` are those for this grid. Any rolls that they give are written into it.
Decision decide(reading::Grid& grid, const std::vector<Correction>& corrections);

// For that, in order.
std::vector<RowUse> guessHeading(const reading::Grid& grid);
std::vector<ColumnUse> guessColumns(const reading::Grid& grid, const Decision& decision);
// Of a record below the heading, once the columns are known.
RowUse guessRow(const reading::Grid& grid, const Decision& decision, std::size_t at);

}  // namespace tenfoot
