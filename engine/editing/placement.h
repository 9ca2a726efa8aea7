#pragma once

#include "dungeon/work.h"

namespace tenfoot {

// Takes each place in one box to its counterpart in another.
struct Stretching {
  Box from;
  Box to;

  Point scaled(Point point) const {
    return {to.left + dividedRounding(std::int64_t{point.x - from.left} * to.width(), from.width()),
            to.top + dividedRounding(std::int64_t{point.y - from.top} * to.height(), from.height())};
  }

  // How far the walls nearest to the place have moved.
  Point shiftAt(Point point) const {
    return {point.x <= from.centre().x ? to.left - from.left : to.right - from.right,
            point.y <= from.centre().y ? to.top - from.top : to.bottom - from.bottom};
  }
};

// The space's outline, moved or stretched to this box, and without the necks that it grew to meet its doors.
Polygon fittedTo(const Dungeon& dungeon, SpaceId id, const Box& box);

// Moves or resizes a space, with its symbols and its own exits. A neighbour that it leaves keeps their doorway,
// unexplored.
void placeSpace(Dungeon& dungeon, SpaceId id, const Box& box);

}  // namespace tenfoot
