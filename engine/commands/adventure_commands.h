#pragma once

#include "commands/command.h"
#include "dungeon/briefing.h"

namespace tenfoot::command {

// Gives the dungeon an adventure if it has none. Otherwise rerolls, rewords or locks a part of the one that it has.
struct Adventure {
  static constexpr std::string_view commandName = "adventure";
  PartChoice choice;
  std::optional<std::string> text;
  std::optional<bool> locked;
  // Of a rumour.
  std::optional<bool> isTrue;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

}  // namespace tenfoot::command
