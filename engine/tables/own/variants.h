#pragma once

#include "tables/table.h"

// The forms in which one of the referee's tables is rolled.
namespace tenfoot {

// A matrix as it is for one level: each row has the result of the deepest column that is no deeper.
Table asOnLevel(Table table, int level);

// For "roll twice, ignoring this result". The other rows keep their odds. Empty if no row rolls on that table.
std::optional<Table> withoutRowsThatRoll(const Table& table, std::string_view name);

}  // namespace tenfoot
