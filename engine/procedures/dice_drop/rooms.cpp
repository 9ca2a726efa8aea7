#include "layout/rooms.h"

#include "geometry/polygon.h"
#include "layout/fit.h"
#include "layout/furniture.h"
#include "layout/scatter.h"
#include "layout/stairs.h"
#include "procedures/dice_drop/dice_drop.h"
#include "stocking/draw.h"
#include "stocking/stocking.h"

namespace tenfoot::dice_drop {
namespace {

// One die, and what has come of it so far.
struct Die {
  std::uint32_t number = 0;
  Dice::Mark face = 0;
  Dice::Mark shape = 0;
  const Row* row = nullptr;
  RoomPlan plan;
  // Its room before a revision that has left it alone.
  const Space* former = nullptr;
  std::optional<Plot> plot;
};

std::vector<Die> rollFaces(Work& work, int count) {
  const Table& table = work.table("dice-drop.die"_tag);
  std::vector<Die> dice;
  for (std::uint32_t number = 0; std::cmp_less(number, count); ++number) {
    const Dice::Mark face = work.dice.mark();
    work.drop.entered.empty() ? work.dice.roll(table) : work.dice.enter(table, work.drop.entered[number].face);
    dice.push_back({number, face});
  }
  return dice;
}

RoomPlan planOf(const Row& row) {
  RoomPlan plan{row.means == "cave"_tag ? SpaceKind::Cave : SpaceKind::Room, row.means};
  if (row.values.size() == 1) {
    plan.area = row.values[0];
  } else {
    plan.sides = row.values;
  }
  return plan;
}

void rollShape(Work& work, Die& die, int floor) {
  const Scope scope(work, "shape"_tag, die.number);
  die.shape = work.dice.mark();
  die.row = &work.roll(work.dungeon.log[die.face].row->means);
  if (work.dice.repeated() != nullptr && !work.dice.repeated()->setAside) die.former = work.dice.formerSpace();
  die.plan = suitedPlan(work, planOf(*die.row), floor);
}

SpaceId placeFirstRoom(Work& work, ExitId wayIn, const RoomPlan& plan) {
  const Scope scope(work, "first-room"_tag);
  SpaceId id = SpaceId::None;
  if (wayIn == ExitId::None) {
    id = standFirstRoom(work, plan);
    addEntrance(work, id);
  } else if (const auto placed = placeRoom(work, wayIn, plan)) {
    id = placed->id;
  }
  // The other rooms and the corridors take their level from this one.
  const int level = work.settings().number("dice-drop.level");
  if (id != SpaceId::None && level > 0 && !work.chunk) work.dungeon.edit(id).level = level;
  return id;
}

// Files the die and its shape under the room.
void record(Work& work, const Die& die, SpaceId room, Point at) {
  Log& log = work.dungeon.log;
  work.dice.concern(room);
  log[die.face].space = log[die.shape].space = room;
  work.drop.fallen.push_back({work.dungeon[room].floor, at, log[die.face].total(), room});
  if (!boundsOf(work.dungeon[room].outline).touches(Box::around(at, 0)))
    work.dice.ruleOn(die.face, "Its room does not fit where it fell, and is nudged aside.");
}

void setAside(Work& work, Dice::Mark roll, SpaceId first, std::string_view ruling) {
  work.dungeon.log[roll].space = first;
  work.dungeon.log[roll].setAside = true;
  work.dice.ruleOn(roll, ruling);
}

// Rooms that a revision has left alone keep their ground, and the one that it changed makes do with what is left.
void findPlots(Work& work, Scatter& scatter, std::span<Die> dice, const std::vector<Point>& places) {
  for (Die& die : dice) {
    if (die.former == nullptr) continue;
    const Scope scope(work, "plot"_tag, die.number);
    die.plot = scatter.reclaim(*die.former, die.plan);
  }
  for (Die& die : dice) {
    if (die.plot) continue;
    const Scope scope(work, "plot"_tag, die.number);
    die.plot = scatter.claim(places[die.number - 1], die.plan);
  }
}

}  // namespace

std::optional<Drop> dropRooms(Work& work, ExitId wayIn, int dice) {
  std::vector<Die> all = rollFaces(work, dice);
  const int floor = wayIn == ExitId::None ? 1 : floorBeyond(work.dungeon, wayIn);
  rollShape(work, all.front(), floor);
  const SpaceId first = placeFirstRoom(work, wayIn, all.front().plan);
  if (first == SpaceId::None) return std::nullopt;
  std::vector<DroppedRoom> rooms{{first, all.front().row}};
  Scatter scatter(work, first, dice);
  work.dice.concern(first, all.front().shape);
  record(work, all.front(), first, scatter.origin());

  const std::vector<Point> places =
      work.drop.entered.empty() ? scatter.letFall(wayIn) : scatter.placesOf(work.drop.entered);
  work.drop.entered.clear();
  const std::span<Die> landed = std::span(all).subspan(1, places.size());
  for (Die& die : landed) rollShape(work, die, floor);
  findPlots(work, scatter, landed, places);
  for (const Die& die : std::span(all).subspan(1)) {
    if (!die.plot) {
      if (die.row != nullptr) setAside(work, die.shape, first, "It does not fit.");
      setAside(work, die.face, first, "There is no free ground where it fell.");
      continue;
    }
    const Scope scope(work, "room"_tag, die.number);
    if (!die.plot->ruling.empty()) work.dice.ruleOn(die.shape, die.plot->ruling);
    rooms.push_back({scatter.build(*die.plot), die.row});
    record(work, die, rooms.back().id, places[die.number - 1]);
  }
  return Drop{std::move(rooms), scatter.ground()};
}

void addWater(Work& work, const DroppedRoom& room) {
  if (room.row->field("holds") != "water") return;
  const Scope scope(work, "water"_tag, room.id);
  Content water{.body = Terrain{}, .marks = waterIn(work, room.id, 6)};
  if (water.marks.empty() || isOccupied(work.dungeon, room.id, boundsOf(water.marks.front().outline))) return;
  water.look = word(work, room.row->field("look"), work.dungeon[room.id].level);
  addContent(work, room.id, std::move(water));
}

void addPillars(Work& work, const DroppedRoom& room) {
  if (room.row->field("holds") != "pillars") return;
  const Scope scope(work, "pillars"_tag, room.id);
  Content pillars{.body = Terrain{}, .marks = pillarsIn(work.dungeon, room.id)};
  if (pillars.marks.empty()) return;
  pillars.look = word(work, room.row->field("look"), work.dungeon[room.id].level);
  addContent(work, room.id, std::move(pillars));
}

}  // namespace tenfoot::dice_drop
