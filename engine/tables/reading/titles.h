#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dice/expression.h"

namespace tenfoot::reading {

// The dice that a table says it is rolled on.
struct StatedDice {
  Expression dice;
  // For unlike dice, which no Expression can hold: the sides of each. `dice.digits` says how they are read.
  std::vector<int> mixed;
  std::string written;
};

// A heading or a column's header: "d10 Smells", "Smells (2d6)", "dice: 1d6;1d6".
struct Title {
  std::string name;
  std::optional<StatedDice> dice;
};
Title readTitle(std::string_view text);

}  // namespace tenfoot::reading
