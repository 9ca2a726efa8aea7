#include "layout/meeting.h"

#include "geometry/neck.h"
#include "geometry/polygon.h"
#include "layout/fit.h"
#include "layout/furniture.h"
#include "layout/loops.h"

namespace tenfoot {

std::optional<Meeting> meetingWith(const Dungeon& dungeon, SpaceId from, const Span& span, SpaceId to) {
  const Length deepest = hasThickWalls(dungeon) ? deepestThreshold : 0;
  // The deepest threshold leaves the shortest neck.
  for (Length depth = deepest; depth >= 0; depth -= halfSquare) {
    const Span arrival = span.ahead(depth).flipped();
    auto outline = withNeck(dungeon[to].outline, arrival);
    if (!outline) continue;
    // A neck is no way round the need for rock.
    const bool abuts =
        depth == 0 && hasThickWalls(dungeon) && !comeWithin(dungeon[from].outline, dungeon[to].outline, foot);
    if (abuts || hasExitAt(dungeon, to, arrival) || !canReshape(dungeon, to, *outline) ||
        !hasRockBeside(span, depth, *outline) || !hasRockBeside(span, depth, dungeon, dungeon[from].floor))
      break;
    return Meeting{from, to, span, depth, std::move(*outline)};
  }
  return std::nullopt;
}

std::optional<Meeting> findMeeting(const Work& work, SpaceId from, const Span& span) {
  const Dungeon& dungeon = work.dungeon;
  const bool thick = hasThickWalls(dungeon);
  if (thick && isDiagonal(span.heading())) return std::nullopt;
  const Span door = narrowed(span, square);
  std::vector<Span> openings{door};
  if (door.width() == square && !thick) {
    openings.push_back({door.left, door.centre()});
    openings.push_back({door.centre(), door.right});
  }
  for (const Span& opening : openings) {
    const Polygon doorstep = opening.doorstep((thick ? deepestThreshold : square) + foot);
    for (const SpaceId target : dungeon.touching(dungeon[from].floor, boundsOf(doorstep))) {
      if (target == from || dungeon.joined(from, target)) continue;
      auto meeting = meetingWith(dungeon, from, opening, target);
      if (!meeting) continue;
      const Span arrival = opening.ahead(meeting->depth).flipped();
      if (isBehindStairs(dungeon, target, arrival) || wouldSpoilWall(dungeon, target, arrival)) continue;
      if (isWorthJoining(work, from, target)) return meeting;
    }
  }
  return std::nullopt;
}

ExitKind plainWayThrough(const Dungeon& dungeon, const Meeting& meeting) {
  const Space& from = dungeon[meeting.from];
  const Space& to = dungeon[meeting.to];
  if (from.kind == SpaceKind::Room || to.kind == SpaceKind::Room) return ExitKind::Door;
  return from.kind == SpaceKind::Chamber || to.kind == SpaceKind::Chamber ? ExitKind::Arch : ExitKind::Open;
}

ExitId join(Dungeon& dungeon, const Meeting& meeting, Exit way, ExitId id) {
  dungeon.reshape(meeting.to, meeting.outline);
  way.from = meeting.from;
  way.to = meeting.to;
  way.span = meeting.span;
  way.depth = meeting.depth;
  way.kind = suitedKind(dungeon, way);
  way.beyond = Beyond::Unknown;
  if (id == ExitId::None) return dungeon.add(way);
  dungeon.replace(id, way);
  return id;
}

}  // namespace tenfoot
