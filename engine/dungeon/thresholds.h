#pragma once

#include "dungeon/dungeon.h"

// Where walls are thick, rock stands between spaces, and an exit runs through it in a threshold. That is part of the
// exit, and no space:
//
//      from   |/////|   to
//        span :  |  : span.ahead(depth)
//             |/////|
//
namespace tenfoot {

constexpr Length leastRock = feet(5);
constexpr Length deepestThreshold = feet(20);

bool hasThickWalls(const Dungeon& dungeon);
// Every room that is rolled is a cave, and every passage a tunnel.
bool isAllCaverns(const Dungeon& dungeon, int floor);

// For a new door here: through the rock, and on to the grid. 0 where walls are thin.
Length usualDepth(const Dungeon& dungeon, const Span& span);
// Its own or, while it is unexplored, the one that it is drawn with. The open end of a passage has none.
Length depthOf(const Dungeon& dungeon, const Exit& exit);
// Where whatever lies beyond it begins.
Span mouthOf(const Dungeon& dungeon, const Exit& exit);
Polygon thresholdOf(const Span& span, Length depth);

// Of the space, and the thresholds of its unexplored doors.
Box boundsWithDoorways(const Dungeon& dungeon, SpaceId id);

// For formats that know only spaces, a threshold is part of one: a passage if it can be, or else the room with the
// wider wall, on which it shows as a recess and not as more length.
SpaceId holderOfThreshold(const Dungeon& dungeon, const Exit& exit);
// Where that space and the other meet, facing out of `from`.
Span sharedSpan(const Dungeon& dungeon, const Exit& exit);
Polygon outlineWithThresholds(const Dungeon& dungeon, SpaceId id);
// The first space, other than `self`, that the outline would overlap, or whose threshold it would.
SpaceId obstacleTo(const Dungeon& dungeon, int floor, const Polygon& outline, SpaceId self = SpaceId::None);

}  // namespace tenfoot
