#pragma once

#include <string>
#include <vector>

#include "dungeon/dungeon.h"

// How the key, the log and the app speak of spaces and exits.
namespace tenfoot {

// "room 7", "a passage"
std::string spaceReference(const Space& space);
// "Guardroom", "Passage"
std::string spaceName(const Space& space);
// "Chamber, 30 × 20 ft, level 2"
std::string spaceSummary(const Space& space);
// "Secret door north", "Stairs down 2 floors", as seen from one side.
std::string exitWording(const Dungeon& dungeon, ExitId id, SpaceId side);
// "to room 8", "unexplored"
std::string destinationWording(const Dungeon& dungeon, ExitId id, SpaceId side);

// A room's entry in the key: what players see first, and what is hidden after.
struct KeyEntry {
  struct Line {
    std::string label;
    std::string text;
  };

  std::string seen;
  std::vector<Line> hidden;
};
KeyEntry keyEntry(const Space& space);

// A floor's rooms by number, and then those of its passages that hold something.
std::vector<SpaceId> keyedSpaces(const Dungeon& dungeon, int floor);

// "1d20 14", "2d6 3+4 = 7"
std::string facesWording(const Roll& roll);

}  // namespace tenfoot
