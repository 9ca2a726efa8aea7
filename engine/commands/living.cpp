#include "commands/living.h"

#include "dungeon/standing.h"
#include "dungeon/wording.h"
#include "living/restocking.h"
#include "play/memories.h"
#include "support/json_reader.h"
#include "support/text.h"

namespace tenfoot {
namespace {

AreaId readArea(const Dungeon& dungeon, const JsonValue& json) {
  const auto id = static_cast<AreaId>(json.integer(1, limits::ids));
  if (dungeon.find(id) == nullptr || dungeon.roomsOf(id).empty()) refuse("there is no area {}", numberOf(id));
  return id;
}

SpaceId readRoom(const Dungeon& dungeon, const JsonValue& json) {
  const SpaceId id = readSpace(dungeon, json);
  if (!dungeon[id].isRoom()) refuse("space {} is a passage, and only rooms are held", numberOf(id));
  return id;
}

void expectOneFloor(const Dungeon& dungeon, SpaceId room, AreaId area) {
  if (area != AreaId::None && dungeon[dungeon.roomsOf(area).front()].floor != dungeon[room].floor)
    refuse("an area lies on one floor");
}

std::vector<int> readRestockDice(const JsonValue& json, int sides) {
  const auto dice = json.find("dice");
  if (!dice) return {};
  std::vector<int> faces = dice->integers(1, sides);
  if (faces.size() != 3) dice->fail("give the faces of three dice");
  return faces;
}

}  // namespace

Task markPlace(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "space", "area", "as"});
  const Dungeon& dungeon = work.dungeon;
  const auto marking = json["as"].choice<Marking>();
  if (json.find("space").has_value() == json.find("area").has_value())
    refuse(R"(give either the "space" or the "area" to mark)");
  if (const auto area = json.find("area")) {
    const AreaId id = readArea(dungeon, *area);
    markArea(work, id, marking);
    return {phrase("{}: {}", dungeon[id].name, nameOf(marking)), dungeon.roomsOf(id).front()};
  }
  const SpaceId room = readRoom(dungeon, json["space"]);
  markRoom(work, room, marking);
  return {.label = phrase("{}: {}", capitalised(spaceReference(dungeon[room])), nameOf(marking)),
          .focus = room,
          .soloLabel = capitalised(nameOf(marking))};
}

Task editArea(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "area", "name", "aim", "hitDice"});
  const AreaId id = readArea(work.dungeon, json["area"]);
  Area& area = work.dungeon.edit(id);
  const std::string oldName = area.name;
  if (const auto name = json.find("name")) area.name = trimmed(readText(*name, limits::nameCharacters));
  if (area.name.empty()) json["name"].fail("a faction needs a name");
  if (const auto aim = json.find("aim")) area.aim = trimmed(readText(*aim, limits::noteCharacters));
  area.hitDice = json.integerOr("hitDice", 0, limits::level, area.hitDice);
  if (area.name != oldName) recordEvent(work.dungeon, id, phrase("Renamed from {}.", oldName));
  return {"Edit " + area.name, work.dungeon.roomsOf(id).front()};
}

Task assignRooms(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "spaces", "area"});
  Dungeon& dungeon = work.dungeon;
  std::vector<SpaceId> rooms;
  for (const JsonValue& item : json["spaces"].items()) rooms.push_back(readRoom(dungeon, item));
  if (rooms.empty()) json["spaces"].fail("give at least one room");
  const std::string word = json["area"].isText() ? json["area"].text() : "";
  if (json["area"].isText() && word != "new" && word != "neutral")
    json["area"].fail(R"(expected an area's id, "new" or "neutral")");

  AreaId area = word.empty() ? readArea(dungeon, json["area"]) : AreaId::None;
  for (const SpaceId room : rooms) expectOneFloor(dungeon, room, area);
  if (std::ranges::any_of(rooms, [&](SpaceId room) { return dungeon[room].floor != dungeon[rooms.front()].floor; }) &&
      word == "new")
    refuse("an area lies on one floor");
  if (word == "new") {
    const SpaceId seat =
        std::ranges::max(rooms, {}, [&](SpaceId room) { return residentsOf(dungeon[room]) != nullptr; });
    area = dungeon.add(rollFaction(work, seat));
  }
  handOver(dungeon, rooms, area);
  const std::string which =
      rooms.size() == 1 ? capitalised(spaceReference(dungeon[rooms[0]])) : counted(std::ssize(rooms), "room");
  return {phrase("{}: {}", which, area == AreaId::None ? "neutral" : dungeon[area].name), rooms.front()};
}

Task mergeAreas(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "area", "into"});
  Dungeon& dungeon = work.dungeon;
  const AreaId id = readArea(dungeon, json["area"]);
  const AreaId into = readArea(dungeon, json["into"]);
  if (id == into) refuse("an area cannot be merged with itself");
  expectOneFloor(dungeon, dungeon.roomsOf(id).front(), into);
  std::string label = phrase("Merge {} into {}", dungeon[id].name, dungeon[into].name);
  dungeon.edit(into).hitDice = std::max(dungeon[into].hitDice, dungeon[id].hitDice);
  handOver(dungeon, std::vector(dungeon.roomsOf(id)), into);
  return {std::move(label), dungeon.roomsOf(into).front()};
}

Task restock(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "area", "dice", "settings"});
  Dungeon& dungeon = work.dungeon;
  std::vector<int> dice = readRestockDice(json, RestockRule(work.settings()).sides());
  std::vector<AreaId> areas = areasDue(dungeon, work.settings());
  if (const auto area = json.find("area")) areas = {readArea(dungeon, *area)};
  ++dungeon.header.visit;

  const auto step = [&work, dice = std::move(dice), areas = std::move(areas), done = std::size_t{0}]() mutable {
    if (done < areas.size()) {
      restockArea(work, areas[done++], areas, dice);
      return static_cast<double>(done) / static_cast<double>(areas.size() + 1);
    }
    rememberAsItWas(work);
    return 1.0;
  };
  const std::string label = phrase("The party returns: visit {}", dungeon.header.visit);
  return {.label = label, .step = step, .soloLabel = label};
}

}  // namespace tenfoot
