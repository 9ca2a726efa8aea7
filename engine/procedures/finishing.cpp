#include "procedures/finishing.h"

#include "geometry/polygon.h"
#include "layout/fit.h"
#include "layout/furniture.h"
#include "layout/junction.h"
#include "layout/links.h"
#include "layout/loops.h"
#include "layout/passages.h"
#include "layout/walls.h"
#include "procedures/edge.h"
#include "procedures/procedure.h"
#include "stocking/draw.h"
#include "stocking/stocking.h"
#include "support/sorting.h"

namespace tenfoot {

namespace {

constexpr int roomsForADeadEnd = 10;
constexpr int roomsForALoop = 5;
constexpr int roomsForASpareLoop = 8;

// A stream or a row of columns on the way is no reason to keep one.
bool hasSomethingAtEnd(const Space& passage) {
  return std::ranges::any_of(passage.contents, [](const Content& content) {
    const bool isOnTheWay = content.marks.size() > 1 || (!content.marks.empty() && isRegion(content.marks[0].symbol));
    return !content.isDeadEnd() && (content.kind() != ContentKind::Terrain || !isOnTheWay);
  });
}

bool couldEndInSomething(const Space& passage) {
  const Box bounds = boundsOf(passage.outline);
  return !isDiagonal(passage.heading) && passage.outline.size() == 4 &&
         std::min(bounds.width(), bounds.height()) == square && std::max(bounds.width(), bounds.height()) >= 2 * square;
}

// The space, and whatever passages can be walked to from it without passing a room, a secret or a one-way door.
void addPassagesFrom(const Dungeon& dungeon, SpaceId start, std::set<SpaceId>& reached) {
  constexpr std::size_t mostPassages = 12;
  std::vector<SpaceId> met{start};
  for (std::size_t next = 0; next < std::min(met.size(), mostPassages) && !dungeon[start].isRoom(); ++next) {
    for (const ExitId id : dungeon.exitsOf(met[next])) {
      const Exit& exit = dungeon[id];
      const SpaceId beyond = exit.otherSide(met[next]);
      const bool plain = exit.inWall() && exit.joinsTwoSpaces() && !exit.secret && !exit.oneWay;
      if (plain && !dungeon[beyond].isRoom() && !std::ranges::contains(met, beyond)) met.push_back(beyond);
    }
  }
  reached.insert(met.begin(), met.end());
}

}  // namespace

Finishing::Finishing(Work& work) : work_(work), spaces_(work.dungeon.idsFrom(work.firstSpace)) {
  // In no order of the map's, so that what is kept or added is spread over it; and in one that a revision leaves alone.
  sortBy(spaces_, [&](SpaceId id) { return work.scopes.keyOf(id); });
  if (spaces_.empty()) pass_ = passes.size();
}

void Finishing::step() {
  if (const SpaceId id = spaces_[next_]; work_.dungeon.find(id) != nullptr) (this->*passes[pass_])(id);
  if (++next_ < spaces_.size()) return;
  next_ = 0;
  ++pass_;
}

Finishing::Wants& Finishing::wantsOf(int floor) {
  const auto [entry, isNew] = wants_.try_emplace(floor);
  const int rooms = work_.dungeon.roomsOn(floor);
  // Filling in a dead end leaves the loops as they were.
  if (isNew && work_.atOnce)
    entry->second = {rooms / roomsForADeadEnd, rooms / roomsForALoop - loopsOn(work_.dungeon, floor),
                     rooms / roomsForASpareLoop};
  return entry->second;
}

void Finishing::dropDoubledExits(SpaceId id) {
  Dungeon& dungeon = work_.dungeon;
  if (!dungeon[id].isRoom()) return;
  std::vector<ExitId> exits = dungeon.exitsOf(id);
  std::erase_if(exits, [&](ExitId exit) { return !dungeon[exit].inWall() || !dungeon[exit].joinsTwoSpaces(); });
  // The plainest is kept.
  sortBy(exits, [&](ExitId exit) { return std::pair(dungeon[exit].oneWay, dungeon[exit].secret); });
  std::set<SpaceId> reached;
  for (const ExitId exit : exits) {
    if (const SpaceId beyond = dungeon[exit].otherSide(id); !reached.contains(beyond)) {
      if (!dungeon[exit].oneWay) addPassagesFrom(dungeon, beyond, reached);
      continue;
    }
    removeExit(dungeon, exit);
    work_.dice.concern(id);
    work_.dice.rule("Two exits lead to the same place, so one is walled up.");
  }
}

void Finishing::settleDeadEnd(SpaceId id) {
  Dungeon& dungeon = work_.dungeon;
  if (!leadsNowhere(dungeon, id) || hasSomethingAtEnd(dungeon[id])) return;
  const Scope scope(work_, "leads-nowhere"_tag, id);
  int& wanted = wantsOf(dungeon[id].floor).deadEnds;
  // It must not be all that keeps a long way, or a wide one, from being filled in.
  const SpaceId before = dungeon[dungeon.exitsOf(id).front()].otherSide(id);
  const bool isShort = dungeon[before].isRoom() || dungeon.exitsOf(before).size() > 2;
  if (wanted > 0 && isShort && couldEndInSomething(dungeon[id])) {
    --wanted;
    std::erase_if(dungeon.edit(id).contents, [](const Content& content) { return content.isDeadEnd(); });
    work_.dice.concern(id);
    work_.dice.rule("This passage leads nowhere, so something is put at its end.");
    describeDeadEnd(work_, id);
  } else {
    work_.dice.concern(fillIn(dungeon, id, work_.firstSpace));
    work_.dice.rule("An empty passage that leads nowhere is filled in.");
  }
}

void Finishing::trim(SpaceId id) {
  Dungeon& dungeon = work_.dungeon;
  if (dungeon[id].isRoom() || dungeon.exitsOf(id).size() < 2 || hasSomethingAtEnd(dungeon[id])) return;
  if (!trimStretch(dungeon, id) && (!dungeon[id].contents.empty() || !trimJunction(dungeon, id))) return;
  std::erase_if(dungeon.edit(id).contents, [](const Content& content) { return content.isDeadEnd(); });
  work_.dice.concern(id);
  work_.dice.rule("Beyond its last exit the passage leads nowhere, and is filled in.");
}

bool Finishing::wantsLoop(SpaceId id, bool spare) {
  const Dungeon& dungeon = work_.dungeon;
  if (!dungeon[id].isRoom() || dungeon.exitsOf(id).size() + 1 >= mostExitsWanted) return false;
  const std::string_view compact = procedureOf(dungeon, id).compactSetting;
  const Wants& wants = wantsOf(dungeon[id].floor);
  return (compact.empty() || work_.settings().isOn(compact)) && wants.loops + (spare ? wants.spareLoops : 0) > 0;
}

void Finishing::loopByDoor(SpaceId id) {
  if (!wantsLoop(id)) return;
  const Scope scope(work_, "loop-door"_tag, id);
  const auto site = findSiteInAnyWall(work_, id, {work_.dungeon[id].heading, Facing::MappedSpace});
  if (!site || !site->meeting || site->meeting->to < work_.firstSpace) return;
  openSite(work_.dungeon, *site, {.kind = plainWayThrough(work_.dungeon, *site->meeting)});
  --wantsOf(work_.dungeon[id].floor).loops;
  work_.dice.concern(id);
  work_.dice.rule("The floor has few loops, so a way is added to the space next door.");
}

void Finishing::loopLongBranch(SpaceId id) {
  if (work_.dungeon.exitsOf(id).size() == 1 && wantsLoop(id, true)) addCorridor(id, -2);
}

void Finishing::loopByCorridor(SpaceId id) {
  if (wantsLoop(id)) addCorridor(id, 0);
}

void Finishing::loopThroughTwoRooms(SpaceId id) {
  if (wantsLoop(id)) addCorridor(id, 1);
}

void Finishing::addCorridor(SpaceId id, int roomsExcused) {
  const Scope scope(work_, "loop-corridor"_tag, id);
  if (!linkToNewSpace(work_, id, roomsExcused)) return;
  --wantsOf(work_.dungeon[id].floor).loops;
  work_.dice.concern(id);
  // The room's newest exit is the corridor's.
  const ExitId door = work_.dungeon.exitsOf(id).back();
  Exit exit = work_.dungeon[door];
  exit.secret = roomsExcused < 0 && exit.isDoor() && work_.chance().below(2) == 0;
  work_.dungeon.replace(door, exit);
  work_.dice.rule(phrase("The floor has few loops, so a {}corridor is added to mapped space close by.",
                         exit.secret ? "secret " : ""));
}

void describeDeadEnd(Work& work, SpaceId passage) {
  const Scope scope(work, "dead-end"_tag);
  work.dice.concern(passage);
  const Row& row = work.roll("dice-drop.dead-end"_tag);
  addContent(work, passage,
             {.body = Terrain{},
              .look = word(work, row.field("look"), work.dungeon[passage].level),
              .marks = symbolAtDeadEnd(work.dungeon, passage, row.field("mark"))});
}

}  // namespace tenfoot
