#pragma once

#include "commands/key_commands.h"
#include "encounters/encounter.h"

// Commands for meeting monsters. The dungeon has one encounter at a time.
namespace tenfoot::command {

struct BeginEncounter {
  static constexpr std::string_view commandName = "encounter";
  ThingChoice thing;

  void declare(JsonFields& fields) { thing.declare(fields); }
  Task start(Work& work) const;
};

struct Hit {
  static constexpr std::string_view commandName = "hit";
  ContentId id = ContentId::None;
  // Its place in the group, from 0.
  int creature = 0;
  int damage = 0;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

enum class CombatRoll : std::uint8_t { Attack, Save, Morale, Round };
inline Names namesOf(CombatRoll) {
  static constexpr std::array<std::string_view, 4> names{"attack", "save", "morale", "round"};
  return names;
}

struct Combat {
  static constexpr std::string_view commandName = "combat";
  CombatRoll roll = CombatRoll::Round;
  // The group, and which of its attacks or saves, from 0.
  ContentId id = ContentId::None;
  int which = 0;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

struct EndEncounter {
  static constexpr std::string_view commandName = "end-encounter";
  Ending as = Ending::BrokenOff;

  void declare(JsonFields& fields) { fields.required("as", as); }
  Task start(Work& work) const;
};

}  // namespace tenfoot::command
