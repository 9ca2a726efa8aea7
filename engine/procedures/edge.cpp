#include "procedures/edge.h"

#include "layout/fit.h"
#include "layout/passages.h"
#include "layout/stairs.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// Mouths of passages come in rows, and long links from them all would make a ladder.
Length longestLink(const Exit& exit) { return feet(exit.beyond == Beyond::Passage ? 20 : 60); }

}  // namespace

bool leadsNowhere(const Dungeon& dungeon, SpaceId id) {
  const auto& exits = dungeon.exitsOf(id);
  return !dungeon[id].isRoom() && exits.size() == 1 && dungeon[exits[0]].joinsTwoSpaces();
}

SpaceId fillIn(Dungeon& dungeon, SpaceId end, SpaceId firstUnseen) {
  while (end >= firstUnseen && leadsNowhere(dungeon, end)) {
    const ExitId last = dungeon.exitsOf(end)[0];
    const SpaceId previous = dungeon[last].otherSide(end);
    removeExit(dungeon, last);
    dungeon.remove(std::exchange(end, previous));
  }
  return end;
}

void closeOff(Work& work, ExitId exit, SpaceId firstUnseen) {
  Dungeon& dungeon = work.dungeon;
  const Scope scope(work, "close"_tag, exit);
  if (!dungeon[exit].inWall()) {
    if (arriveInMappedSpace(work, exit)) return;
  } else if (digToMeet(work, exit, longestLink(dungeon[exit]))) {
    work.dice.rule("Closing the edge: an unexplored exit is run on to the mapped space ahead.");
    return;
  }

  const SpaceId from = dungeon[exit].from;
  removeExit(dungeon, exit);
  const SpaceId end = fillIn(dungeon, from, firstUnseen);
  work.dice.concern(end);
  work.dice.rule(end == from ? "Closing the edge: an unexplored exit is walled up."
                             : "Closing the edge: a passage that led nowhere yet is filled in.");
}

}  // namespace tenfoot
