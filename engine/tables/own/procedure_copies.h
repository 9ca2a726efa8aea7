#pragma once

#include "tables/table.h"

// Copies of the procedures' own tables. A copy says which of the original's results each roll gives, and how large
// its rooms are. What a result means always comes from the original, so no copy can hold one that a procedure lacks.
namespace tenfoot {

// Refuses an id that is not that of a procedure's table with rows.
const Table& procedureTable(std::string_view id);

// The original as the referee is shown it: rolls and words, with each room's size among the words.
Table outlineOf(const Table& original);

// The copy as the procedure rolls it. `lines` are those of its rows, if it was typed.
Table adjusted(std::string_view id, const Table& copy, const std::vector<int>& lines = {});

}  // namespace tenfoot
