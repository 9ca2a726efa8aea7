#include "layout/junction.h"
#include "layout/passages.h"
#include "layout/walls.h"
#include "procedures/d6/d6.h"
#include "support/text.h"

namespace tenfoot::d6 {
namespace {

// Step 2. A row's values are the side, as a turn, and the third.
void rollSideExits(Work& work, SpaceId segment, Length length) {
  for (const Face& face : rollFaces(work, "d6.side"_tag, "d6.side-dice")) {
    const int third = face.row->values[1];
    const auto site = findSiteAlong(work, segment, face.row->values[0], length * (third - 1) / 3, length * third / 3);
    if (!site) {
      work.dice.ruleOn(face.firstRoll, "There is no room for an exit there, so it is left out.");
      continue;
    }
    if (site->meeting) work.dice.ruleOn(face.firstRoll, "It opens straight into mapped space.");
    openSite(work.dungeon, *site, wayFor(work, face.times));
  }
}

// Step 3.
void rollTunnel(Work& work, ExitId end) {
  std::vector<int> turns;
  for (const Face& face : rollFaces(work, "d6.tunnel"_tag, "d6.tunnel-dice")) {
    if (face.times >= 3) {
      Exit door = portal(work);
      door.from = work.dungeon[end].from;
      door.span = work.dungeon[end].span;
      work.dungeon.replace(end, door);
      return;
    }
    if (!std::ranges::contains(turns, face.row->values[0])) turns.push_back(face.row->values[0]);
  }
  digBranches(work, end, turns);
}

}  // namespace

void rollSegment(Work& work, ExitId wayIn) {
  const Length length = feet(work.settings().number("d6.segment")) / square * square;
  const Dug dug = digPassage(work, wayIn, square, length);
  if (dug.meeting && dug.space != SpaceId::None) {
    join(work.dungeon, *dug.meeting, {.kind = wayThrough(work, *dug.meeting)});
  } else {
    joinPlainly(work, wayIn, dug);
  }
  if (dug.space == SpaceId::None) return;
  rollSideExits(work, dug.space, length);
  if (dug.onward != ExitId::None) rollTunnel(work, dug.onward);
}

}  // namespace tenfoot::d6
