#include "dungeon/thresholds.h"

#include "geometry/neck.h"
#include "geometry/polygon.h"

namespace tenfoot {

bool hasThickWalls(const Dungeon& dungeon) {
  static const Setting& walls = settingFor("walls");
  return dungeon.settings().text(walls) == "thick";
}

bool isAllCaverns(const Dungeon& dungeon, int floor) {
  return hasThickWalls(dungeon) && Settings(dungeon.header.settings, dungeon.themeOn(floor).settings()).isOn("caves");
}

Length usualDepth(const Dungeon& dungeon, const Span& span) {
  if (!hasThickWalls(dungeon)) return 0;
  const Frame frame = span.frame();
  if (isDiagonal(frame.heading)) return frame.stretched(square);
  return ceilTo(frame.along(span.left) + leastRock, square) - frame.along(span.left);
}

Length depthOf(const Dungeon& dungeon, const Exit& exit) {
  if (exit.depth > 0 || !exit.inWall() || !exit.unexplored()) return exit.depth;
  return exit.kind == ExitKind::Open && !dungeon[exit.from].isRoom() ? 0 : usualDepth(dungeon, exit.span);
}

Span mouthOf(const Dungeon& dungeon, const Exit& exit) { return exit.span.ahead(depthOf(dungeon, exit)); }

Polygon thresholdOf(const Span& span, Length depth) {
  const Span far = span.ahead(depth);
  return {far.left, far.right, span.right, span.left};
}

Box boundsWithDoorways(const Dungeon& dungeon, SpaceId id) {
  Box bounds = boundsOf(dungeon[id].outline);
  for (const ExitId exit : dungeon.exitsOf(id)) {
    if (!dungeon[exit].inWall() || !dungeon[exit].unexplored()) continue;
    const Span mouth = mouthOf(dungeon, dungeon[exit]);
    bounds = bounds.with(Box::between(mouth.left, mouth.right));
  }
  return bounds;
}

SpaceId holderOfThreshold(const Dungeon& dungeon, const Exit& exit) {
  if (exit.depth == 0) return SpaceId::None;
  return std::ranges::max({exit.to, exit.from}, {}, [&](SpaceId id) {
    const Box bounds = boundsOf(dungeon[id].outline);
    return std::pair(!dungeon[id].isRoom(),
                     std::abs(exit.span.frame().across({bounds.width(), bounds.height()})) > square);
  });
}

Span sharedSpan(const Dungeon& dungeon, const Exit& exit) {
  return holderOfThreshold(dungeon, exit) == exit.from ? exit.span.ahead(exit.depth) : exit.span;
}

Polygon outlineWithThresholds(const Dungeon& dungeon, SpaceId id) {
  Polygon outline = dungeon[id].outline;
  for (const ExitId exitId : dungeon.exitsOf(id)) {
    const Exit& exit = dungeon[exitId];
    if (holderOfThreshold(dungeon, exit) == id)
      outline = withNeck(outline, exit.spanFrom(id).ahead(exit.depth), deepestThreshold).value_or(outline);
  }
  return outline;
}

SpaceId obstacleTo(const Dungeon& dungeon, int floor, const Polygon& outline, SpaceId self) {
  const std::vector<SpaceId> near = dungeon.touching(floor, boundsOf(outline).grown(deepestThreshold));
  for (const SpaceId id : near) {
    if (id != self && overlap(outline, dungeon[id].outline)) return id;
  }
  for (const SpaceId id : near) {
    for (const ExitId exitId : dungeon.exitsOf(id)) {
      const Exit& exit = dungeon[exitId];
      if (exit.depth > 0 && exit.from != self && exit.to != self &&
          overlap(outline, thresholdOf(exit.span, exit.depth)))
        return id;
    }
  }
  return SpaceId::None;
}

}  // namespace tenfoot
