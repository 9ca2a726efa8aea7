#pragma once

#include <functional>

#include "tables/own/own_tables.h"

namespace tenfoot {

// Where a row of a table stands, for a message: "line 4". Empty if that is not known.
using RowPlace = std::function<std::string(const Table& table, std::size_t row)>;

// Refuses tables that roll on each other in a circle, or too deeply, naming the rows.
void checkReferences(const OwnTables& own, const Theme& base, const RowPlace& place = {});

// By the key of a table: the names of the referee's that roll on it.
std::multimap<std::string, std::string> tablesRolledOn(const OwnTables& own, const Theme& base);

}  // namespace tenfoot
