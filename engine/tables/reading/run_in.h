#pragma once

#include "tables/reading/grid.h"

namespace tenfoot::reading {

// A whole table on one line: "Jungle: 1-2: apes 3: bats 4: cats". It has no records if the line is no such thing.
Grid runInTable(int line, std::string_view text);

}  // namespace tenfoot::reading
