#pragma once

#include "support/text.h"
#include "tables/meaning/table_reader.h"
#include "tables/reading/keys.h"

// From rows and their rolls to a table whose dice they cover exactly.
namespace tenfoot::reading {

struct Entry {
  int line = 0;
  // Without one, it follows on from the entry before.
  std::optional<Key> key;
  int weight = 1;
  std::string text;
  Fields fields;
};

struct Draft {
  Title title;
  std::vector<Entry> entries;
  // What an entry's `line` counts.
  std::string_view unit = "line";
  Reach reach = Reach::DiceAlone;
  Mend mend = Mend::None;
  std::vector<std::string> notes;
};

// Gaps and overlaps, which a Mend might put right.
struct RollFault : Refusal {
  using Refusal::Refusal;
};

// It must have entries.
ReadTable finished(Draft draft);

}  // namespace tenfoot::reading
