#pragma once

#include <vector>

#include "layout/meeting.h"
#include "procedures/procedure.h"

// Last-Minute d6 Dungeons. Its tables are in assets/procedures/d6.json, and the rulings in docs/d6.md.
namespace tenfoot::d6 {

void begin(Work& work);
void explore(Work& work, ExitId id);
void stock(Work& work, SpaceId room);
int delayOf(const Dungeon& dungeon, const Exit& exit);

// Steps 1 to 3: a segment, its side exits, and how it ends.
void rollSegment(Work& work, ExitId wayIn);

// Step 4's dice, with the bonus for depth, and the kind of chamber that they give.
Expression chamberDice(const Settings& settings, int level);
std::string_view chamberKind(const Row& row, std::u16string faces);
// Step 4. Null where the roll gives a tunnel, and otherwise the table of that kind of chamber.
const Table* rollChamber(Work& work, bool special, int level);
// The chamber itself, its contents and, by step 5, its exits. False if it does not fit.
bool digChamber(Work& work, ExitId wayIn, const Table& kind);

// How many dice of one roll show each face, and the row that the face reads.
struct Face {
  const Row* row = nullptr;
  int times = 0;
  Dice::Mark firstRoll = 0;
};
// The distinct faces, lowest first, of as many dice as the setting says.
std::vector<Face> rollFaces(Work& work, Tag table, std::string_view diceSetting);

// What a face that shows so many times stands for: an exit, a portal or a special portal.
Exit wayFor(const Work& work, int times);
Exit tunnelMouth(const Work& work);
Exit portal(const Work& work);
// The kind of way through, where a tunnel meets mapped space.
ExitKind wayThrough(const Work& work, const Meeting& meeting);

inline Procedure procedure() {
  return {
      .id = "d6",
      .name = "Last-Minute d6",
      .credit = "Last-Minute d6 Dungeons, by Talysman of The Nine and Thirty Kingdoms.",
      .begin = begin,
      .explore = explore,
      .stock = stock,
      .delayOf = delayOf,
      .passagePerRoom = 1100,
  };
}

}  // namespace tenfoot::d6
