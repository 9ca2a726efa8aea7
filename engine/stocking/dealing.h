#pragma once

#include <functional>

#include "dungeon/work.h"

namespace tenfoot {

// Whether a row would do in the room at hand.
using Fits = std::function<bool(const Row&)>;
inline bool anyRow(const Row&) { return true; }

// Rolls on a table as if its rows were a deck of cards: among rows that are equally likely, the die shows one that fits
// and has been used least of late. Real dice and picks are taken as they are, and so is a table of several dice.
const Row& deal(Work& work, const Table& table, const Fits& fits);

}  // namespace tenfoot
