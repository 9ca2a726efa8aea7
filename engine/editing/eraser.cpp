#include "editing/eraser.h"

#include "dungeon/wording.h"
#include "factions/areas.h"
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
    exit.from = exit.to;
    exit.span = exit.span.flipped();
    exit.oneWay = false;
    exit.drop = -exit.drop;
    if (!exit.inWall()) exit.heading = reversed(exit.heading);
  }
  exit.to = SpaceId::None;
  return exit;
}

void eraseExit(Dungeon& dungeon, ExitId id) {
  const auto isAnotherEntrance = [&](ExitId other) { return other != id && dungeon[other].to == SpaceId::Outside; };
  if (dungeon[id].to == SpaceId::Outside && std::ranges::none_of(dungeon.exits(), isAnotherEntrance))
    refuse("that would take away the only entrance; first add stairs up on floor 1");
  dungeon.remove(id);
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

std::optional<std::size_t> thingDrawnAt(const Space& space, Point at) {
  for (std::size_t thing = space.contents.size(); thing-- > 0;) {
    if (std::ranges::any_of(space.contents[thing].marks, covering(at))) return thing;
  }
  return std::nullopt;
}

void eraseSymbol(Dungeon& dungeon, SpaceId id, Point at) {
  const auto thing = thingDrawnAt(dungeon[id], at);
  if (!thing) refuse("{} has no symbol there", spaceReference(dungeon[id]));
  std::vector<Content>& contents = dungeon.edit(id).contents;
  Content& content = contents[*thing];
  const auto mark = std::ranges::find_if(content.marks, covering(at));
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
