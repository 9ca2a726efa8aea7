#pragma once

#include "layout/meeting.h"
#include "layout/rooms.h"
#include "procedures/procedure.h"

// OSRIC's random dungeon generator. Its tables are in assets/procedures/osric.json, and the rulings in docs/osric.md.
namespace tenfoot::osric {

// Table 1.
void begin(Work& work);
void explore(Work& work, ExitId exit);

// Tables 2 to 4 and 14, then the room's exits and contents. False if it does not fit.
bool rollRoom(Work& work, ExitId wayIn, SpaceKind kind, Shrink shrink);
// The same without the contents, for the room that a dungeon starts from.
SpaceId rollFirstRoom(Work& work);
bool isAllCaves(const Work& work, int floor);
RoomPlan smallRoom(const Work& work, int floor, int side);
// Tables 5 and 6, then the contents.
void finishRoom(Work& work, const PlacedRoom& room);

// Table 6 and its footnotes.
void placeExit(Work& work, SpaceId id, Heading wall, ExitKind kind, std::optional<Point> near = std::nullopt);
void joinMappedSpace(Work& work, const Meeting& meeting, ExitId exit);
void checkForSecretDoors(Work& work, SpaceId id);

// Table 8.
void rollContents(Work& work, SpaceId room);
// That, and the theme's dressing.
void stock(Work& work, SpaceId room);
// Table 13's result, as a way between floors.
Exit stairsOf(const Row& row);
// Tables 15 to 17.
void rollPool(Work& work, SpaceId room, bool certain);
void rollLake(Work& work, SpaceId room);
// Tables 9 to 12.
void rollTreasure(Work& work, SpaceId room, bool guarded);

// Tables 22 and 23: a new passage's width, and what is special about it.
struct PassageKind {
  Length width = square;
  Tag special{};
};
PassageKind rollPassageKind(Work& work);
// Digs a stretch, furnishes it, and joins whatever it runs into.
void runPassage(Work& work, ExitId wayIn, const PassageKind& kind, Length length = feet(30));

inline Procedure procedure() {
  return {
      .id = "osric",
      .name = "OSRIC",
      .credit = "The random dungeon generator of OSRIC, by Stuart Marshall and Matthew Finch.",
      .begin = begin,
      .explore = explore,
      .stock = stock,
      .smallRoom = smallRoom,
      .delayOf = [](const Dungeon&, const Exit& exit) { return exit.inWall() && !exit.isDoor() ? 60 : 0; },
      .passagePerRoom = 750,
      .compactSetting = "osric.compact",
  };
}

}  // namespace tenfoot::osric
