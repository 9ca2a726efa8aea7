#include "layout/fit.h"

#include "geometry/polygon.h"

namespace tenfoot {
namespace {

bool awaitsInWall(const Exit& exit) { return exit.unexplored() && exit.inWall(); }

// `self` is the space, if any, whose outline this would replace.
bool leavesRoom(const Dungeon& dungeon, int floor, const Polygon& outline, ExitId wayIn, SpaceId self) {
  const Box bounds = boundsOf(outline);
  constexpr Box sheet = Box::around({}, feet(limits::mapReach));
  if (sheet.with(bounds) != sheet) return false;
  const SpaceId parent = wayIn == ExitId::None ? SpaceId::None : dungeon[wayIn].from;
  if (dungeon.isTaken(floor, outline, self)) return false;
  for (const SpaceId id : dungeon.touching(floor, bounds.grown(square))) {
    for (const ExitId exitId : dungeon.exitsOf(id)) {
      const Exit& exit = dungeon[exitId];
      if (id == self || exitId == wayIn || !awaitsInWall(exit)) continue;
      if (!Box::between(exit.span.left, exit.span.right).grown(square).overlaps(bounds)) continue;
      if (!overlap(outline, exit.span.doorstep(square))) continue;
      if (self != SpaceId::None || id == parent || !opensFrom(outline, exit.span.flipped())) return false;
    }
  }
  return true;
}

void joinFacingExits(Work& work, SpaceId added) {
  Dungeon& dungeon = work.dungeon;
  const Space& space = dungeon[added];
  for (const SpaceId id : dungeon.touching(space.floor, boundsOf(space.outline))) {
    for (const ExitId exitId : std::vector(dungeon.exitsOf(id))) {
      Exit exit = dungeon[exitId];
      if (!awaitsInWall(exit) || !opensFrom(space.outline, exit.span.flipped())) continue;
      exit.to = added;
      exit.beyond = Beyond::Unknown;
      if (space.kind == SpaceKind::Room && !exit.isDoor()) {
        exit.kind = ExitKind::Door;
        exit.span = narrowed(exit.span, square);
      }
      dungeon.replace(exitId, exit);
      work.dice.rule("An unexplored exit stands in its wall, and now leads here.");
    }
  }
}

}  // namespace

bool isClear(const Dungeon& dungeon, int floor, const Polygon& outline) { return !dungeon.isTaken(floor, outline); }

bool fits(const Dungeon& dungeon, int floor, const Polygon& outline, ExitId wayIn) {
  return leavesRoom(dungeon, floor, outline, wayIn, SpaceId::None);
}

bool canReshape(const Dungeon& dungeon, SpaceId id, const Polygon& outline) {
  const Space& space = dungeon[id];
  if (outline == space.outline) return true;
  for (const ExitId exitId : dungeon.exitsOf(id)) {
    const Exit& exit = dungeon[exitId];
    if (exit.inWall() ? !opensFrom(outline, exit.spanFrom(id)) : sideOf(outline, exit.at) != Side::Inside) return false;
  }
  return leavesRoom(dungeon, space.floor, outline, ExitId::None, id);
}

bool hasExitAt(const Dungeon& dungeon, SpaceId id, const Span& span) {
  return std::ranges::any_of(
      dungeon.exitsOf(id), [&](ExitId exit) { return dungeon[exit].inWall() && shareWidth(dungeon[exit].span, span); });
}

SpaceId addBeyond(Work& work, ExitId wayIn, Space space) {
  Dungeon& dungeon = work.dungeon;
  Exit exit = dungeon[wayIn];
  space.floor = floorBeyond(dungeon, wayIn);
  space.level = levelBeyond(dungeon, wayIn);

  if (exit.inWall()) space.chunk = dungeon[exit.from].chunk;
  if (work.chunk) {
    space.chunk = *work.chunk;
    space.level = work.chunkLevel;
  }
  if (space.isRoom()) --work.roomsLeft;
  exit.to = dungeon.add(std::move(space));
  exit.beyond = Beyond::Unknown;
  dungeon.replace(wayIn, exit);
  work.dice.concern(exit.to);
  joinFacingExits(work, exit.to);
  return exit.to;
}

Span narrowed(const Span& span, Length width) {
  const Frame frame = span.frame();
  const Length left = frame.across(span.left);
  const Length right = frame.across(span.right);
  const Length extent = frame.stretched(width);
  if (extent >= right - left) return span;
  const Length start = std::clamp(roundTo((left + right - extent) / 2, frame.grid(width)), left, right - extent);
  return Span::in(frame, frame.along(span.left), start, start + extent);
}

void setSpan(Dungeon& dungeon, ExitId id, const Span& span) {
  Exit exit = dungeon[id];
  exit.span = span;
  dungeon.replace(id, exit);
}

int floorBeyond(const Dungeon& dungeon, ExitId id) { return dungeon[dungeon[id].from].floor + dungeon[id].drop; }

int levelBeyond(const Dungeon& dungeon, ExitId id) {
  return std::clamp(dungeon[dungeon[id].from].level + dungeon[id].drop, 1, limits::level);
}

}  // namespace tenfoot
