#pragma once

#include <optional>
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

// Whether a cell reads as a column's header: "Roll", "Result", "HD", "d20".
bool isHeaderWord(std::string_view cell);
// It says only that its column holds the results: "Result", "Name".
bool namesOnlyTheText(std::string_view header);

// "Terrain", "Region"
bool isTerrainHeader(std::string_view header);
// "GP"
bool isCoin(std::string_view cell);
// That, or "lb" and the like.
bool isUnit(std::string_view cell);
// In hundredths, from "3", "0.5" or "60%".
std::optional<int> weightIn(std::string_view cell);

// A level of the dungeon, or the first of several, as a header or a title names it.
struct NamedLevel {
  int level = 0;
  // "level 4-5"
  std::string field;
  // The rest of the words.
  std::string others;
};
// From "Level 3", "Lvl4-5", "Monsters, 2nd level" and the like.
std::optional<NamedLevel> levelNamedIn(std::string_view text);
// For the name of a field that holds its row's result from that level on; 0 for any other.
int levelOfField(std::string_view name);

// The names of the rows' fields, in order of first appearance.
std::vector<std::string> columnsOf(const Table& table);
void orderFields(Table& table, const std::vector<std::string>& columns);

// A second value for one field is added to the first.
void setField(Fields& fields, std::string_view name, std::string_view value);

}  // namespace tenfoot
