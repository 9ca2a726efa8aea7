#pragma once

#include "tables/reading/formats.h"
#include "tables/reading/keys.h"

namespace tenfoot::reading {

// One line of plain text that is not blank, and what it might be.
struct TypedLine {
  int number = 0;
  bool afterBlank = false;
  bool heading = false;
  bool bullet = false;
  // Without its bullet.
  std::string whole;
  // The number that it starts with, which may or may not be its roll, and the text after that.
  std::optional<Key> key;
  std::string text;
  // More than a space sets the number off: "4) Rats".
  bool marked = false;

  bool hasRange() const { return key && (key->from() != key->to() || key->padded); }
};

std::vector<TypedLine> typedLines(Lines lines);

}  // namespace tenfoot::reading
