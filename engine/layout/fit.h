#pragma once

#include "dungeon/work.h"

// Whether an outline may be added to a floor, and adding it.
namespace tenfoot {

// Overlaps no space.
bool isClear(const Dungeon& dungeon, int floor, const Polygon& outline);

// Is clear, and blocks no unexplored exit but the way in: each keeps its doorstep or opens straight into the outline.
bool fits(const Dungeon& dungeon, int floor, const Polygon& outline, ExitId wayIn);

// Whether a space could take this outline and keep its exits.
bool canReshape(const Dungeon& dungeon, SpaceId id, const Polygon& outline);

bool hasExitAt(const Dungeon& dungeon, SpaceId id, const Span& span);

// Adds a space that fits, on the far side of an exit. Other unexplored exits in its walls now lead into it.
SpaceId addBeyond(Work& work, ExitId wayIn, Space space);

// The middle of a span, on the grid where that can be.
Span narrowed(const Span& span, Length width);
void setSpan(Dungeon& dungeon, ExitId id, const Span& span);

int floorBeyond(const Dungeon& dungeon, ExitId id);
int levelBeyond(const Dungeon& dungeon, ExitId id);

}  // namespace tenfoot
