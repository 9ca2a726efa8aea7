#pragma once

#include "commands/command.h"
#include "play/hindrances.h"

// Commands for the party and its time in the dungeon.
namespace tenfoot::command {

// To a space, or through an exit.
struct Move {
  static constexpr std::string_view commandName = "move";
  SpaceId space = SpaceId::None;
  ExitId exit = ExitId::None;
  // What rolls an unexplored exit; empty for the usual one.
  ProcedureChoice procedure;
  // Through an exit: the party walks on until there is a room, a choice or something to see.
  bool onward = false;
  // See Work::heeds.
  bool heed = false;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

struct AtExit {
  ExitId exit = ExitId::None;
  ProcedureChoice procedure;
  bool heed = false;

  void declare(JsonFields& fields);
};

struct Listen : AtExit {
  static constexpr std::string_view commandName = "listen";
  Task start(Work& work) const;
};

struct Scry : AtExit {
  static constexpr std::string_view commandName = "scry";
  Task start(Work& work) const;
};

struct Open {
  static constexpr std::string_view commandName = "open";
  ExitId exit = ExitId::None;
  Means by = Means::Wave;
  int bonus = 0;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

struct Search {
  static constexpr std::string_view commandName = "search";
  // None for the party's own.
  SpaceId space = SpaceId::None;
  bool heed = false;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

struct Turn {
  static constexpr std::string_view commandName = "turn";
  bool reset = false;

  void declare(JsonFields& fields) { fields.optional("reset", reset); }
  Task start(Work& work) const;
};

struct Reveal {
  static constexpr std::string_view commandName = "reveal";
  SpaceId space = SpaceId::None;
  bool secrets = false;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

struct Hide {
  static constexpr std::string_view commandName = "hide";
  SpaceId space = SpaceId::None;

  void declare(JsonFields& fields) { fields.required("space", space); }
  Task start(Work& work) const;
};

struct RollDice {
  static constexpr std::string_view commandName = "roll";
  std::string dice;
  std::string purpose;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

}  // namespace tenfoot::command
