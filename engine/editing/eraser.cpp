#include "editing/eraser.h"

#include "dungeon/wording.h"
#include "factions/areas.h"
#include "layout/arrangements.h"
#include "layout/fit.h"
#include "play/party.h"
#include "stocking/room_clearance.h"
#include "support/text.h"

namespace tenfoot {
namespace {

auto covering(Point at) {
  return [at](const Mark& mark) { return sideOf(mark.outline, at) != Side::Outside; };
}

}  // namespace

Exit withoutSide(Exit exit, SpaceId side) {
  if (side == exit.from) {
    exit.span = exit.spanFrom(exit.to);
    exit.from = exit.to;
    exit.oneWay = false;
    exit.drop = -exit.drop;
    if (!exit.inWall()) exit.heading = reversed(exit.heading);
  }
  exit.to = SpaceId::None;
  exit.depth = 0;
  return exit;
}

void eraseExit(Dungeon& dungeon, ExitId id) {
  const auto isAnotherEntrance = [&](ExitId other) { return other != id && dungeon[other].to == SpaceId::Outside; };
  if (dungeon[id].to == SpaceId::Outside && std::ranges::none_of(dungeon.exits(), isAnotherEntrance))
    refuse("that would take away the only entrance; first add stairs up on floor 1");
  removeExit(dungeon, id);
}

void eraseSpace(Work& work, SpaceId id) {
  Dungeon& dungeon = work.dungeon;
  for (const ExitId exit : std::vector(dungeon.exitsOf(id))) {
    if (dungeon[exit].joinsTwoSpaces()) {
      dungeon.replace(exit, withoutSide(dungeon[exit], id));
    } else {
      eraseExit(dungeon, exit);
    }
  }
  while (!dungeon[id].contents.empty()) takeOut(work, id, dungeon[id].contents.size() - 1);
  moveRoom(dungeon, id, AreaId::None);
  dungeon.remove(memoryOf(id));
  dungeon.remove(chartedOf(id));
  dungeon.remove(id);
  if (dungeon.floors().empty()) refuse("a dungeon needs at least one space");
  if (dungeon.header.party.space == id) beginPlay(work);
}

std::optional<std::size_t> thingDrawnAt(const Dungeon& dungeon, SpaceId id, Point at) {
  const std::vector<Piece> pieces = piecesIn(dungeon, id);
  for (const Piece& piece : std::views::reverse(pieces)) {
    if (covering(at)(piece.mark)) return piece.thing;
  }
  return std::nullopt;
}

void eraseSymbol(Dungeon& dungeon, SpaceId id, Point at) {
  const auto thing = thingDrawnAt(dungeon, id, at);
  if (!thing) refuse("{} has no symbol there", spaceReference(dungeon[id]));
  std::vector<Content>& contents = dungeon.edit(id).contents;
  Content& content = contents[*thing];
  // The rest of its furniture stays where it stands.
  std::vector<Mark> marks;
  for (Piece& piece : piecesIn(dungeon, id)) {
    if (piece.thing == *thing) marks.push_back(std::move(piece.mark));
  }
  content.marks = std::move(marks);
  content.furniture.clear();
  const auto mark = std::ranges::find_if(std::views::reverse(content.marks), covering(at)).base() - 1;
  const bool cameWithIt = content.source == WordsFrom::Symbol;
  content.marks.erase(mark);
  if (cameWithIt && content.marks.empty()) contents.erase(contents.begin() + static_cast<std::ptrdiff_t>(*thing));
}

std::string symbolWording(std::string_view symbol) {
  switch (tagOf(symbol)) {
    case "circle"_tag: return "A magic circle.";
    case "water"_tag: return "A pool.";
    case "column"_tag: return "Columns.";
    case "rubble"_tag: return "Rubble.";
    default: return capitalised(symbol.ends_with('s') && !symbol.ends_with("us") ? symbol : withArticle(symbol)) + '.';
  }
}

}  // namespace tenfoot
