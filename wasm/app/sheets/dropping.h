#pragma once

#include "sheets/sheets.h"

namespace tenfoot {

// Where real dice fell, and what they showed. The page is left if `use` returns true.
Page dropSheet(std::vector<EnteredDie> dice, std::function<bool(const std::vector<EnteredDie>&)> use);
// Writes nothing if there are none.
JsonWriter& writeDrops(JsonWriter& json, const std::vector<EnteredDie>& dice);

}  // namespace tenfoot
