#pragma once

#include "dungeon/work.h"

// Taking things out of a space, so that it can be stocked again.
namespace tenfoot {

// Terrain, water, and the description of a room that a procedure built to match it.
bool isPartOfMap(const Content& content);

// A room that waits to be stocked: it has only its terrain, and what an imported key says of its looks.
bool isBare(const Space& room);

// Takes out one thing and, for a clue or a secret, its other half unless that is the referee's own or locked away.
void takeOut(Work& work, SpaceId id, std::size_t thing);

enum class Clearing : std::uint8_t {
  // Monsters, traps, specials and treasure; the room is still the place that it was.
  Occupants,
  // Its purpose and dressing too. A clue or a secret stays, because another room depends on it.
  Room,
  // A clue and its secret too, where both are on this floor and may be rerolled.
  Floor
};
// Leaves the map, whatever the referee wrote, and all of a locked room.
void clearRoom(Work& work, SpaceId id, Clearing clearing);

// Clears rooms, none of which is locked, and has them stocked again with no stairs or rooms added.
void restockRooms(Work& work, std::span<const SpaceId> rooms, const std::function<void()>& stock);

}  // namespace tenfoot
