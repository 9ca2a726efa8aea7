#pragma once

#include <deque>
#include <memory>

#include "support/text.h"
#include "tables/theme.h"

namespace tenfoot {

// A table as the referee gave it. It never changes: an edit makes another.
struct Source {
  Table table;
  // The forms in which it has been rolled, which logs point into.
  mutable std::deque<Table> fittings;
};

struct OwnTable {
  // What commands and [references] call it. A copy of a procedure's table has that table's id.
  std::string key;
  // Empty if it is in none.
  std::string slot;
  std::shared_ptr<const Source> source;
  // It is dealt as the shipped tables are, and is not plain dice.
  bool noRepeats = false;
  // In the slot for monsters: none of Tenfoot's are met, in water, wandering or as factions.
  bool only = false;

  bool operator==(const OwnTable&) const = default;
  const Table& table() const { return source->table; }
  bool isCopy() const { return key.contains('.'); }
};

// All that the referee has laid over a shipped theme. Copying it copies no rows.
struct OwnTables {
  // These come from a theme file.
  std::string name;
  std::string about;
  SettingValues settings;
  // In order of key.
  std::vector<OwnTable> tables;

  bool operator==(const OwnTables&) const = default;
  const OwnTable* find(std::string_view key) const;
  const OwnTable* inSlot(std::string_view slot) const;
  bool replacesBestiary() const { return inSlot("monsters") != nullptr && inSlot("monsters")->only; }
  // Replaces the table with its key, and takes the slot from whichever table has it.
  void put(OwnTable table);
};

// Something that one of the referee's tables cannot do, and another without it could.
struct TableFault : Refusal {
  TableFault(const std::string& message, std::string table) : Refusal(message), key(std::move(table)) {}
  std::string key;
};

// Refuses markup that could not be rolled.
std::shared_ptr<const Source> sourceOf(Table table);

// The theme that results. It points into the base and into the tables' sources.
Theme layOver(const OwnTables& own, const Theme& base);
// Its name there for one of the tables, worded for no slot in particular.
std::string nameAlone(std::string_view key);

}  // namespace tenfoot
