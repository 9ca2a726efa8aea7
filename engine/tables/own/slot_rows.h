#pragma once

#include "tables/theme.h"

namespace tenfoot {

// The table with its rows put as the slot's own are: dice marked, a monster's number in its field, a feature made a
// sentence. A column that the slot has no field for joins the text. With no slot, every column does.
Table fitted(Table table, std::string_view slot, const Theme& base);

}  // namespace tenfoot
