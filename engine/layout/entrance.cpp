#include "layout/entrance.h"

#include "geometry/corners.h"
#include "geometry/neck.h"
#include "geometry/polygon.h"
#include "layout/rooms.h"

namespace tenfoot {

SpaceId placeFirstRoom(Work& work, const RoomPlan& rolled) {
  const RoomPlan plan = suitedPlan(work, rolled, 1);
  const Footprint footprint = footprintOf(plan, work.chance());
  const Length shift = footprint.centred ? halfSquare : -floorTo(boundsOf(footprint.outline).width() / 2, square);
  Polygon outline = translated(footprint.outline, {shift, 0});
  Point stairs{halfSquare, halfSquare};
  if (auto withAlcove = withNeck(outline, {{square, square}, {0, square}})) {
    outline = blunted(*withAlcove);
  } else {
    // A deep bay in a cave's wall leaves no place for one.
    stairs = boundsOf(outline).centre();
  }

  Dungeon& dungeon = work.dungeon;
  const SpaceId id = dungeon.add(
      Space{.kind = plan.kind, .level = dungeon.levelOf(1), .outline = std::move(outline), .shape = footprint.wording});
  dungeon.add(Exit{.kind = ExitKind::Stairs,
                   .from = id,
                   .to = SpaceId::Outside,
                   .at = stairs,
                   .heading = Heading::South,
                   .drop = -1});
  --work.roomsLeft;
  work.dice.concern(id, 0);
  return id;
}

}  // namespace tenfoot
