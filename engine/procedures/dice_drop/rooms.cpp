#include "layout/rooms.h"

#include "geometry/polygon.h"
#include "layout/furnishing.h"
#include "layout/scatter.h"
#include "layout/stairs.h"
#include "procedures/dice_drop/dice_drop.h"
#include "stocking/draw.h"
#include "stocking/stocking.h"

namespace tenfoot::dice_drop {
namespace {

// Each die's place in the log.
std::vector<Dice::Mark> rollFaces(Work& work, int dice) {
  const Table& table = work.table("dice-drop.die"_tag);
  std::vector<Dice::Mark> marks;
  for (int die = 0; die < dice; ++die) {
    marks.push_back(work.dice.mark());
    work.entered.empty() ? work.dice.roll(table) : work.dice.enter(table, work.entered[die].face);
  }
  return marks;
}

const Row& rollShape(Work& work, Dice::Mark die) { return work.roll(work.dungeon.log[die].row->means); }

RoomPlan planOf(const Row& row) {
  RoomPlan plan{row.means == "cave"_tag ? SpaceKind::Cave : SpaceKind::Room, row.means};
  if (row.values.size() == 1) {
    plan.area = row.values[0];
  } else {
    plan.sides = row.values;
  }
  return plan;
}

SpaceId placeFirstRoom(Work& work, ExitId wayIn, const RoomPlan& plan) {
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

// Files the die and the rolls since `shape` under the room.
void record(Work& work, Dice::Mark die, Dice::Mark shape, SpaceId room, Point at) {
  work.dice.concern(room, shape);
  Roll& roll = work.dungeon.log[die];
  roll.space = room;
  work.fallen.push_back({work.dungeon[room].floor, at, roll.total(), room});
  if (!boundsOf(work.dungeon[room].outline).touches(Box::around(at, 0)))
    work.dice.ruleOn(die, "Its room does not fit where it fell, and is nudged aside.");
}

}  // namespace

std::optional<Drop> dropRooms(Work& work, ExitId wayIn, int dice) {
  const std::vector<Dice::Mark> faces = rollFaces(work, dice);
  Dice::Mark start = work.dice.mark();
  const Row& firstRow = rollShape(work, faces.front());
  const SpaceId first = placeFirstRoom(work, wayIn, planOf(firstRow));
  if (first == SpaceId::None) return std::nullopt;
  std::vector<DroppedRoom> rooms{{first, &firstRow}};
  Scatter scatter(work, first, dice);
  record(work, faces.front(), start, first, scatter.origin());

  const std::vector<Point> places = work.entered.empty() ? scatter.letFall(wayIn) : scatter.placesOf(work.entered);
  work.entered.clear();
  for (std::size_t die = 1; die < faces.size(); ++die) {
    start = work.dice.mark();
    if (die <= places.size()) {
      const Row& row = rollShape(work, faces[die]);
      if (const SpaceId id = scatter.stand(places[die - 1], planOf(row)); id != SpaceId::None) {
        record(work, faces[die], start, id, places[die - 1]);
        rooms.push_back({id, &row});
        continue;
      }
      work.dice.setAside(start, "It does not fit.");
    }
    work.dungeon.log[faces[die]].space = first;
    work.dungeon.log[faces[die]].setAside = true;
    work.dice.ruleOn(faces[die], "There is no free ground where it fell.");
  }
  return Drop{std::move(rooms), scatter.ground()};
}

void addWater(Work& work, const DroppedRoom& room) {
  if (room.row->field("holds") != "water") return;
  Content water{.kind = ContentKind::Terrain, .marks = waterIn(work, room.id, 6)};
  if (water.marks.empty() || isOccupied(work.dungeon, room.id, boundsOf(water.marks.front().outline))) return;
  water.seen = word(work, room.row->field("look"), work.dungeon[room.id].level);
  addContent(work, room.id, std::move(water));
}

void addPillars(Work& work, const DroppedRoom& room) {
  if (room.row->field("holds") != "pillars") return;
  Content pillars{.kind = ContentKind::Terrain, .marks = pillarsIn(work.dungeon, room.id)};
  if (pillars.marks.empty()) return;
  pillars.seen = word(work, room.row->field("look"), work.dungeon[room.id].level);
  addContent(work, room.id, std::move(pillars));
}

}  // namespace tenfoot::dice_drop
