#pragma once

#include "commands/commands.h"
#include "procedures/procedure.h"
#include "stocking/clearing.h"

// Commands that alter the key and leave the map alone.
namespace tenfoot {

Task editText(Work& work, const JsonValue& json);
Task addThing(Work& work, const JsonValue& json);
Task removeThing(Work& work, const JsonValue& json);
Task lockSpace(Work& work, const JsonValue& json);
Task rollReaction(Work& work, const JsonValue& json);
Task rerollContents(Work& work, const JsonValue& json);

// A way of stocking a room: each procedure's own, and Moldvay's odds.
struct StockingMethod {
  std::string_view id;
  std::string_view name;
  // Null for Moldvay's.
  const Procedure* procedure = nullptr;
};
std::vector<StockingMethod> stockingMethods();

// Why the thing cannot be rerolled; empty if it can.
std::string whyNoReroll(const Dungeon& dungeon, SpaceId id, std::size_t thing);

// For the commands themselves.
// Stocks the rooms afresh, a step at a time, each by the procedure that `by` gives for its floor.
std::function<double()> stockingSteps(Work& work, const std::vector<SpaceId>& rooms,
                                      const std::function<const Procedure*(int floor)>& by);
std::size_t readThing(const Space& space, const JsonValue& json);
void rollThing(Work& work, SpaceId id, ContentKind kind, Role role = Role::None);

}  // namespace tenfoot
