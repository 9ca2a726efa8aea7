#pragma once

#include "commands/command.h"

// Kilodungeon's commands.
namespace tenfoot::command {

struct NewChart {
  static constexpr std::string_view commandName = "chart";
  std::optional<std::string> seed;

  void declare(JsonFields& fields) { fields.optional("seed", seed, anyName); }
  Task start(Work& work) const;
};

struct SecretDoor {
  static constexpr std::string_view commandName = "secret-door";
  SpaceId space = SpaceId::None;

  void declare(JsonFields& fields) { fields.required("space", space); }
  Task start(Work& work) const;
};

struct Spread {
  static constexpr std::string_view commandName = "spread";
  SpaceId space = SpaceId::None;
  // 0 has it rolled.
  int rooms = 0;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

}  // namespace tenfoot::command
