#pragma once

#include <string>
#include <vector>

#include "dungeon/dungeon.h"

// How the key, the log and the app speak of spaces and exits.
namespace tenfoot {

// What the map shows in it: "7", "C", or nothing for a passage that holds nothing.
std::string spaceLabel(const Space& space);
// "room 7", "passage C", "a passage"
std::string spaceReference(const Space& space);
// "Guardroom", "Passage"
std::string spaceName(const Space& space);
// "Chamber, 30 × 20 ft, level 2"
std::string spaceSummary(const Space& space);

// "Aim: dig down to their god. First holders: 2 HD. Cleared."
std::string areaWording(const Dungeon& dungeon, AreaId id);
// "rooms 3, 4 and 7"
std::string roomsWording(const Dungeon& dungeon, std::vector<SpaceId> rooms);
inline std::string roomsWording(const Dungeon& dungeon, AreaId id) {
  return roomsWording(dungeon, dungeon.roomsOf(id));
}
// Floor 0 stands for all of them.
std::vector<AreaId> areasOn(const Dungeon& dungeon, int floor);
// "Secret door north", "Stairs down 2 floors", as seen from one side.
std::string exitWording(const Dungeon& dungeon, ExitId id, SpaceId side);
// The same, as it looks to someone who has not tried it.
std::string lookOfExit(const Exit& exit, const Space& side, SpaceId sideId);
// "the north door", for an exit in a wall.
std::string wayName(const Exit& exit, SpaceId side);
// "to room 8", "unexplored"
std::string destinationWording(const Dungeon& dungeon, ExitId id, SpaceId side);

// Where the exit opens on a passage, the nearest rooms along it: "on to rooms 4 and 7".
std::string onwardWording(const Dungeon& dungeon, ExitId id, SpaceId side);

// A floor's rooms by number, and then those of its passages that hold something, by letter.
std::vector<SpaceId> keyedSpaces(const Dungeon& dungeon, int floor);

// "seven", "forty-two"; digits outside 1 to 99.
std::string inWords(int number);

// "osric.18" is known to its readers as Table 18.
std::string tableTitle(const Table& table);
// "1d20: 14", "2d6: 3, 4 = 7"
std::string facesWording(const Roll& roll);

}  // namespace tenfoot
