#include "layout/rock.h"

#include "geometry/polygon.h"

namespace tenfoot {

namespace {

// A little under the least, for the sake of slanting walls, which keep to another grid.
constexpr Length rockAsked = leastRock - foot / 2;

// Passages that run on from one another touch, so between them it is enough that each wall has rock behind it.
bool hasRockBehindWalls(const Polygon& outline, const Polygon& other) {
  if (!boundsOf(outline).grown(rockAsked).overlaps(boundsOf(other))) return true;
  for (std::size_t index = 0; index < outline.size(); ++index) {
    const Span wall{outline[index], cornerAfter(outline, index)};
    const Point run = wall.right - wall.left;
    const Length length = distance(wall.left, wall.right);
    const Point out{run.y * rockAsked / length, -run.x * rockAsked / length};
    if (overlap({wall.left + out, wall.right + out, wall.right, wall.left}, other)) return false;
  }
  return !overlap(outline, other);
}

bool isFlushWith(const Dungeon& dungeon, SpaceId id, SpaceId other) {
  return std::ranges::any_of(dungeon.exitsOf(id), [&](ExitId exitId) {
    const Exit& exit = dungeon[exitId];
    return exit.inWall() && exit.depth == 0 && exit.joinsTwoSpaces() && exit.otherSide(id) == other;
  });
}

bool isOpening(const Exit& exit, const std::optional<Span>& opening) {
  return opening && exit.unexplored() && shareWidth(exit.span, *opening);
}

}  // namespace

Approach approachBy(const Dungeon& dungeon, ExitId wayIn) {
  if (wayIn == ExitId::None || !dungeon[wayIn].inWall()) return {};
  const Exit& exit = dungeon[wayIn];
  return {exit.span, depthOf(dungeon, exit) == 0 ? exit.from : SpaceId::None};
}

std::optional<std::vector<ExitId>> exitsBlockedBy(const Dungeon& dungeon, int floor, const Polygon& outline,
                                                  const Approach& approach) {
  const Box bounds = boundsOf(outline);
  constexpr Box sheet = Box::around({}, feet(limits::mapReach));
  if (sheet.with(bounds) != sheet) return std::nullopt;

  const bool thick = hasThickWalls(dungeon);
  const Box reach = bounds.grown(deepestThreshold + square + leastRock);
  const std::vector<SpatialIndex::Entry> neighbours = dungeon.near(floor, reach);
  for (const auto& [id, its] : neighbours) {
    if (bounds.overlaps(its) && overlap(outline, dungeon[id].outline)) return std::nullopt;
  }
  // Nothing outside this can crowd it, and most things are.
  const Box margin = bounds.grown(rockAsked);
  std::vector<ExitId> blocked;
  for (const auto& [id, its] : neighbours) {
    const auto crowds = [&](const Polygon& other) {
      if (!thick) return overlap(outline, other);
      const bool adjoins = id == approach.flushWith || isFlushWith(dungeon, id, approach.flushWith);
      return adjoins ? !hasRockBehindWalls(outline, other) : comeWithin(outline, other, rockAsked);
    };
    const auto crowdsThreshold = [&](const Span& span, Length depth) {
      return margin.overlaps(span.bounds().with(span.ahead(depth).bounds())) && crowds(thresholdOf(span, depth));
    };
    if (thick && id != approach.flushWith && margin.overlaps(its) && crowds(dungeon[id].outline)) return std::nullopt;
    for (const ExitId exitId : dungeon.exitsOf(id)) {
      const Exit& exit = dungeon[exitId];
      if (!exit.inWall() || !reach.touches(exit.span.bounds())) continue;
      if (exit.unexplored()) {
        const Length wayOn = depthOf(dungeon, exit) + exit.span.frame().stretched(square);
        if (!isOpening(exit, approach.opening) && crowdsThreshold(exit.span, wayOn)) blocked.push_back(exitId);
      } else if (exit.depth > 0 && exit.to == id && crowdsThreshold(exit.span, exit.depth)) {
        return std::nullopt;
      }
    }
  }
  return blocked;
}

bool isSolid(const Dungeon& dungeon, int floor, const Polygon& outline, const Approach& approach) {
  const auto blocked = exitsBlockedBy(dungeon, floor, outline, approach);
  return blocked && (blocked->empty() || !hasThickWalls(dungeon));
}

bool hasRockBeyond(const Dungeon& dungeon, int floor, const Span& span, Length size) {
  const Frame frame = span.frame();
  const Length near = frame.along(span.left) + usualDepth(dungeon, span);
  const Length extent = frame.stretched(size);
  const Length flushLeft = frame.across(span.left);
  const Length flushRight = frame.across(span.right) - extent;
  return std::ranges::any_of(std::array{(flushLeft + flushRight) / 2, flushLeft, flushRight}, [&](Length left) {
    return exitsBlockedBy(dungeon, floor, frame.rectangle(near, near + extent, left, left + extent), {span})
        .has_value();
  });
}

bool hasRockBeside(const Span& span, Length depth, const Polygon& outline) {
  if (depth == 0) return true;
  // Its ends are left out, where it meets the walls that it joins.
  constexpr Length end = feet(2);
  const Frame frame = span.frame();
  const Length near = frame.along(span.left);
  const Length beside = isDiagonal(frame.heading) ? rockAsked * 4 / 3 : rockAsked;
  const Polygon flanks = frame.rectangle(near + end, near + depth - end, frame.across(span.left) - beside,
                                         frame.across(span.right) + beside);
  return !overlap(flanks, outline) && !overlap(thresholdOf(span, depth), outline);
}

bool hasRockBeside(const Span& span, Length depth, const Dungeon& dungeon, int floor) {
  if (depth == 0) return true;
  const Box near = span.bounds().with(span.ahead(depth).bounds()).grown(leastRock);
  for (const auto& [id, bounds] : dungeon.near(floor, near.grown(deepestThreshold))) {
    if (near.overlaps(bounds) && !hasRockBeside(span, depth, dungeon[id].outline)) return false;
    for (const ExitId exitId : dungeon.exitsOf(id)) {
      const Exit& exit = dungeon[exitId];
      const Length its = depthOf(dungeon, exit);
      if (its == 0 || !near.overlaps(exit.span.bounds().grown(its)) || isOpening(exit, span)) continue;
      if (!hasRockBeside(span, depth, thresholdOf(exit.span, its))) return false;
    }
  }
  return true;
}

}  // namespace tenfoot
