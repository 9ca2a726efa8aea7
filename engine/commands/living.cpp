#include "commands/living.h"

#include "dungeon/wording.h"
#include "living/restocking.h"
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
  return {phrase("{}: {}", capitalised(spaceReference(dungeon[room])), nameOf(marking)), room};
}

Task editArea(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "area", "name", "aim", "hitDice"});
  const AreaId id = readArea(work.dungeon, json["area"]);
  Area& area = work.dungeon.edit(id);
  if (const auto name = json.find("name")) area.name = trimmed(readText(*name, limits::nameCharacters));
  if (area.name.empty()) json["name"].fail("a faction needs a name");
  if (const auto aim = json.find("aim")) area.aim = trimmed(readText(*aim, limits::noteCharacters));
  area.hitDice = json.integerOr("hitDice", 0, limits::level, area.hitDice);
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
  if (word == "new") {
    const SpaceId seat =
        std::ranges::max(rooms, {}, [&](SpaceId room) { return residentsOf(dungeon[room]) != nullptr; });
    const Area* old = dungeon.find(dungeon[seat].area);
    const Area parent = old != nullptr ? *old : Area{};
    area = foundArea(work, seat);
    // Rooms split off with nobody at home take after the area that they left.
    if (dungeon[area].holders.name.empty()) {
      dungeon.edit(area).holders = parent.holders;
      dungeon.edit(area).hitDice = parent.hitDice;
      dungeon.edit(area).standing = parent.standing;
    }
  }
  for (const SpaceId room : rooms) {
    expectOneFloor(dungeon, room, area);
    moveRoom(dungeon, room, area);
  }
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
  const Area old = dungeon[id];
  for (const SpaceId room : std::vector(dungeon.roomsOf(id))) moveRoom(dungeon, room, into);
  Area& area = dungeon.edit(into);
  area.hitDice = std::max(area.hitDice, old.hitDice);
  if (area.standing != old.standing) area.standing = Standing::Weakened;
  for (const Event& event : old.history) area.history.push_back({event.visit, phrase("{}: {}", old.name, event.text)});
  std::ranges::stable_sort(area.history, {}, &Event::visit);
  area.history.push_back({dungeon.header.visit, phrase("Took in {}.", old.name)});
  return {phrase("Merge {} into {}", old.name, area.name), dungeon.roomsOf(into).front()};
}

Task restock(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "area", "dice", "settings"});
  Dungeon& dungeon = work.dungeon;
  if (const auto settings = json.find("settings")) {
    for (const auto& [key, value] : readSettings(*settings)) dungeon.header.settings[key] = value;
  }
  std::vector<int> dice = readRestockDice(json, RestockRule(work.settings()).sides());
  std::vector<AreaId> areas = areasDue(dungeon, work.settings());
  if (const auto area = json.find("area")) areas = {readArea(dungeon, *area)};
  ++dungeon.header.visit;

  const std::uint64_t luck = work.chance().next();
  const auto step = [&work, luck, dice = std::move(dice), areas = std::move(areas), done = std::size_t{0}]() mutable {
    if (areas.empty()) return 1.0;
    const AreaId id = areas[done++];
    // Each area has luck of its own, so that rerolling one leaves the others word for word.
    work.chance() = {luck << 32U | numberOf(id)};
    restockArea(work, id, dice);
    return static_cast<double>(done) / static_cast<double>(areas.size());
  };
  return {.label = phrase("The party returns: visit {}", dungeon.header.visit), .step = step};
}

}  // namespace tenfoot
