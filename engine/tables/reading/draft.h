#pragma once

#include "tables/reading/keys.h"
#include "tables/reading/table_reader.h"
#include "tables/reading/titles.h"

namespace tenfoot::reading {

struct Entry {
  int line = 0;
  // Without one, it follows on from the entry before.
  std::optional<Key> key;
  int weight = 1;
  std::string text;
  Fields fields;
};

// A table as it was written, before its dice are known and its rolls are checked.
struct Draft {
  Title title;
  std::vector<Entry> entries;
  // What an entry's `line` counts.
  std::string_view unit = "line";
  Reach reach = Reach::DiceAlone;
  std::vector<std::string> notes;

  // Refuses one more than the limit.
  Entry& add(Entry entry);
};

using Drafts = std::vector<Draft>;

// Refuses one more than the limit, and passes over a draft without entries.
void addDraft(Drafts& drafts, Draft draft);
[[noreturn]] void refuseDate(int line, std::string_view cell);

// Refuses gaps and overlaps.
ReadTable finished(Draft draft);

}  // namespace tenfoot::reading
