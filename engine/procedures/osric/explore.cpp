#include "layout/fit.h"
#include "layout/junction.h"
#include "layout/passages.h"
#include "layout/stairs.h"
#include "procedures/arrival.h"
#include "procedures/osric/osric.h"
#include "stocking/stocking.h"

namespace tenfoot::osric {
namespace {

// A result that does not fit is mirrored, then shrunk, and then rolled again, this many times in all.
constexpr int tries = 3;

struct Branch {
  int turn = 0;
  PassageKind kind;
};

std::optional<std::vector<ExitId>> digAsItFits(Work& work, ExitId wayIn, std::vector<Branch>& branches) {
  for (const Length widest : {feet(50), feet(20), square}) {
    for (const int mirror : {1, -1}) {
      std::vector<Arm> arms;
      arms.reserve(branches.size());
      for (const Branch& branch : branches) arms.push_back({branch.turn * mirror, std::min(branch.kind.width, widest)});
      auto exits = digJunction(work, wayIn, arms);
      if (!exits) continue;
      if (mirror < 0) work.dice.rule("It does not fit that way, so it goes the other.");
      if (std::ranges::any_of(branches, [&](const Branch& branch) { return branch.kind.width > widest; })) {
        work.dice.rule("Passages so wide do not fit here, and are narrowed.");
      }
      for (Branch& branch : branches) {
        if (branch.kind.width > widest)
          branch.kind = {widest, branch.kind.special == "wide"_tag ? Tag{} : branch.kind.special};
      }
      return exits;
    }
  }
  return std::nullopt;
}

// A junction or a bend, and 30 ft of each way out of it.
bool branchOut(Work& work, ExitId wayIn, std::vector<Branch> branches) {
  const auto exits = digAsItFits(work, wayIn, branches);
  if (!exits) return false;
  for (std::size_t arm = 0; arm < branches.size(); ++arm) {
    if (work.dungeon[(*exits)[arm]].unexplored()) runPassage(work, (*exits)[arm], branches[arm].kind);
  }
  return true;
}

bool startPassage(Work& work, ExitId wayIn, int turn) {
  const PassageKind kind = rollPassageKind(work);
  if (turn != 0) return branchOut(work, wayIn, {{turn, kind}});
  runPassage(work, wayIn, kind);
  return true;
}

// Tables 21 and 24 share the footnote that sends a 45-degree way ahead or behind.
int aheadOrBehind(Work& work, int turn, Tag table) { return work.roll(table).means == "behind"_tag ? turn * 3 : turn; }

// Table 21.
bool rollSidePassages(Work& work, ExitId end, Length width) {
  const Row& row = work.roll("osric.21"_tag);
  std::vector<Branch> branches;
  for (int turn : row.values) {
    if (turn == 0) {
      branches.push_back({0, {width}});
      continue;
    }
    if (row.means == "slanting"_tag) turn = aheadOrBehind(work, turn, "osric.21.slant"_tag);
    branches.push_back({turn, rollPassageKind(work)});
  }
  return branchOut(work, end, std::move(branches));
}

// Table 24.
bool rollTurn(Work& work, ExitId end, Length width) {
  const Row& row = work.roll("osric.24"_tag);
  const int turn =
      row.means == "slanting"_tag ? aheadOrBehind(work, row.values[0], "osric.24.slant"_tag) : row.values[0];
  return branchOut(work, end, {{turn, {width}}});
}

// Table 19.
bool rollDoor(Work& work, ExitId end, Length width) {
  Exit exit = work.dungeon[end];
  const int turn = work.roll("osric.19"_tag).values[0];
  if (turn == 0) {
    exit.kind = ExitKind::Door;
    exit.span = narrowed(exit.span, square);
    work.dungeon.replace(end, exit);
    return true;
  }
  const bool both = work.roll("osric.19.opposite"_tag).means == "yes"_tag;
  const auto dug = digExactly(work, end, width, feet(30));
  if (!dug) return false;
  placeExit(work, dug->space, turned(exit.span.heading(), turn), ExitKind::Door, exit.span.centre());
  if (both) placeExit(work, dug->space, turned(exit.span.heading(), -turn), ExitKind::Door, exit.span.centre());
  return true;
}

// Table 13, in a passage. Stairs end it; it runs on past a chimney or a trap door.
bool rollStairs(Work& work, ExitId end, Length width) {
  const Exit way = stairsOf(work.roll("osric.13"_tag));
  const bool endsPassage = way.kind == ExitKind::Stairs;
  const auto dug =
      endsPassage ? digExactly(work, end, std::min(width, square), square) : digExactly(work, end, width, feet(30));
  if (!dug) return false;
  if (endsPassage && dug->onward != ExitId::None) work.dungeon.remove(dug->onward);
  addRolledStairs(work, dug->space, way);
  return true;
}

bool followPassage(Work& work, ExitId end, Tag result, Shrink shrink) {
  const Exit exit = work.dungeon[end];
  const Length width = exit.span.width();
  switch (result) {
    case "chamber"_tag: return rollRoom(work, end, SpaceKind::Chamber, shrink);
    case "door"_tag: return rollDoor(work, end, width);
    case "side-passage"_tag: return rollSidePassages(work, end, width);
    case "stairs"_tag: return rollStairs(work, end, width);
    case "turn"_tag: return rollTurn(work, end, width);
    case "dead-end"_tag:
      work.dungeon.remove(end);
      addContent(work, exit.from, {.body = Terrain{.isDeadEnd = true}, .look = "The passage comes to a dead end."});
      checkForSecretDoors(work, exit.from);
      return true;
    default: runPassage(work, end, {width}, feet(50)); return true;
  }
}

// Table 18. A wandering monster comes from whatever is rolled next, and is set aside with it if that does not fit.
bool continuePassage(Work& work, ExitId end, Shrink shrink) {
  bool monster = false;
  Tag result = work.roll("osric.18"_tag).means;
  for (; result == "wandering"_tag; result = work.roll("osric.18"_tag).means) {
    if (work.atOnce || std::exchange(monster, true)) {
      work.dice.setAside(work.dice.mark() - 1, work.atOnce ? "No party is here to meet it; rolled again."
                                                           : "One wandering monster is enough; rolled again.");
    }
  }
  const SpaceId passage = work.dungeon[end].from;
  if (!followPassage(work, end, result, shrink)) return false;
  if (monster) {
    const Exit* way = work.dungeon.find(end);
    const SpaceId place = way != nullptr && way->joinsTwoSpaces() ? way->to : passage;
    work.dice.concern(place);
    addWanderingMonster(work, place);
  }
  return true;
}

// Table 20.
bool openDoor(Work& work, ExitId door, Shrink shrink) {
  const Row& behind = work.roll("osric.20"_tag);
  if (behind.means == "room"_tag) return rollRoom(work, door, SpaceKind::Room, shrink);
  if (behind.means == "chamber"_tag) return rollRoom(work, door, SpaceKind::Chamber, shrink);
  if (behind.means == "passage"_tag) return startPassage(work, door, behind.values[0]);

  const Exit& exit = work.dungeon[door];
  if (exit.span.heading() != work.dungeon[exit.from].heading) {
    const PassageKind kind = rollPassageKind(work);
    return branchOut(work, door, {{-90, kind}, {90, {kind.width, kind.special == "wide"_tag ? kind.special : Tag{}}}});
  }
  const auto closet = placeRoom(work, door, smallRoom(work, floorBeyond(work.dungeon, door), 10));
  if (closet) finishRoom(work, *closet);
  return closet.has_value();
}

bool rollBeyond(Work& work, ExitId id, Shrink shrink) {
  const Exit& exit = work.dungeon[id];
  if (exit.beyond == Beyond::Room || exit.beyond == Beyond::SpecialRoom)
    return rollRoom(work, id, SpaceKind::Room, shrink);
  if (exit.isDoor()) return openDoor(work, id, shrink);
  if (exit.kind == ExitKind::Open && !work.dungeon[exit.from].isRoom()) return continuePassage(work, id, shrink);
  return startPassage(work, id, work.roll("osric.7"_tag).values[0]);
}

}  // namespace

void explore(Work& work, ExitId exit) {
  if (!work.dungeon[exit].inWall()) {
    const ExitId onward = arrive(work, exit, [&] { return rollRoom(work, exit, SpaceKind::Chamber, Shrink::Freely); });
    if (onward != ExitId::None) runPassage(work, onward, {});
    return;
  }
  for (int attempt = 1; attempt <= tries; ++attempt) {
    const Dice::Mark start = work.dice.mark();
    if (rollBeyond(work, exit, attempt < tries ? Shrink::ByHalf : Shrink::Freely)) return;
    work.dice.setAside(start, attempt < tries ? "It does not fit; rolled again."
                                              : "It does not fit; a plain passage runs as far as it can.");
  }
  runPassage(work, exit, {std::min(work.dungeon[exit].span.width(), square)});
}

}  // namespace tenfoot::osric
