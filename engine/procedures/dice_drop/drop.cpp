#include "dungeon/thresholds.h"
#include "layout/links.h"
#include "layout/passages.h"
#include "layout/scatter.h"
#include "layout/stairs.h"
#include "procedures/arrival.h"
#include "procedures/dice_drop/dice_drop.h"
#include "procedures/finishing.h"
#include "support/text.h"

namespace tenfoot::dice_drop {
namespace {

int rollSize(Work& work) {
  if (!work.drop.entered.empty()) return static_cast<int>(work.drop.entered.size());
  if (work.atOnce && work.roomsLeft <= mostOnOneSheet) return work.roomsLeft;
  return work.total(tagOf(phrase("dice-drop.{}", work.settings().text("dice-drop.size"))));
}

// Steps 2 to 7. False if not even the first room fits.
bool drop(Work& work, ExitId wayIn, int dice) {
  const Scope scope(work, "drop"_tag);
  const auto sheet = dropRooms(work, wayIn, dice);
  if (!sheet) return false;
  const std::vector<DroppedRoom>& dropped = sheet->rooms;
  std::vector<SpaceId> rooms;
  rooms.reserve(dropped.size());
  for (const DroppedRoom& room : dropped) rooms.push_back(room.id);

  connectRooms(work, rooms, sheet->ground);
  if (!work.atOnce && hasThickWalls(work.dungeon)) {
    for (Finishing finishing(work); !finishing.finished();) finishing.step();
  }
  if (work.atOnce && wayIn != ExitId::None) linkToOlderSpaces(work, rooms.front(), work.dungeon[wayIn].position(), 2);
  if (rooms.size() > 1) leaveWaysOn(work, rooms);

  std::vector<Cache> caches;
  for (const DroppedRoom& room : dropped) {
    work.dice.concern(room.id);
    addWater(work, room);
    if (const auto cache = rollContents(work, room.id)) caches.push_back(*cache);
  }
  placeTreasure(work, rooms, std::move(caches));
  if (work.atOnce) landStairsAround(work, rooms.front());
  for (const DroppedRoom& room : dropped) addPillars(work, room);
  renumber(work, rooms);
  return true;
}

// Where the first room did not fit: a landing, or a passage as far as it goes. Gives its way on, if it has one.
ExitId pressOn(Work& work, ExitId exit) {
  if (!work.dungeon[exit].inWall()) return arrive(work, exit, [] { return false; });
  const Dug dug = digPassage(work, exit, std::min(work.dungeon[exit].span.width(), square), feet(30));
  joinPlainly(work, exit, dug);
  return dug.onward;
}

// False if there is no room for any.
bool dropBeyond(Work& work, ExitId exit) {
  constexpr int fewestWorthDropping = 4;
  const Dice::Mark start = work.dice.mark();
  int dice = rollSize(work);
  const Prospect prospect(work.dungeon, exit, dice);
  if (!work.drop.entered.empty()) {
    const auto first = work.drop.entered.begin() + static_cast<std::ptrdiff_t>(prospect.bestFirst(work.drop.entered));
    std::rotate(work.drop.entered.begin(), first, first + 1);
  } else if (const int capacity = prospect.capacity(); capacity < dice) {
    const bool cramped = work.atOnce && capacity < fewestWorthDropping && work.dungeon[exit].inWall();
    if (cramped && digToMeet(work, exit, feet(100))) {
      work.dice.setAside(start, "There is little room beyond this exit, so it is run on to the mapped space ahead.");
      return true;
    }
    dice = capacity;
    work.dice.rule(phrase("The ground beyond has room for only {}.", counted(dice, "room")));
  }
  if (drop(work, exit, dice)) return true;
  work.dice.setAside(start, "No room fits just beyond this exit.");
  return false;
}

}  // namespace

void begin(Work& work) {
  work.dice.concern(SpaceId{work.dungeon.header.nextSpace});
  drop(work, ExitId::None, work.atOnce ? rollSize(work) : 1);
}

void explore(Work& work, ExitId exit) {
  constexpr int tries = 3;
  if (!work.dungeon[exit].inWall()) {
    if (arriveInMappedSpace(work, exit)) return;
    if (work.dungeon[exit].beyond == Beyond::DeadEnd) exit = pressOn(work, exit);
  }
  for (int attempt = 0; attempt < tries && exit != ExitId::None && work.dungeon[exit].unexplored(); ++attempt) {
    if (dropBeyond(work, exit)) return;
    exit = pressOn(work, exit);
  }
}

}  // namespace tenfoot::dice_drop
