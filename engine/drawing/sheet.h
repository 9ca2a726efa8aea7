#pragma once

#include "drawing/shape.h"
#include "dungeon/dungeon.h"

namespace tenfoot {

// A floor as it is printed, with its shapes in the order of painting.
struct Sheet {
  Vec corner;
  Vec size;
  Shapes shapes;
};

enum class Margins : std::uint8_t {
  // With a title, a compass, a scale and a legend.
  Lettered,
  // The map alone, on a sheet whose edges are lines of the grid.
  Bare,
};

Sheet drawSheet(const Dungeon& dungeon, int floor, Margins margins, bool ornate);

}  // namespace tenfoot
