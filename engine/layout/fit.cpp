#include "layout/fit.h"

#include "geometry/corners.h"
#include "geometry/neck.h"
#include "geometry/polygon.h"
#include "layout/loops.h"

namespace tenfoot {
namespace {

// A room is entered by a door, or an opening no wider than one.
Span spanInto(const Dungeon& dungeon, const Exit& exit, bool isRoom) {
  return isRoom && hasThickWalls(dungeon) ? narrowed(exit.span, square) : exit.span;
}

// How much rock lies between the exit and a wall of the outline that it squarely faces.
std::optional<Length> depthTo(const Dungeon& dungeon, const Exit& exit, const Polygon& outline, bool isRoom) {
  const Span span = spanInto(dungeon, exit, isRoom);
  const Length deepest = hasThickWalls(dungeon) ? deepestThreshold : 0;
  for (Length depth = 0; depth <= deepest; depth += halfSquare) {
    if (!opensFrom(outline, span.ahead(depth).flipped())) continue;
    if (hasRockBeside(span, depth, outline) && hasRockBeside(span, depth, dungeon, dungeon[exit.from].floor))
      return depth;
  }
  return std::nullopt;
}

void settleBlockedExits(Work& work, SpaceId added, const Fit& fit) {
  Dungeon& dungeon = work.dungeon;
  const Space& space = dungeon[added];
  for (const auto& [id, depth] : fit.joined) {
    Exit exit = dungeon[id];
    exit.span = spanInto(dungeon, exit, space.isRoom());
    exit.depth = depth;
    exit.to = added;
    exit.beyond = Beyond::Unknown;
    if (space.kind == SpaceKind::Room && !exit.isDoor()) {
      exit.kind = ExitKind::Door;
      exit.span = narrowed(exit.span, square);
    }
    exit.kind = suitedKind(dungeon, exit);
    dungeon.replace(id, exit);
    work.dice.rule("An unexplored exit stands in its wall, and now leads here.");
  }
  for (const ExitId id : fit.buried) {
    removeExit(dungeon, id);
    work.dice.rule("It stands in the way of an unexplored exit, which is walled up.");
  }
}

}  // namespace

std::optional<Fit> fitOf(const Work& work, ExitId wayIn, const Polygon& outline, bool isRoom) {
  const Dungeon& dungeon = work.dungeon;
  const bool thick = hasThickWalls(dungeon);
  Approach approach = approachBy(dungeon, wayIn);
  if (isRoom) approach.flushWith = SpaceId::None;
  const auto blocked = exitsBlockedBy(dungeon, floorBeyond(dungeon, wayIn), outline, approach);
  if (!blocked) return std::nullopt;

  Fit fit;
  for (const ExitId id : *blocked) {
    const Exit& exit = dungeon[id];
    const auto depth = depthTo(dungeon, exit, outline, isRoom);
    // Two thresholds might run too close to each other, or both come from one space.
    if (depth && (fit.joined.empty() || !thick) &&
        isWorthJoining(work, exit.from, dungeon[wayIn].from, isRoom ? 1 : 0)) {
      fit.joined.emplace_back(id, *depth);
    } else if (isRoom && isPlanned(work) && exit.from >= work.firstSpace) {
      fit.buried.push_back(id);
    } else {
      return std::nullopt;
    }
  }
  return fit;
}

bool fits(const Work& work, ExitId wayIn, const Polygon& outline) {
  return fitOf(work, wayIn, outline, false).has_value();
}

bool keepsExits(const Dungeon& dungeon, SpaceId id, const Polygon& outline) {
  return std::ranges::all_of(dungeon.exitsOf(id), [&](ExitId exitId) {
    const Exit& exit = dungeon[exitId];
    if (!exit.inWall()) return sideOf(outline, exit.at) == Side::Inside;
    return opensFrom(outline, exit.spanFrom(id)) &&
           (exit.depth == 0 || !overlap(outline, thresholdOf(exit.span, exit.depth)));
  });
}

bool canReshape(const Dungeon& dungeon, SpaceId id, const Polygon& outline) {
  // A pin has no wall to put a door in.
  if (!dungeon[id].hasWalls()) return false;
  const Space& space = dungeon[id];
  if (outline == space.outline) return true;
  if (!keepsExits(dungeon, id, outline) || obstacleTo(dungeon, space.floor, outline, id) != SpaceId::None) return false;
  if (hasThickWalls(dungeon) && sharpCorners(outline) > sharpCorners(space.outline)) return false;
  for (const SpaceId other : dungeon.touching(space.floor, boundsOf(outline).grown(2 * square))) {
    for (const ExitId exitId : dungeon.exitsOf(other)) {
      const Exit& exit = dungeon[exitId];
      if (other == id || !exit.inWall() || !exit.unexplored()) continue;
      const Polygon doorstep = exit.span.doorstep(square);
      if (overlap(outline, doorstep) && !overlap(space.outline, doorstep)) return false;
    }
  }
  return true;
}

void removeExit(Dungeon& dungeon, ExitId id) {
  const Exit exit = dungeon[id];
  dungeon.remove(id);
  if (!exit.inWall()) return;
  for (const SpaceId end : {exit.from, exit.to}) {
    if (dungeon.find(end) == nullptr) continue;
    std::vector<Span> openings;
    for (const ExitId other : dungeon.exitsOf(end)) openings.push_back(dungeon[other].spanFrom(end));
    const Polygon& before = dungeon[end].outline;
    Polygon outline = dungeon[end].isRoom() ? withoutNeck(before, exit.spanFrom(end)) : blunted(before, openings);
    if (canReshape(dungeon, end, outline)) dungeon.reshape(end, std::move(outline));
  }
}

bool wouldSpoilWall(const Dungeon& dungeon, SpaceId id, const Span& span) {
  if (!dungeon[id].isRoom()) return false;
  const Frame frame = span.frame();
  const auto wall = wallReach(dungeon[id].outline, frame, frame.across(span.left), frame.across(span.right));
  return wall && wall->farthest - wall->nearest > (dungeon[id].isNatural() ? square : feet(11) / 2) &&
         hasThickWalls(dungeon);
}

bool hasExitAt(const Dungeon& dungeon, SpaceId id, const Span& span) {
  return std::ranges::any_of(dungeon.exitsOf(id), [&](ExitId exit) {
    return dungeon[exit].inWall() && shareWidth(dungeon[exit].spanFrom(id), span);
  });
}

SpaceId addBeyond(Work& work, ExitId wayIn, Space space) {
  Dungeon& dungeon = work.dungeon;
  Exit exit = dungeon[wayIn];
  const Fit fit = fitOf(work, wayIn, space.outline, space.isRoom()).value_or(Fit{});
  const bool opensFromCave = exit.kind == ExitKind::Open && dungeon[exit.from].isNatural() && hasThickWalls(dungeon);
  space.floor = floorBeyond(dungeon, wayIn);
  space.rough = !space.isRoom() && (opensFromCave || isAllCaverns(dungeon, space.floor));
  space.level = levelBeyond(dungeon, wayIn);

  if (exit.inWall()) space.chunk = dungeon[exit.from].chunk;
  if (work.chunk) {
    space.chunk = *work.chunk;
    space.level = work.chunkLevel;
  }
  if (space.isRoom()) --work.roomsLeft;
  exit.depth = depthOf(dungeon, exit);
  exit.to = dungeon.add(std::move(space));
  exit.kind = suitedKind(dungeon, exit);
  exit.beyond = Beyond::Unknown;
  dungeon.replace(wayIn, exit);
  work.dice.concern(exit.to);
  settleBlockedExits(work, exit.to, fit);
  return exit.to;
}

ExitKind suitedKind(const Dungeon& dungeon, const Exit& exit) {
  const bool natural = exit.depth > 0 && dungeon[exit.from].isNatural() && dungeon[exit.to].isNatural();
  return natural && exit.kind == ExitKind::Arch ? ExitKind::Open : exit.kind;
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
