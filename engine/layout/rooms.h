#pragma once

#include "dungeon/work.h"
#include "layout/shapes.h"

namespace tenfoot {

struct PlacedRoom {
  SpaceId id = SpaceId::None;
  // As it was placed, which may be smaller than planned.
  int squareFeet = 0;
};

// How far a room may shrink before it is better rolled again.
enum class Shrink : std::uint8_t { ByHalf, Freely };

// As it is to be dug: among caverns every room is a cave, by a ruling on the latest roll.
RoomPlan suitedPlan(Work& work, const RoomPlan& plan, int floor);

// Puts a room behind an exit, or at the other end of one between floors: turned, slid along the wall or shrunk as it
// must be. Shrinking is a ruling on the latest roll.
std::optional<PlacedRoom> placeRoom(Work& work, ExitId wayIn, const RoomPlan& rolled, Shrink shrink = Shrink::Freely);

// A footprint's outline, for one who enters it facing along the frame.
Polygon laidOut(const Footprint& footprint, Frame frame, Length along, Length across);

}  // namespace tenfoot
