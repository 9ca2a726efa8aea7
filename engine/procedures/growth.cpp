#include "procedures/growth.h"

#include "geometry/polygon.h"
#include "layout/fit.h"
#include "layout/loops.h"
#include "layout/passages.h"
#include "layout/rooms.h"
#include "layout/stairs.h"
#include "layout/walls.h"
#include "procedures/exit_explorer.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// After so many steps without a room, one is put there by ruling: some settings would never roll one.
constexpr int patience = 24;
// In square feet, for a floor that is kept compact.

constexpr int passageAtFirst = 1500;

}  // namespace

Growth::Growth(Work& work, int floor, int rooms, const Procedure* procedure)
    : work_(work),
      floor_(floor),
      target_(work.dungeon.roomsOn(floor) + rooms),
      procedure_(procedure != nullptr ? *procedure : procedureOn(work.dungeon, floor)),
      compact_(procedure_.passagePerRoom > 0 &&
               (procedure_.compactSetting.empty() ? isPlanned(work) : work.settings().isOn(procedure_.compactSetting))),
      firstNewSpace_(work.dungeon.header.nextSpace) {}

Growth::Growth(Work& work, ExitId wayIn, int rooms, const Procedure& procedure)
    : Growth(work, floorBeyond(work.dungeon, wayIn), rooms, &procedure) {
  const Exit& exit = work.dungeon[wayIn];
  mayFinishEarly_ = true;
  heart_ = exit.position();
  nextUnseenSpace_ = work.dungeon.header.nextSpace;
  nextUnseenExit_ = work.dungeon.header.nextExit;
  exits_.emplace(0, wayIn);
  if (exit.inWall()) hosts_.emplace(0, exit.from);
}

void Growth::step() {
  const int before = work_.dungeon.roomsOn(floor_);
  const ExitId exit = nextExit();
  hemmedIn_ = exit == ExitId::None;
  if (hemmedIn_) return;
  const Scope scope(work_, "grow"_tag, exit);
  work_.roomsLeft = target_ - before;
  if (stepsSinceRoom_ >= patience && work_.dungeon[exit].inWall()) forceRoom(exit);
  if (work_.dungeon[exit].unexplored() && !joinIfCramped(exit)) exploreExit(work_, exit, procedure_);
  stepsSinceRoom_ = work_.dungeon.roomsOn(floor_) > before ? 0 : stepsSinceRoom_ + 1;

  // A passage's end may have become a door, still unexplored.
  const Exit* after = work_.dungeon.find(exit);
  if (after != nullptr && after->unexplored()) exits_.emplace(0, exit);
}

void Growth::noticeNewThings() {
  const Dungeon& dungeon = work_.dungeon;
  for (; nextUnseenSpace_ < dungeon.header.nextSpace; ++nextUnseenSpace_) {
    const Space* space = dungeon.find(SpaceId{nextUnseenSpace_});
    if (space == nullptr || space->floor != floor_) continue;
    const Point centre = boundsOf(space->outline).centre();
    if (!heart_) heart_ = centre;
    hosts_.emplace(distance(*heart_, centre), SpaceId{nextUnseenSpace_});
    // Those that were there before may have been seen, and cannot gain a door unnoticed.
    if (!compact_ || nextUnseenSpace_ < firstNewSpace_) continue;
    surplusPassage_ += space->isRoom() ? -procedure_.passagePerRoom : squareFeet(space->outline);
    if (!space->isRoom()) passages_.emplace(distance(*heart_, centre), SpaceId{nextUnseenSpace_});
  }
  if (!heart_) return;
  for (; nextUnseenExit_ < dungeon.header.nextExit; ++nextUnseenExit_) {
    const ExitId id{nextUnseenExit_};
    const Exit* exit = dungeon.find(id);
    if (exit == nullptr || !exit->unexplored() || floorBeyond(dungeon, id) != floor_) continue;
    exits_.emplace(distance(*heart_, exit->position()) + feet(procedure_.delayOf(dungeon, *exit)), id);
  }
}

ExitId Growth::nextExit() {
  noticeNewThings();
  if (!heart_) return openStairs();
  if (const ExitId door = openSideDoor(); door != ExitId::None) return door;
  while (!exits_.empty()) {
    const ExitId id = exits_.top().second;
    exits_.pop();
    if (const Exit* exit = work_.dungeon.find(id); exit != nullptr && exit->unexplored()) return id;
  }
  return openDoor();
}

