#include "commands/area_commands.h"

#include "dungeon/prose.h"
#include "dungeon/standing.h"
#include "dungeon/wording.h"
#include "encounters/encounter.h"
#include "factions/restocking.h"
#include "play/visits.h"
#include "support/text.h"

namespace tenfoot::command {
namespace {

AreaId heldArea(const Dungeon& dungeon, AreaId id) {
  if (dungeon.find(id) == nullptr || dungeon.roomsOf(id).empty()) refuse("there is no area {}", numberOf(id));
  return id;
}

SpaceId existingRoom(const Dungeon& dungeon, SpaceId id) {
  if (!dungeon[existing(dungeon, id)].isRoom()) refuse("space {} is a passage, and only rooms are held", numberOf(id));
  return id;
}

void expectOneFloor(const Dungeon& dungeon, SpaceId room, SpaceId other) {
  if (dungeon[other].floor != dungeon[room].floor) refuse("an area lies on one floor");
}

struct HeirCodec {
  static void read(const JsonValue& json, std::optional<AreaId>& area) {
    if (!json.isText()) {
      Range().read(json, area.emplace());
    } else if (json.text() == "neutral") {
      area = AreaId::None;
    } else if (json.text() != "new") {
      json.fail(R"(expected an area's id, "new" or "neutral")");
    }
  }
  static void write(JsonWriter& json, const std::optional<AreaId>& area) {
    !area ? json.value("new") : *area == AreaId::None ? json.value("neutral") : json.value(numberOf(*area));
  }
};

void expectThreeFaces(const std::vector<int>& faces, const RestockRule& rule) {
  if (rule.isByRooms()) refuseField("dice", R"(the rooms variant rolls one die for each room; give those as "faces")");
  for (std::size_t die = 0; die < faces.size(); ++die) {
    if (faces[die] < 1 || faces[die] > rule.sides())
      refuseField(phrase("dice[{}]", die), phrase("expected a whole number from 1 to {}", rule.sides()));
  }
  if (faces.size() != 3) refuseField("dice", "give the faces of three dice");
}

// A task's step, which does one of so many parts each time.
std::function<double()> inParts(std::size_t parts, std::function<void(std::size_t)> doPart) {
  return [parts, doPart = std::move(doPart), done = std::size_t{0}]() mutable {
    if (done == parts) return 1.0;
    doPart(done++);
    return static_cast<double>(done) / static_cast<double>(parts + 1);
  };
}

std::function<double()> restockingByAreas(Work& work, AreaId only, const std::vector<int>& faces) {
  const std::vector<AreaId> areas = only == AreaId::None ? areasDue(work.dungeon, work.settings()) : std::vector{only};
  return inParts(areas.size(),
                 [&work, areas, faces](std::size_t part) { restockArea(work, areas[part], areas, faces); });
}

std::function<double()> restockingByRooms(Work& work, AreaId only) {
  std::vector<SpaceId> rooms = work.dungeon.roomsOf(only);
  if (only == AreaId::None) {
    answerDeeds(work);
    rooms = work.dungeon.spaces();
  }
  std::erase_if(rooms, [&](SpaceId room) { return !isEmptied(work.dungeon[room]); });
  return inParts(rooms.size(), [&work, rooms](std::size_t part) { restockRoom(work, rooms[part]); });
}

}  // namespace

void MarkAs::declare(JsonFields& fields) {
  fields.optional("space", space);
  fields.optional("area", area);
  fields.required("as", as);
  fields.optional("own", own);
}

Task MarkAs::start(Work& work) const {
  const Dungeon& dungeon = work.dungeon;
  if ((space == SpaceId::None) == (area == AreaId::None)) refuse(R"(give either the "space" or the "area" to mark)");
  const Sparing sparing = own ? Sparing::Nothing : Sparing::Own;
  if (area != AreaId::None) {
    markArea(work, heldArea(dungeon, area), as, sparing);
    return {phrase("{}: {}", dungeon[area].name, nameOf(as)), dungeon.roomsOf(area).front()};
  }
  markRoom(work, existingRoom(dungeon, space), as, sparing);
  return {.label = phrase("{}: {}", capitalised(spaceReference(dungeon[space])), nameOf(as)),
          .focus = space,
          .soloLabel = capitalised(nameOf(as))};
}

void EditArea::declare(JsonFields& fields) {
  fields.required("area", area);
  fields.optional("name", name, anyName);
  fields.optional("aim", aim, anyNote);
  fields.optional("offer", offer, anyNote);
  fields.optional("views", views, anyNote);
  fields.optional("hitDice", hitDice, {0, limits::level});
}

Task EditArea::start(Work& work) const {
  // A tale's faction may be waiting for its rooms.
  Area& faction =
      work.dungeon.edit(work.dungeon.orBlank(area).leader != RoleId::None ? area : heldArea(work.dungeon, area));
  const std::vector<SpaceId>& rooms = work.dungeon.roomsOf(area);
  const std::string oldName = faction.name;
  if (name) faction.name = trimmed(*name);
  if (faction.name.empty()) refuseField("name", "a faction needs a name");
  for (const auto& [words, text] :
       {std::pair(&aim, &faction.aim), std::pair(&offer, &faction.offer), std::pair(&views, &faction.views)}) {
    if (!*words || **words == wording(*text)) continue;
    *text = relinked(**words, *text);
    faction.locked = true;
  }
  faction.locked = faction.leader != RoleId::None && (faction.locked || faction.name != oldName);
  faction.hitDice = hitDice.value_or(faction.hitDice);
  if (faction.name != oldName) recordEvent(work.dungeon, area, phrase("Renamed from {}.", oldName));
  return {"Edit " + faction.name, rooms.empty() ? SpaceId::None : rooms.front()};
}

void Assign::declare(JsonFields& fields) {
  fields.required("spaces", spaces);
  fields.required("area", area, HeirCodec());
}

Task Assign::start(Work& work) const {
  Dungeon& dungeon = work.dungeon;
  if (spaces.empty()) refuseField("spaces", "give at least one room");
  for (const SpaceId room : spaces) existingRoom(dungeon, room);
  AreaId heir = area.value_or(AreaId::None);
  if (area != AreaId::None) {
    const SpaceId first = area ? dungeon.roomsOf(heldArea(dungeon, heir)).front() : spaces.front();
    for (const SpaceId room : spaces) expectOneFloor(dungeon, room, first);
  }
  if (!area) {
    const SpaceId seat =
        std::ranges::max(spaces, {}, [&](SpaceId room) { return residentsOf(dungeon[room]) != nullptr; });
    heir = dungeon.add(rollFaction(work, seat));
  }
  handOver(dungeon, spaces, heir);
  const std::string which =
      spaces.size() == 1 ? capitalised(spaceReference(dungeon[spaces[0]])) : counted(std::ssize(spaces), "room");
  return {phrase("{}: {}", which, heir == AreaId::None ? "neutral" : dungeon[heir].name), spaces.front()};
}

void Merge::declare(JsonFields& fields) {
  fields.required("area", area);
  fields.required("into", into);
}

Task Merge::start(Work& work) const {
  Dungeon& dungeon = work.dungeon;
  heldArea(dungeon, area);
  if (area == heldArea(dungeon, into)) refuse("an area cannot be merged with itself");
  expectOneFloor(dungeon, dungeon.roomsOf(area).front(), dungeon.roomsOf(into).front());
  std::string label = phrase("Merge {} into {}", dungeon[area].name, dungeon[into].name);
  dungeon.edit(into).hitDice = std::max(dungeon[into].hitDice, dungeon[area].hitDice);
  handOver(dungeon, std::vector(dungeon.roomsOf(area)), into);
  return {std::move(label), dungeon.roomsOf(into).front()};
}

void Restock::declare(JsonFields& fields) {
  fields.optional("area", area);
  fields.optional("dice", dice, anyNumber);
}

Task Restock::start(Work& work) const {
  Dungeon& dungeon = work.dungeon;
  const RestockRule rule(work.settings());
  if (dice) expectThreeFaces(*dice, rule);
  if (area != AreaId::None) heldArea(dungeon, area);
  concludeEncounter(work, Ending::BrokenOff);
  beginNextVisit(work);
  work.restocking = true;
  letTimePass(work);
  const std::string label = phrase("The party returns: visit {}", dungeon.header.visit);
  return {.label = label,
          .step = rule.isByRooms() ? restockingByRooms(work, area)
                                   : restockingByAreas(work, area, dice.value_or(std::vector<int>())),
          .soloLabel = label};
}

}  // namespace tenfoot::command
