#pragma once

#include <functional>

#include "dungeon/work.h"

namespace tenfoot {

// Whether a row would do in the room at hand.
using Fits = std::function<bool(const Row&)>;
inline bool anyRow(const Row&) { return true; }

// Rolls on a table and, if the row has been used lately or does not fit, swaps it for an equally likely one that fits
// and has been used least. The log keeps the die, its row and the swap. A pick is taken as it is, and so is a roll of
// several dice or on a table of plain dice.
const Row& deal(Work& work, const Table& table, const Fits& fits);

}  // namespace tenfoot
