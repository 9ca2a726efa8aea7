#pragma once

#include "procedures/written/recipe.h"

namespace tenfoot::written {

// How a word bears on the noun beside it. Nouns themselves have a deed.
enum class Bearing : std::uint8_t {
  Filler,
  Further,
  Drop,
  Turn,
  Place,
  Secret,
  OneWay,
  State,
  Trapped,
  Strength,
  Telling
};

struct Word {
  // Each may also be written with an "s" after it, and a hyphen for a space.
  std::string_view spellings;
  Deed deed = Deed::Nothing;
  int value = 0;
  Bearing bearing = Bearing::Filler;
};

// Each takes it from the start of a text in lower case, if it is there. Spellings have commas between them.
const Word* takeWord(std::string_view& text);
bool takeOneOf(std::string_view& text, std::string_view spellings);

// What a size word means until the author says otherwise: "20 x 20 ft" for "small room". Empty if it is none.
std::string_view usualSize(std::string_view label);

}  // namespace tenfoot::written