// The first way onto an empty floor: one that the dice made if there is any.
ExitId Growth::openStairs() {
  const Dungeon& dungeon = work_.dungeon;
  for (const ExitId id : dungeon.exits()) {
    const Exit& exit = dungeon[id];
    if (exit.unexplored() && exit.beyond != Beyond::DeadEnd && floorBeyond(dungeon, id) == floor_) return id;
  }
  const Scope scope(work_, "first-stairs"_tag, floor_);
  const int nearest =
      std::ranges::min(dungeon.floors(), {}, [&](int other) { return std::pair(std::abs(other - floor_), other); });
  std::vector<SpaceId> spaces = dungeon.spacesOn(nearest);
  work_.chance().shuffle(spaces);
  const SpaceId host = std::ranges::max(
      spaces, {}, [&](SpaceId id) { return dungeon[id].isRoom() && squareFeet(dungeon[id].outline) >= 400; });
  work_.dice.concern(host);
  work_.dice.rule(phrase("The dice gave no way to floor {}, so stairs are added.", floor_));
  return addStairs(work_, host, {.kind = ExitKind::Stairs, .drop = floor_ - nearest, .beyond = Beyond::Room});
}

ExitId Growth::openDoor() {
  // A door behind which nothing fits is walled up again, and its place would be chosen for ever.
  constexpr int mostDoors = 12;
  const auto addDoorAt = [this](const Site& site) {
    ++doorsTried_[site.space];
    work_.dice.concern(site.space);
    work_.dice.rule("The dice closed every way on, so a door is added.");
    return openSite(work_.dungeon, site, {.kind = ExitKind::Door});
  };
  while (!hosts_.empty()) {
    const auto [reach, host] = hosts_.top();
    hosts_.pop();
    const Scope scope(work_, "way-on"_tag, host);
    const Heading wall = turned(work_.dungeon[host].heading, 90 * work_.chance().below(4));
    const auto site = findSiteInAnyWall(work_, host, {wall, Facing::Rock});
    if (!site) continue;
    // It may serve again, but its neighbours come first.
    if (doorsTried_[host] < mostDoors) hosts_.emplace(reach + feet(100), host);
    return addDoorAt(*site);
  }
  if (mayFinishEarly_) return ExitId::None;
  // A door that looks ill is better than a floor without its rooms.
  for (const SpaceId host : work_.dungeon.spacesOn(floor_)) {
    if (doorsTried_[host] > mostDoors) continue;
    const Scope scope(work_, "last-way-on"_tag, host);
    if (const auto site = findSiteInAnyWall(work_, host, {.facing = Facing::Rock, .insists = true}))
      return addDoorAt(*site);
  }
  refuse("floor {} has no wall left that could take a door", floor_);
}

ExitId Growth::openSideDoor() {
  for (; surplusPassage_ > passageAtFirst && !passages_.empty(); passages_.pop()) {
    const SpaceId host = passages_.top().second;
    const Scope scope(work_, "side-door"_tag, host);
    const Heading side = turned(work_.dungeon[host].heading, work_.chance().below(2) == 0 ? 90 : -90);
    for (const Heading wall : {side, reversed(side)}) {
      const auto site = findSite(work_, host, {.wall = wall, .facing = Facing::Rock, .rockBeyond = feet(30)});
      if (!site) continue;
      passages_.pop();
      work_.dice.concern(host);
      work_.dice.rule("Passages are outrunning rooms, so a door to one is added.");
      return openSite(work_.dungeon, *site, {.kind = ExitKind::Door, .beyond = Beyond::Room});
    }
  }
  return ExitId::None;
}

// Whatever was rolled there would be shrunk to a closet.
bool Growth::joinIfCramped(ExitId exit) {
  constexpr Length leastRoom = feet(20);
  const Exit& way = work_.dungeon[exit];
  if (!compact_ || !way.inWall() || hasRockBeyond(work_.dungeon, floor_, way.span, leastRoom)) return false;
  if (!digToMeet(work_, exit, feet(40))) return false;
  work_.dice.rule("There is little room beyond this exit, so it is run on to the mapped space ahead.");
  return true;
}

void Growth::forceRoom(ExitId exit) {
  const auto room = placeRoom(work_, exit, procedure_.smallRoom(work_, floor_, 20));
  if (!room) return;
  work_.dice.rule("The dice have long given only passages, so a room is put here.");
  procedure_.stock(work_, room->id);
}

}  // namespace tenfoot
