#pragma once

#include <string>
#include <string_view>

#include "tables/table.h"

// The headers of a table's extra columns, and the fields of a row that they stand for.
namespace tenfoot {

// "hd" for "Hit Dice"; empty if no slot has such a field.
std::string_view fieldFor(std::string_view header);
// The field, or else the header in a form that a theme file can hold.
std::string columnName(std::string_view header);
// "HD" for "hd"
std::string columnHeader(std::string_view name);

// The names of the rows' fields, in order of first appearance.
std::vector<std::string> columnsOf(const Table& table);
void orderFields(Table& table, const std::vector<std::string>& columns);

// A second value for one field is added to the first.
void setField(Fields& fields, std::string_view name, std::string_view value);

}  // namespace tenfoot
