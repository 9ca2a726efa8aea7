#pragma once

#include "commands/command.h"
#include "tables/meaning/decision.h"

// Commands on the dungeon's own tables.
namespace tenfoot::command {

struct AddTable {
  static constexpr std::string_view commandName = "table";
  std::string text;
  std::string name;
  std::optional<std::string> slot;
  std::string replace;
  std::optional<bool> noRepeats;
  std::vector<Correction> corrections;
  // By the name of a table in the text.
  std::map<std::string, std::string> slots;
  std::optional<bool> only;
  std::string base;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

struct Plug {
  static constexpr std::string_view commandName = "plug";
  std::string table;
  std::optional<std::string> slot;
  std::optional<bool> noRepeats;
  std::optional<bool> only;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

struct RemoveTable {
  static constexpr std::string_view commandName = "remove-table";
  std::string table;

  void declare(JsonFields& fields) { fields.required("table", table); }
  Task start(Work& work) const;
};

struct RollTable {
  static constexpr std::string_view commandName = "roll-table";
  std::string table;
  // 0 for that of floor 1.
  int level = 0;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

}  // namespace tenfoot::command

namespace tenfoot {

// As the referee sees and exports it: one of their own, a slot's or a procedure's.
Table tableShown(const Dungeon& dungeon, const std::string& name);

// Empty unless other tables roll on it.
std::string removalWarning(const Dungeon& dungeon, const std::string& key);

}  // namespace tenfoot
