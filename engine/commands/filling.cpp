#include "commands/filling.h"

#include "commands/keying.h"
#include "dungeon/wording.h"
#include "procedures/procedure.h"
#include "stocking/clearing.h"
#include "support/json_reader.h"
#include "support/text.h"

namespace tenfoot {
namespace {

bool isTerrain(const Content& content) { return content.kind == ContentKind::Terrain; }

std::vector<SpaceId> roomsToStock(const Dungeon& dungeon, const JsonValue& json) {
  const int floor = json.integerOr("floor", 1, limits::floors, 0);
  if (floor != 0) expectFloor(dungeon, floor);

  std::vector<SpaceId> rooms = floor == 0 ? dungeon.spaces() : dungeon.spacesOn(floor);
  std::erase_if(rooms, [&](SpaceId id) {
    return !dungeon[id].isRoom() || dungeon[id].locked || !std::ranges::all_of(dungeon[id].contents, isTerrain);
  });
  if (rooms.empty()) refuse("no room is bare; to stock rooms afresh, reroll them");
  return rooms;
}

}  // namespace

Task stockRooms(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "floor", "procedure"});
  const auto named = json.find("procedure");
  const Procedure* procedure = named ? &procedureNamed(named->text()) : nullptr;
  const std::vector<SpaceId> rooms = roomsToStock(work.dungeon, json);
  const auto by = [&](int floor) { return procedure != nullptr ? procedure : &procedureOn(work.dungeon, floor); };
  return {.label = "Stock " + counted(std::ssize(rooms), "room"), .step = stockingSteps(work, rooms, by)};
}

}  // namespace tenfoot
