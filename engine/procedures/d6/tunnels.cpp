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

// As many of the ways as fit; the last are the first to be left out.
void branch(Work& work, ExitId end, const std::vector<int>& turns) {
  constexpr std::array<unsigned, 7> choices{0b111, 0b011, 0b101, 0b110, 0b001, 0b010, 0b100};
  for (const unsigned chosen : choices) {
    if (chosen >> turns.size() != 0) continue;
    std::vector<Arm> arms;
    for (std::size_t way = 0; way < turns.size(); ++way) {
      if ((chosen >> way & 1U) != 0) arms.push_back({turns[way]});
    }
    const bool onlyAhead = arms.size() == 1 && arms[0].turn == 0;
    if (!onlyAhead && !digJunction(work, end, arms)) continue;
    if (arms.size() < turns.size())
      work.dice.rule(phrase("Mapped space leaves room for only {}.", counted(std::ssize(arms), "way")));
    return;
  }
  work.dice.rule("There is no room to turn, so the tunnel runs on.");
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
  branch(work, end, turns);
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
