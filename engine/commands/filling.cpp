#include "commands/filling.h"

#include "dungeon/wording.h"
#include "procedures/procedure.h"
#include "support/json_reader.h"
#include "support/text.h"

namespace tenfoot {
namespace {

bool isTerrain(const Content& content) { return content.kind == ContentKind::Terrain; }

// Terrain is part of the map, and stays. So does the name of a room that held nothing else.
void stockAfresh(Work& work, SpaceId id, const Procedure* chosen) {
  Space& room = work.dungeon.edit(id);
  if (std::erase_if(room.contents, std::not_fn(isTerrain)) > 0) room.name.clear();
  room.chartIndex = 0;
  room.complex = SpaceId::None;
  work.dice.concern(id);
  (chosen != nullptr ? *chosen : procedureOn(work.dungeon, room.floor)).stock(work, id);
}

std::vector<SpaceId> roomsToStock(const Dungeon& dungeon, const JsonValue& json) {
  const int floor = json.integerOr("floor", 1, limits::floors, 0);
  if (floor != 0 && !dungeon.hasFloor(floor)) refuse("there is nothing on floor {}", floor);
  const bool replace = json.flag("replace");
  std::vector<SpaceId> rooms = floor == 0 ? dungeon.spaces() : dungeon.spacesOn(floor);
  std::erase_if(rooms, [&](SpaceId id) {
    return !dungeon[id].isRoom() || !(replace || std::ranges::all_of(dungeon[id].contents, isTerrain));
  });
  if (rooms.empty()) refuse(R"(no room is bare; give "replace": true to stock rooms afresh)");
  return rooms;
}

}  // namespace

Task stockRooms(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "space", "floor", "replace", "procedure", "faces", "pick"});
  const auto named = json.find("procedure");
  const Procedure* procedure = named ? &procedureNamed(named->text()) : nullptr;
  if (const auto space = json.find("space")) {
    if (json.find("floor")) refuse(R"(give "space" or "floor", not both)");
    const SpaceId id = readSpace(work.dungeon, *space);
    if (!work.dungeon[id].isRoom()) refuse("space {} is a passage; only rooms are stocked", numberOf(id));
    stockAfresh(work, id, procedure);
    return {"Stock " + spaceReference(work.dungeon[id]), id};
  }

  std::vector<SpaceId> rooms = roomsToStock(work.dungeon, json);
  std::string label = "Stock " + counted(std::ssize(rooms), "room");
  const auto step = [&work, procedure, rooms = std::move(rooms), done = std::size_t{0}]() mutable {
    stockAfresh(work, rooms[done++], procedure);
    return static_cast<double>(done) / static_cast<double>(rooms.size());
  };
  return {.label = std::move(label), .step = step};
}

}  // namespace tenfoot
