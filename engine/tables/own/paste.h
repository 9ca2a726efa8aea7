#pragma once

#include "tables/meaning/table_reader.h"
#include "tables/own/own_tables.h"

namespace tenfoot {

struct Paste {
  // Any number of tables, or a theme file.
  std::string_view text;
  std::vector<Correction> corrections;
  // These three concern the first table or, where that is one of several by level, the one that gathers them.
  std::string name;
  // Without one, a table that replaces another keeps its slot.
  std::optional<std::string> slot;
  // The key of one of the referee's tables, or the id of a procedure's.
  std::string replacing;
  // For any of the tables, by its name in the text.
  std::map<std::string, std::string> slots;
  // For all of the tables. Without them, one that replaces another keeps its ways.
  std::optional<bool> noRepeats;
  std::optional<bool> only;
  // For a theme file: the shipped theme to put under it. Without one it is the file's, unless that is the default.
  std::string base;
};

struct Pasted {
  // All of the dungeon's own tables, with the new ones, and the shipped theme under them.
  OwnTables own;
  std::string base;
  // Of the new ones, in the order of the text.
  std::vector<std::string> keys;
  // A table that could not be kept is no longer among its tables, which match the keys. Empty for a theme file.
  TableReading reading;
  // What it does to the dungeon that the referee may not expect.
  std::vector<std::string> warnings;
  bool isTheme = false;
  // The shipped theme that a theme file asks for.
  std::string themesBase;

  // Refuses a text of which nothing could be kept.
  void expectTables() const;
  std::vector<std::string> notes() const;
};

// It alters nothing, so it also serves to show how a text would be read.
Pasted pasteTables(const OwnTables& own, const std::string& base, const Paste& paste);

// How the tables in a text are read, as JSON. `corrections` is a JSON list.
std::string describeTables(std::string_view text, std::string_view corrections);

}  // namespace tenfoot
