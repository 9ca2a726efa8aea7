#pragma once

#include <functional>
#include "dungeon/dungeon.h"

// Who lives in a room, and in those around it.
namespace tenfoot {

// The monsters that live in a space. Wanderers and the referee's own hold no area.
const Monster* residentsOf(const Space& space);

// A pin has no doors, so the nearest few rooms count as next door. None for any other space.
std::vector<SpaceId> roomsNearPin(const Dungeon& dungeon, SpaceId pin);
// Those, or the rooms of its floor that are through a door or along a short passage.
std::vector<SpaceId> roomsNextTo(const Dungeon& dungeon, SpaceId room);

struct Neighbour {
  SpaceId room = SpaceId::None;
  // The room that one crosses to reach it, if any.
  SpaceId between = SpaceId::None;
};
// The nearest that is wanted, among the rooms of its floor that are next door, along a short passage, or beyond one
// room without monsters.
std::optional<Neighbour> findNeighbour(const Dungeon& dungeon, SpaceId room,
                                       const std::function<bool(const Neighbour&)>& wanted);

}  // namespace tenfoot
