#pragma once

#include <array>

#include "support/json_writer.h"
#include "support/names.h"
#include "tables/table.h"

namespace tenfoot {

enum class TableFormat : std::uint8_t { Text, Markdown, Csv };
inline Names namesOf(TableFormat) {
  static constexpr std::array<std::string_view, 3> names{"text", "markdown", "csv"};
  return names;
}

// In a form that readTables() reads back.
std::string writeTable(const Table& table, TableFormat format);

// A line of CSV in which a spreadsheet takes no cell for a formula or a date.
std::string csvLine(const std::vector<std::string>& cells);
// The members that readTable() takes, into an open object.
void writeTableMembers(JsonWriter& json, const Table& table);

// "{2d4} goblins" as "2d4 goblins", for showing.
std::string withBareDice(std::string_view text);

}  // namespace tenfoot
