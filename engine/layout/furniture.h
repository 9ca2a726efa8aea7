#pragma once

#include <string_view>
#include <vector>

#include "dungeon/work.h"

// Where things stand on a space's floor.
namespace tenfoot {

constexpr Length symbolSize = feet(7);
Mark symbolAt(std::string_view symbol, Point centre, Length size, Heading heading);

// About as far from every wall as can be.
Point openestPoint(const Polygon& outline);

// By a mark, or by a way between floors.
bool isOccupied(const Dungeon& dungeon, SpaceId id, const Box& box);
// Whether a way between floors stands just inside this opening of a room, where walls are thick.
bool isBehindStairs(const Dungeon& dungeon, SpaceId id, const Span& span);
bool blocksDoorway(const Dungeon& dungeon, SpaceId id, const Box& box);

// The centres of at most `most` free squares of this size, clear of doorways where they can be.
std::vector<Point> freeSpots(Work& work, SpaceId id, Length size, int most);

// Each gives no marks where there is no room.
// With its back to a wall, and near a corner, unless it is part of the floor.
std::vector<Mark> symbolIn(Work& work, SpaceId id, std::string_view symbol);
// In the middle, if that is free.
std::vector<Mark> centrepieceIn(Work& work, SpaceId id, std::string_view symbol);
std::vector<Mark> symbolInMiddle(const Space& space, std::string_view symbol);
std::vector<Mark> symbolAtDeadEnd(const Dungeon& dungeon, SpaceId passage, std::string_view symbol);
// A ring of them, one square in from the walls of a rectangular room.
std::vector<Mark> pillarsIn(const Dungeon& dungeon, SpaceId id);
// Water or a chasm over all the floor but a ledge of at most this width.
std::vector<Mark> regionInside(const Space& space, std::string_view region, Length ledge);
// The water reaches this many tenths of the way to the nearest wall.
std::vector<Mark> waterIn(Work& work, SpaceId id, int tenths);

// For a straight stretch of passage.
std::vector<Mark> columnsAlong(const Space& passage, int rows, bool gallery);
enum class Crossing : std::uint8_t { None, Bridge, BoatOnNearSide, BoatOnFarSide, NarrowPlace };
std::vector<Mark> regionAcross(const Space& passage, std::string_view region, Length breadth, Crossing crossing,
                               Random& chance);

}  // namespace tenfoot
