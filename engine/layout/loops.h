#pragma once

#include "dungeon/work.h"

namespace tenfoot {

constexpr std::size_t mostExitsWanted = 5;

// A whole dungeon with thick walls is laid out as a builder would, and takes the rulings that that needs.
bool isPlanned(const Work& work);

// Whether a way from one space into the other would be more than a second door to the same place. In a planned
// dungeon, the loop that it closes must pass through three rooms, counting `newRooms` that are to stand between them.
// Nor may it have much more than a loop to three rooms.
bool isWorthJoining(const Work& work, SpaceId from, SpaceId to, int newRooms = 0);

// Ways between the floor's spaces, beyond the fewest that would join them all.
int loopsOn(const Dungeon& dungeon, int floor);

}  // namespace tenfoot
