#pragma once

#include "drawing/shape.h"
#include "dungeon/dungeon.h"

// The symbols of doors and stairs.
namespace tenfoot {

// What a legend calls an exit's symbol, as seen from one side.
std::string symbolName(const Exit& exit, SpaceId side);

// In the gap that its walls leave it. With no threshold, that is the whole span, and stubs of wall stand for jambs.
void drawDoorway(Shapes& shapes, const Exit& exit, const Span& gap, bool hasThreshold);

// As seen from one of its ends; smaller where it has not a whole square to itself.
void drawStairs(Shapes& shapes, const Exit& exit, SpaceId side, bool roomy);

// Where a way between floors leads: "Out", "F2:14" for room 14 of floor 2, or "F2" for less.
std::string stairsLabel(const Dungeon& dungeon, ExitId id, SpaceId side);

}  // namespace tenfoot
