#pragma once

#include "tables/own/own_tables.h"

namespace tenfoot {

struct Paste {
  // Any number of tables, or a theme file.
  std::string_view text;
  // These three concern the first table.
  std::string name;
  // Without one, a table that replaces another keeps its slot.
  std::optional<std::string> slot;
  // The key of one of the referee's tables, or the id of a procedure's.
  std::string replacing;
  // For all of the tables. Without it, one that replaces another keeps its way.
  std::optional<bool> noRepeats;
};

struct Pasted {
  // All of the dungeon's own tables, with the new ones, and the shipped theme under them.
  OwnTables own;
  std::string base;
  // Of the new ones, in the order of the text.
  std::vector<std::string> keys;
  std::vector<std::string> notes;
  bool isTheme = false;
};

// Refuses whatever could not be rolled. It alters nothing, so it also serves to show how a text would be read.
Pasted pasteTables(const OwnTables& own, const std::string& base, const Paste& paste);

// How the tables in a text are read, as JSON.
std::string describeTables(std::string_view text);

}  // namespace tenfoot
