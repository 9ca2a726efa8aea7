#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "dungeon/ids.h"
#include "rules/creature.h"
#include "support/names.h"

namespace tenfoot {

// How the holders of a room or an area have fared against the party.
enum class Standing : std::uint8_t { Held, Weakened, Cleared };
inline Names namesOf(Standing) {
  static constexpr std::array<std::string_view, 3> names{"held", "weakened", "cleared"};
  return names;
}

// A line in the history of a room or an area.
struct Event {
  int visit = 1;
  std::string text;
  // For what a restocking did: the number of its roll in the log, from 1.
  int roll = 0;
  bool operator==(const Event&) const = default;
};

// A faction's rank and file, and how many of them a room holds.
struct Band {
  Creature creature;
  int count = 0;

  bool operator==(const Band&) const = default;
};

// Rooms of one floor that a faction holds. Each room names its area.
struct Area {
  std::string name;
  // To follow "Their aim is to".
  RuleText aim;
  // The greatest among its first holders.
  int hitDice = 0;
  Band holders;

  std::vector<Event> history;
  // An adventure's factions have the rest. The offer is to follow "They offer".
  RoleId leader = RoleId::None;
  RoleId wanted = RoleId::None;
  RuleText offer;
  RuleText views;
  // Its holders were written for level 1, and are made to suit the level of their rooms.
  bool growsWithLevel = false;
  bool locked = false;
  bool operator==(const Area&) const = default;
};

// The rolls of an area's restocking begin with one on this table.
constexpr std::string_view restockTable = "restock.roll";

}  // namespace tenfoot
