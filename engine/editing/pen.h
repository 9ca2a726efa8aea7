#pragma once

#include <vector>

#include "dungeon/thresholds.h"
#include "dungeon/work.h"
#include "layout/ground.h"

// The referee's own pen. Each refuses, naming the space in the way, whatever would overlap.
namespace tenfoot {

enum class DrawnShape : std::uint8_t { Rectangle, Round, Octagon, Cave };

inline Names namesOf(DrawnShape) {
  static constexpr std::array<std::string_view, 4> names{"rectangle", "round", "octagon", "cave"};
  return names;
}

// A cave's walls depend only on its box, so that a preview shows the cave that will be drawn.
Polygon drawnOutline(DrawnShape shape, const Box& box);

void refuseOverlap(const Dungeon& dungeon, int floor, const Polygon& outline, SpaceId self = SpaceId::None);

// "30 × 20 ft"
std::string sizeWording(const Polygon& outline);

// "round, 30 × 30 ft"
std::string shapeWording(DrawnShape shape, const Box& box);

// Unexplored exits that face the space now lead into it.
void takeInFacingExits(Dungeon& dungeon, SpaceId id);

// It takes in the exits that face it or, if there are none, gets a door to a neighbour.
SpaceId drawRoom(Work& work, int floor, DrawnShape shape, const Box& box);

// Every square from one to the other: along the longer way first, and then the shorter.
void extendPath(std::vector<Cell>& path, Cell to);

// Squares at either end of the path that lie in mapped space are where it opens, and so are passages that it crosses.
// An end in rock is left unexplored.
// Returns the first stretch.
SpaceId drawCorridor(Work& work, int floor, const std::vector<Cell>& path);

}  // namespace tenfoot
