#pragma once

#include "commands/key_commands.h"

// Commands for what the party carries, who is in it, and how its visit ends.
namespace tenfoot::command {

struct Take {
  static constexpr std::string_view commandName = "take";
  ThingChoice thing;
  // Its place among a treasure's items; nothing for them all.
  std::optional<int> item;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

struct Kindle {
  static constexpr std::string_view commandName = "light";
  Light with = Light::Torch;

  void declare(JsonFields& fields) { fields.required("with", with); }
  Task start(Work& work) const;
};

struct SetTimer {
  static constexpr std::string_view commandName = "timer";
  std::string name;
  // 0 takes it away.
  int turns = 0;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

struct SetRoster {
  static constexpr std::string_view commandName = "roster";
  std::vector<Character> characters;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

struct Award {
  static constexpr std::string_view commandName = "award";
  // For the latest visit, in place of any earlier award.
  int xp = 0;

  void declare(JsonFields& fields) { fields.required("xp", xp, anyNumber); }
  Task start(Work& work) const;
};

struct EndVisit {
  static constexpr std::string_view commandName = "end-visit";

  void declare(JsonFields& /*fields*/) {}
  static Task start(Work& work);
};

}  // namespace tenfoot::command
