#include <cmath>

#include "geometry/polygon.h"
#include "layout/furniture.h"
#include "procedures/kilodungeon/kilodungeon.h"
#include "stocking/stocking.h"
#include "support/text.h"

namespace tenfoot::kilodungeon {
namespace {

// In square feet.
constexpr int leastRoom = 300;
constexpr int largestRoom = 8000;
constexpr int perFeature = 100;
constexpr int forTreasure = 100;
constexpr int forTrap = 300;
constexpr int forSpecial = 800;
constexpr int forLair = 300;
// Monsters need this many times the floor that they stand on, to live and to fight.
constexpr int elbowRoom = 5;

int areaFor(const Result& result) {
  int area = leastRoom + perFeature * static_cast<int>(result.features.size()) + (result.treasure ? forTreasure : 0);
  if (result.kind == ContentKind::Trap) area += forTrap;
  if (result.kind == ContentKind::Special) area += forSpecial;
  if (result.thing && result.kind == ContentKind::Monster)
    area += forLair + elbowRoom * result.monsters * squareFeetNeededBy(result.thing->row());
  return std::min(area, largestRoom);
}

bool burrows(const Row& monster) {
  constexpr std::array kins{"beast"_tag, "vermin"_tag, "ooze"_tag, "fungus"_tag, "reptile"_tag};
  return std::ranges::contains(kins, tagOf(monster.field("kin")));
}

// In tens of feet, from square to twice as long as wide.
std::vector<int> sidesFor(int area, int leastSide, Random& chance) {
  const int narrowed = area * 10 / chance.between(10, 20);
  const int width = std::max(leastSide, roundTo(static_cast<int>(std::sqrt(narrowed)), 10));
  return {width, std::max(leastSide, roundTo(area / width, 10))};
}

void addLook(Work& work, SpaceId room, const Row& row, bool isPurpose) {
  if (row.field("look").empty()) return;
  addContent(work, room,
             {.body = Description{isPurpose},
              .look = word(work, row.field("look"), work.dungeon[room].level),
              .furniture = arrangementOf(row)});
}

// A special has its chamber to itself, but for the pillars round it.
void addFittings(Work& work, SpaceId room, const Result& result) {
  constexpr int leastFitted = 500;
  constexpr int leastLarge = 1000;
  const int area = squareFeet(work.dungeon[room].outline);
  const bool special = result.kind == ContentKind::Special;
  if (work.dungeon[room].kind == SpaceKind::Cave || area < (special ? leastLarge : leastFitted)) return;
  const Table& all = work.table("kilodungeon.fittings"_tag);
  const auto& suited = work.theme().where(all, "size", area < leastLarge ? "medium" : "large").rows;
  addLook(work, room, suited[special ? 0 : work.chance().below(static_cast<int>(suited.size()))], true);
}

}  // namespace

RoomPlan planFor(const Result& result, Random& chance) {
  const int area = areaFor(result);
  if (result.kind == ContentKind::Special) {
    constexpr std::array shapes{"circle"_tag, "octagon"_tag, "hexagon"_tag, "apse"_tag, "oval"_tag};
    return {.kind = SpaceKind::Chamber, .shape = shapes[chance.below(shapes.size())], .area = area};
  }
  // A cave fills about two thirds of the box round it.
  if (result.thing && burrows(result.thing->row()))
    return {.kind = SpaceKind::Cave, .shape = "cave"_tag, .sides = sidesFor(area * 3 / 2, 30, chance)};
  if (area >= 1200 && chance.below(2) == 0) {
    constexpr std::array shapes{"ell"_tag, "tee"_tag, "cross"_tag};
    return {.shape = shapes[chance.below(shapes.size())], .area = area};
  }
  return {.sides = sidesFor(area, 20, chance)};
}

// Names are wording and not results, so they come by chance and stay out of the log.
void nameRoom(Work& work, SpaceId room, const Result& result, Tag lairs) {
  const Space& space = work.dungeon[room];
  if (!result.thing || result.thing->row().field("plural").empty()) {
    const Row& size = work.table("kilodungeon.name"_tag).nearestRow(squareFeet(space.outline));
    work.dungeon.edit(room).name =
        word(work, space.kind == SpaceKind::Cave ? size.field("cave") : size.text, space.level);
    addFittings(work, room, result);
    return;
  }
  const Drawn& monster = *result.thing;
  const auto& suited = work.theme().where(work.table(lairs), "mind", monster.row().field("mind")).rows;
  // Each room of a complex takes the next name, so that they differ.
  const Row& place = suited[(space.number + result.index) % suited.size()];
  const bool alone = result.monsters == 1 && work.dungeon.orBlank(chartedOf(room)).complex == SpaceId::None;
  work.dungeon.edit(room).name = phrase("{} of the {}", place.text, alone ? monster.text() : monster.field("plural"));
  work.dungeon.edit(room).bareName = place.text;
  // A complex is built for its tribe, where a lone lair goes with its monster when the room is rerolled.
  addLook(work, room, place, lairs == "kilodungeon.lair"_tag);
}

}  // namespace tenfoot::kilodungeon
