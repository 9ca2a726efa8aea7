#include "layout/entrance.h"
#include "layout/fit.h"
#include "layout/passages.h"
#include "layout/rooms.h"
#include "layout/stairs.h"
#include "layout/walls.h"
#include "layout/winding_passage.h"
#include "procedures/arrival.h"
#include "procedures/kilodungeon/kilodungeon.h"
#include "support/text.h"

namespace tenfoot::kilodungeon {
namespace {

// A room that does not fit at half its size is rolled again, this many times in all.
constexpr int tries = 3;

void rollWayToAnotherFloor(Work& work, SpaceId room) {
  if (!rollPercent(work, "kilodungeon.floor"_tag, "kilodungeon.stairs", "A way to another floor", "None")) return;
  const Row& way = work.roll("kilodungeon.way"_tag);
  addRolledStairs(work, room,
                  {.kind = named<ExitKind>(way.field("kind")).value_or(ExitKind::Stairs), .drop = way.values[0]});
}

void rollComplex(Work& work, SpaceId room) {
  if (!rollPercent(work, "kilodungeon.complex"_tag, "kilodungeon.complexes", "A complex", "One room")) return;
  const Dice::Mark roll = work.dice.mark();
  const int rooms = work.total("kilodungeon.complex-size"_tag);
  const int made = spread(work, room, rooms);
  if (made < rooms && work.roomsLeft == 0) work.dice.ruleOn(roll, phrase("Only {} more can be added.", made));
}

void finishRoom(Work& work, SpaceId room, const Result& result) {
  addExits(work, {room}, result.exits);
  rollWayToAnotherFloor(work, room);
  nameRoom(work, room, result);
  fillRoom(work, room, result);
  if (result.monsters > 1 && work.roomsLeft > 0) rollComplex(work, room);
}

bool rollRoom(Work& work, ExitId wayIn) {
  for (int attempt = 1; attempt <= tries; ++attempt) {
    const Dice::Mark start = work.dice.mark();
    const Result result = rollResult(work, levelBeyond(work.dungeon, wayIn));
    if (const auto room = placeRoom(work, wayIn, planFor(result, work.chance()), Shrink::ByHalf)) {
      finishRoom(work, room->id, result);
      return true;
    }
    work.dice.setAside(start, attempt < tries ? "It does not fit; rolled again." : "It does not fit.");
  }
  return false;
}

// Its far end is the first of its d4 exits.
void rollCorridor(Work& work, ExitId wayIn) {
  const Wandered corridor = digWandering(work, wayIn);
  if (corridor.stretches.empty()) return;
  work.dice.concern(corridor.stretches.front());
  if (corridor.onward != ExitId::None) {
    Exit end = work.dungeon[corridor.onward];
    end.kind = ExitKind::Door;
    work.dungeon.replace(corridor.onward, end);
  }
  addExits(work, corridor.stretches, work.total("kilodungeon.corridor-exits"_tag) - 1);
}

bool leadsToCorridor(Work& work, Beyond beyond) {
  if (beyond != Beyond::Unknown) return beyond == Beyond::Passage || beyond == Beyond::DeadEnd;
  return rollPercent(work, "kilodungeon.beyond"_tag, "kilodungeon.corridors", "A corridor", "A room");
}

bool hasRockBehind(const Work& work, ExitId id, Length size) {
  return hasRockBeyond(work.dungeon, floorBeyond(work.dungeon, id), work.dungeon[id].span, size);
}

// For an exit with too little rock beyond it for what the dice might give.
void snapToTheMap(Work& work, ExitId id) {
  const Exit exit = work.dungeon[id];
  if (const auto meeting = findMeeting(work, exit.from, exit.span); meeting && !hasRockBehind(work, id, square)) {
    work.dice.rule("Mapped space lies just beyond, so the exit opens into it.");
    joinPlainly(work, id, {.meeting = meeting});
  } else if (work.atOnce) {
    // Nobody has seen it, and a corridor in every gap would leave no rock between the rooms.
    wallUp(work, id);
  } else {
    work.dice.rule("There is little room beyond this exit, so a corridor runs straight on to the map.");
    joinPlainly(work, id, digPassage(work, id, square, feet(30)));
  }
}

}  // namespace

void begin(Work& work) {
  if (work.settings().isOn("kilodungeon.secret-list")) rollSecretDoorsAhead(work);
  const Result result = rollResult(work, work.dungeon.levelOf(1));
  finishRoom(work, placeFirstRoom(work, planFor(result, work.chance())), result);
}

void explore(Work& work, ExitId id) {
  const Exit exit = work.dungeon[id];
  if (!exit.inWall()) {
    if (arriveInMappedSpace(work, id) || (!leadsToCorridor(work, exit.beyond) && rollRoom(work, id))) return;
    const ExitId mouth = arriveOnLanding(work, id);
    if (mouth != ExitId::None) rollCorridor(work, mouth);
    return;
  }
  const bool cramped = !hasRockBehind(work, id, feet(20));
  if (!cramped && leadsToCorridor(work, exit.beyond)) {
    rollCorridor(work, id);
  } else if (cramped || !rollRoom(work, id)) {
    snapToTheMap(work, id);
  }
}

}  // namespace tenfoot::kilodungeon
