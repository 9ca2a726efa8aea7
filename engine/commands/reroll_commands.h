#pragma once

#include "commands/key_commands.h"
#include "procedures/procedure.h"

// Rolling contents for rooms that are already drawn.
namespace tenfoot::command {

// A floor, a room or one thing.
struct Reroll {
  static constexpr std::string_view commandName = "reroll";
  int floor = 0;
  ThingChoice thing;
  // Empty for the floor's procedure.
  std::string method;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

// The rooms that are bare.
struct Stock {
  static constexpr std::string_view commandName = "stock";
  // 0 for all.
  int floor = 0;
  ProcedureChoice procedure;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

}  // namespace tenfoot::command

namespace tenfoot {

// A way of stocking a room: each procedure's own, and Moldvay's odds.
struct StockingMethod {
  std::string_view id;
  std::string_view name;
  // Null for Moldvay's.
  const Procedure* procedure = nullptr;
};
std::vector<StockingMethod> stockingMethods(const Dungeon& dungeon);

// Why the thing cannot be rerolled; empty if it can.
std::string whyNoReroll(const Dungeon& dungeon, SpaceId id, std::size_t thing);
void rollThing(Work& work, SpaceId id, ContentKind kind, bool aquatic = false);

}  // namespace tenfoot
