#pragma once

#include "commands/command.h"
#include "factions/areas.h"

// Commands on areas, and restocking.
namespace tenfoot::command {

// A room or an area.
struct MarkAs {
  static constexpr std::string_view commandName = "mark";
  SpaceId space = SpaceId::None;
  AreaId area = AreaId::None;
  Marking as = Marking::Held;
  // It takes the referee's own things too.
  bool own = false;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

struct EditArea {
  static constexpr std::string_view commandName = "area";
  AreaId area = AreaId::None;
  std::optional<std::string> name;
  std::optional<std::string> aim;
  std::optional<int> hitDice;
  std::optional<std::string> offer;
  std::optional<std::string> views;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

struct Assign {
  static constexpr std::string_view commandName = "assign";
  std::vector<SpaceId> spaces;
  // None makes them neutral, and nothing gives them to a new faction.
  std::optional<AreaId> area;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

struct Merge {
  static constexpr std::string_view commandName = "merge";
  AreaId area = AreaId::None;
  AreaId into = AreaId::None;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

struct Restock {
  static constexpr std::string_view commandName = "restock";
  // None for all that are due.
  AreaId area = AreaId::None;
  std::optional<std::vector<int>> dice;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

}  // namespace tenfoot::command
