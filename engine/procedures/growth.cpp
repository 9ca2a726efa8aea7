#include "procedures/growth.h"

#include "geometry/polygon.h"
#include "layout/fit.h"
#include "layout/rooms.h"
#include "layout/stairs.h"
#include "layout/walls.h"
#include "procedures/exploring.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// After so many steps without a room, one is put there by ruling: some settings would never roll one.
constexpr int patience = 24;

}  // namespace

Growth::Growth(Work& work, int floor, int rooms, const Procedure* procedure)
    : work_(work),
      floor_(floor),
      target_(work.dungeon.roomsOn(floor) + rooms),
      procedure_(procedure != nullptr ? *procedure : procedureOn(work.dungeon, floor)) {}

void Growth::step() {
  const int before = work_.dungeon.roomsOn(floor_);
  const ExitId exit = nextExit();
  work_.roomsLeft = target_ - before;
  if (stepsSinceRoom_ >= patience && work_.dungeon[exit].inWall()) forceRoom(exit);
  if (work_.dungeon[exit].unexplored()) exploreExit(work_, exit, procedure_);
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
  }
  if (!heart_) return;
  for (; nextUnseenExit_ < dungeon.header.nextExit; ++nextUnseenExit_) {
    const ExitId id{nextUnseenExit_};
    const Exit* exit = dungeon.find(id);
    if (exit == nullptr || !exit->unexplored() || floorBeyond(dungeon, id) != floor_) continue;
    const Length delay = exit->inWall() && !exit->isDoor() ? feet(procedure_.passageDelay) : 0;
    exits_.emplace(distance(*heart_, exit->position()) + delay, id);
  }
}

ExitId Growth::nextExit() {
  noticeNewThings();
  if (!heart_) return openStairs();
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
  while (!hosts_.empty()) {
    const auto [reach, host] = hosts_.top();
    hosts_.pop();
    const Heading wall = turned(work_.dungeon[host].heading, 90 * work_.chance().below(4));
    const auto site = findSiteInAnyWall(work_, host, {wall, Facing::Rock});
    if (!site) continue;
    // It may serve again, but its neighbours come first.
    hosts_.emplace(reach + feet(100), host);
    work_.dice.concern(host);
    work_.dice.rule("The dice closed every way on, so a door is added.");
    return openSite(work_.dungeon, *site, {.kind = ExitKind::Door});
  }
  refuse("floor {} has no wall left that could take a door", floor_);
}

void Growth::forceRoom(ExitId exit) {
  const auto room = placeRoom(work_, exit, {.sides = {20, 20}});
  if (!room) return;
  work_.dice.rule("The dice have long given only passages, so a room is put here.");
  procedure_.stock(work_, room->id);
}

}  // namespace tenfoot
