#pragma once

#include <optional>
#include <string>

#include "dice/random.h"
#include "dungeon/space.h"
#include "support/tag.h"

namespace tenfoot {

// A room as the dice describe it.
struct RoomPlan {
  SpaceKind kind = SpaceKind::Room;
  // rectangle, cave and double-cave go by their sides; circle, oval, hexagon, octagon, trapezoid, triangle, ell, tee,
  // cross, apse and horseshoe by their area.
  Tag shape = "rectangle"_tag;
  // In feet: width and depth, and for a double cave those of its second half.
  std::vector<int> sides;
  int area = 0;

  int squareFeet() const;
};

// A plan drawn out for someone who comes in heading north: its south edge lies on y = 0.
struct Footprint {
  Polygon outline;
  std::string wording;
  // Centred on x = 0 and best entered there. Otherwise its walls keep to the grid.
  bool centred = false;
};

// `sideways` swaps a rectangle's or a cave's width and depth.
Footprint footprintOf(const RoomPlan& plan, Random& chance, bool sideways = false);

// A cave with about as much floor.
RoomPlan asCave(const RoomPlan& plan);
// One step smaller; empty once it is as small as its shape can be.
std::optional<RoomPlan> shrunk(RoomPlan plan);

// A rough outline that fills the box.
Polygon blob(const Box& box, Random& chance);
Polygon ellipse(Point centre, Length radiusX, Length radiusY);

}  // namespace tenfoot
