#pragma once

#include <string>
#include <vector>

#include "dungeon/dungeon.h"

namespace tenfoot {

// A dungeon seen from the south: its floors, the chunks on each, and the ways between them.
struct SideView {
  // On each floor, all that belongs to no chunk of a megadungeon counts as one, numbered 0.
  struct Part {
    int floor = 1;
    int number = 0;
    std::string procedure;
    // The lowest and the highest of its spaces' levels.
    int level = 1;
    int highestLevel = 1;
    int rooms = 0;
    // From `left` to `right` is its extent from west to east.
    Box bounds;
    // Its first room, or a passage if it has no room.
    SpaceId focus = SpaceId::None;
  };

  struct Storey {
    int floor = 1;
    // Indices into `chunks`, from west to east.
    std::vector<std::size_t> chunks;
  };

  // One explored exit from a chunk to another, or to the outside.
  struct Link {
    // Indices into `chunks`. Between floors `upper` is the higher, and for an entrance it is empty.
    std::optional<std::size_t> upper;
    std::size_t lower = 0;
    bool secret = false;
    Point at;
  };

  // From the top down.
  std::vector<Storey> floors;
  std::vector<Part> chunks;
  std::vector<Link> links;
};

// Costs one pass over the whole dungeon.
SideView sideViewOf(const Dungeon& dungeon);

}  // namespace tenfoot
