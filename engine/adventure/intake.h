#pragma once

#include <map>
#include <set>

#include "dungeon/work.h"

namespace tenfoot {

// With fewer new rooms than this, a floor is being explored door by door.
constexpr std::size_t fewestRoomsOfFloor = 6;

// The rooms that the adventure has yet to take in.
struct Intake {
  std::map<int, std::vector<SpaceId>> floors;
  std::set<SpaceId> rooms;
  // Those whose monsters the referee has picked or rerolled.
  std::set<SpaceId> chosen;
  // The dungeon is there to be run as it stands, so nothing may wait for a later room.
  bool isWhole = false;

  Intake() = default;
  // With `all`, those that were there before the running command too.
  Intake(const Work& work, bool all);
};

// Whether other monsters may take the place of those that the dice have just put in the room.
bool mayRecast(const Work& work, const Intake& intake, SpaceId room);
// Takes them out, and with them a name that the room had from them. Returns who they were.
std::string evict(Work& work, SpaceId room);
// Gives the room a purpose, if evict() left it with none.
void repurpose(Work& work, SpaceId room);

// The party saw it before the running command, and would notice a change.
bool wasSeen(const Work& work, SpaceId room);
// A pool, a chasm or the like takes up its floor.
bool hasHardGround(const Space& room);
// From 0 to 19. A room's lot stands if a revision takes another out of the running.
int lotOf(Work& work, SpaceId room, Tag purpose);

// Added to a room's score where the command is being revised and its former run had such a thing there, so that a
// revision moves as little as it can.
int asBefore(const Work& work, SpaceId room, const std::function<bool(const Content&)>& isIt);

// Takes out what a revision has put in a room that had nothing of the kind, so that the adventure can be laid out just
// as it was. Returns what puts it back.
std::function<void()> setRevisionAside(Work& work);

// The one that scores highest; None if there is none, or if that is less than `least`.
SpaceId bestRoom(std::span<const SpaceId> rooms, const std::function<int(SpaceId)>& score, int least = -1'000'000);

}  // namespace tenfoot
