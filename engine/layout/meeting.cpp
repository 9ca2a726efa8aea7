#include "layout/meeting.h"

#include "geometry/neck.h"
#include "geometry/polygon.h"
#include "layout/fit.h"

namespace tenfoot {

std::optional<Meeting> findMeeting(const Dungeon& dungeon, SpaceId from, const Span& span) {
  const Span door = narrowed(span, square);
  std::vector<Span> openings{door};
  if (door.width() == square) {
    openings.push_back({door.left, door.centre()});
    openings.push_back({door.centre(), door.right});
  }
  for (const Span& opening : openings) {
    const Polygon doorstep = opening.doorstep(square + foot);
    for (const SpaceId target : dungeon.touching(dungeon[from].floor, boundsOf(doorstep))) {
      if (target == from || dungeon.joined(from, target) || hasExitAt(dungeon, target, opening)) continue;
      auto outline = withNeck(dungeon[target].outline, opening.flipped());
      if (outline && canReshape(dungeon, target, *outline)) return Meeting{from, target, opening, std::move(*outline)};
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
  way.beyond = Beyond::Unknown;
  if (id == ExitId::None) return dungeon.add(way);
  dungeon.replace(id, way);
  return id;
}

}  // namespace tenfoot
