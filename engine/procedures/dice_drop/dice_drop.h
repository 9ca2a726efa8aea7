#pragma once

#include <span>

#include "layout/ground.h"
#include "procedures/procedure.h"

// The dice drop of A Dungeon Game. The steps are its author's, and the tables, in assets/procedures/dice-drop.json,
// are Tenfoot's own. The rulings are in docs/dice-drop.md.
namespace tenfoot::dice_drop {

// A whole dungeon drops this many rooms or fewer on one sheet.
constexpr int mostOnOneSheet = 40;

// Step 1, and then the rest in turn.
void begin(Work& work);
void explore(Work& work, ExitId exit);

// Step 2: one die for each room, and the room that stands where it fell.
struct DroppedRoom {
  SpaceId id = SpaceId::None;
  // Its row of Table A or B.
  const Row* row = nullptr;
};
struct Drop {
  std::vector<DroppedRoom> rooms;
  // What they leave free for corridors.
  Ground ground;
};
// Room 1 comes first: behind the way in or, with None, at the dungeon's entrance. Empty if it does not fit.
std::optional<Drop> dropRooms(Work& work, ExitId wayIn, int dice);
// What Table B puts in a room. Water goes in before the contents, and pillars after, since they would crowd them out.
void addWater(Work& work, const DroppedRoom& room);
void addPillars(Work& work, const DroppedRoom& room);

// Steps 3 and 4.
void connectRooms(Work& work, std::span<const SpaceId> rooms, const Ground& ground);
void leaveWaysOn(Work& work, std::span<const SpaceId> rooms);

// Step 5.
bool hasSeveralFloors(const Work& work);
struct Cache {
  SpaceId room = SpaceId::None;
  bool guarded = false;
};
// Gives the place for treasure, if the room is to have some.
std::optional<Cache> rollContents(Work& work, SpaceId room);
void stock(Work& work, SpaceId room);
// Rooms that were dropped together share a hoard.
std::vector<std::vector<SpaceId>> groupsOf(const Dungeon& dungeon, std::span<const SpaceId> rooms);
void stockGroup(Work& work, std::span<const SpaceId> rooms);

// Step 6.
void placeTreasure(Work& work, std::span<const SpaceId> rooms, std::vector<Cache> caches);

// Step 7.
void renumber(Work& work, std::span<const SpaceId> rooms);

inline Procedure procedure() {
  return {
      .id = "dice-drop",
      .name = "Dice drop",
      .credit =
          "The dungeon procedure of A Dungeon Game, by Chris Bissette of Loot The Room, with Tenfoot's own tables.",
      .begin = begin,
      .explore = explore,
      .stock = stock,
      .groupsOf = groupsOf,
      .stockGroup = stockGroup,
      .dropsDice = true,
  };
}

}  // namespace tenfoot::dice_drop
