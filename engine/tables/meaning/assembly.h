#pragma once

#include "tables/meaning/coverage.h"

namespace tenfoot::reading {

// The tables that a grid makes, as it has been decided. A draft may have no name.
std::vector<Draft> assembled(const Grid& grid, const Decision& decision);

}  // namespace tenfoot::reading
