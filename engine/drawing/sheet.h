#pragma once

#include "drawing/shape.h"
#include "dungeon/dungeon.h"
#include "dungeon/scans.h"

namespace tenfoot {

// A floor as it is printed, with its shapes in the order of painting.
struct Sheet {
  Vec corner;
  Vec size;
  Shapes shapes;
  // It lies under them all. If it is masked, it shows only within the windows.
  std::optional<Underlay> underlay;
  std::vector<Polygon> windows;
};

enum class Margins : std::uint8_t {
  // With a title, a compass, a scale and a legend.
  Lettered,
  // The map alone, on a sheet whose edges are lines of the grid.
  Bare,
};

// With nothing on it yet.
Sheet bareSheet(const Dungeon& dungeon, int floor);
// Numbers are in type of at least so many feet.
Sheet drawSheet(const Dungeon& dungeon, int floor, Margins margins, bool ornate, float leastType = 0);

}  // namespace tenfoot
