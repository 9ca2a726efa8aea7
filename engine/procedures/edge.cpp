#include "procedures/edge.h"

#include "layout/passages.h"
#include "layout/stairs.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// Mouths of passages come in rows, and long links from them all would make a ladder.
Length longestLink(const Exit& exit) { return feet(exit.beyond == Beyond::Passage ? 20 : 60); }

bool leadsNowhere(const Dungeon& dungeon, SpaceId id) {
  const auto& exits = dungeon.exitsOf(id);
  return !dungeon[id].isRoom() && exits.size() == 1 && dungeon[exits[0]].joinsTwoSpaces();
}

}  // namespace

void closeOff(Work& work, ExitId exit, SpaceId firstUnseen) {
  Dungeon& dungeon = work.dungeon;
  const Scope scope(work, "close"_tag, exit);
  if (!dungeon[exit].inWall()) {
    if (arriveInMappedSpace(work, exit)) return;
  } else if (digToMeet(work, exit, longestLink(dungeon[exit]))) {
    work.dice.rule("Closing the edge: an unexplored exit is run on to the mapped space ahead.");
    return;
  }

  SpaceId end = dungeon[exit].from;
  dungeon.remove(exit);
  int stretches = 0;
  for (; end >= firstUnseen && leadsNowhere(dungeon, end); ++stretches) {
    const ExitId last = dungeon.exitsOf(end)[0];
    const SpaceId previous = dungeon[last].otherSide(end);
    dungeon.remove(last);
    dungeon.remove(std::exchange(end, previous));
  }
  work.dice.concern(end);
  work.dice.rule(stretches == 0 ? "Closing the edge: an unexplored exit is walled up."
                                : "Closing the edge: a passage that led nowhere yet is filled in.");
}

}  // namespace tenfoot
