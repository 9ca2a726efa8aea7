#include "geometry/neck.h"

#include <limits>

#include <utility>
#include "geometry/polygon.h"

namespace tenfoot {
namespace {

struct Hit {
  std::size_t wall = 0;
  Point point;
};

enum class Jamb : std::uint8_t { Left, Right };

// Where a line along the frame leaves the polygon for the last time before `limit`. At a corner it takes the wall
// that lies within the opening.
std::optional<Hit> lastHit(const Polygon& polygon, Frame frame, Length across, Jamb jamb, Length limit) {
  std::optional<Hit> best;
  Length reached = frame.across(polygon[0]);
  for (std::size_t index = 0; index < polygon.size(); ++index) {
    const Length begun = std::exchange(reached, frame.across(cornerAfter(polygon, index)));
    if (across < begun || across > reached || across == (jamb == Jamb::Left ? reached : begun)) continue;
    const Point start = polygon[index];
    const Point run = cornerAfter(polygon, index) - start;
    const Length offset = across - begun;
    const Length extent = reached - begun;
    const Point point = start + Point{dividedRounding(std::int64_t{run.x} * offset, extent),
                                      dividedRounding(std::int64_t{run.y} * offset, extent)};
    if (frame.along(point) <= limit && (!best || frame.along(point) > frame.along(best->point)))
      best = Hit{index, point};
  }
  return best;
}

struct Stretch {
  Hit left;
  Hit right;
  WallReach reach;
};

std::optional<Stretch> wallBetween(const Polygon& polygon, Frame frame, Length left, Length right, Length limit) {
  const auto first = lastHit(polygon, frame, left, Jamb::Left, limit);
  const auto last = lastHit(polygon, frame, right, Jamb::Right, limit);
  if (!first || !last) return std::nullopt;
  WallReach reach{frame.along(first->point), frame.along(first->point)};
  const auto include = [&](Point point) {
    reach = {std::min(reach.nearest, frame.along(point)), std::max(reach.farthest, frame.along(point))};
  };
  include(last->point);
  for (std::size_t wall = first->wall; wall != last->wall; wall = (wall + 1) % polygon.size()) {
    const Point corner = cornerAfter(polygon, wall);
    if (frame.across(corner) < left || frame.across(corner) > right) return std::nullopt;
    include(corner);
  }
  return Stretch{*first, *last, reach};
}

// One side of what may be a neck: from the end of the door back to the wall, which then runs on to `onward`.
struct NeckSide {
  std::size_t corner = 0;
  Point base;
  Point onward;
  Length length = 0;
  // The wall turns away from the door at the base, as it does not where the side is the room's own wall.
  bool flares = false;
};

std::optional<NeckSide> neckSide(const Polygon& outline, const Span& door, Jamb jamb) {
  const Point end = jamb == Jamb::Left ? door.left : door.right;
  const Point outwards = end - (jamb == Jamb::Left ? door.right : door.left);
  const auto corner = static_cast<std::size_t>(std::ranges::find(outline, end) - outline.begin());
  if (corner == outline.size()) return std::nullopt;
  const std::size_t step = jamb == Jamb::Left ? outline.size() - 1 : 1;
  const Point base = outline[(corner + step) % outline.size()];
  const Point onward = outline[(corner + 2 * step) % outline.size()];
  if (dot(base - end, outwards) != 0) return std::nullopt;
  return NeckSide{corner, base, onward, distance(end, base), dot(onward - base, outwards) > 0};
}

// Where the side's wall, run on past its base, would cross another line.
std::optional<Point> runOn(const NeckSide& side, Point from, Point to) {
  constexpr std::int64_t mostLengths = 64;
  const Point run = side.base - side.onward;
  const std::int64_t turn = cross(run, to - from);
  const std::int64_t reach = cross(from - side.base, to - from);
  if (turn == 0 || (reach > 0) != (turn > 0) || std::abs(reach) > mostLengths * std::abs(turn)) return std::nullopt;
  return side.base + Point{dividedRounding(run.x * reach, turn), dividedRounding(run.y * reach, turn)};
}

}  // namespace

std::optional<WallReach> wallReach(const Polygon& polygon, Frame frame, Length left, Length right) {
  const auto wall = wallBetween(polygon, frame, left, right, std::numeric_limits<Length>::max());
  return wall ? std::optional(wall->reach) : std::nullopt;
}

std::optional<Polygon> withNeck(const Polygon& polygon, const Span& span, Length deepest) {
  if (opensFrom(polygon, span)) return polygon;
  const Frame frame = span.frame();
  const Length along = frame.along(span.left);
  const auto wall = wallBetween(polygon, frame, frame.across(span.left), frame.across(span.right), along);
  if (!wall || wall->reach.farthest > along || along - wall->reach.nearest > frame.stretched(deepest)) {
    return std::nullopt;
  }
  Polygon grown;
  grown.reserve(polygon.size() + 4);
  grown.assign({wall->left.point, span.left, span.right, wall->right.point});
  std::size_t corner = wall->right.wall;
  do {
    corner = (corner + 1) % polygon.size();
    grown.push_back(polygon[corner]);
  } while (corner != wall->left.wall);
  grown = simplified(grown);
  if (!isSimple(grown) || !opensFrom(grown, span)) return std::nullopt;
  return grown;
}

Polygon withoutNeck(const Polygon& outline, const Span& door) {
  auto side = neckSide(outline, door, Jamb::Left);
  auto other = neckSide(outline, door, Jamb::Right);
  if (!side || (other && other->length < side->length)) std::swap(side, other);
  if (!side || !side->flares || side->length >= square) return outline;

  Polygon plain = outline;
  const auto isWithin = [&](const std::optional<Point>& point) {
    return point && sideOf(outline, *point) != Side::Outside;
  };

  if (!other) {
    // The door stands partly in the wall, or meets it at its far end.
    const auto meeting = runOn(*side, door.left, door.right);
    const bool endsAtCorner = std::ranges::contains(outline, door.left) && std::ranges::contains(outline, door.right);
    if (!isWithin(meeting) && !endsAtCorner) return outline;
    plain[side->corner] = isWithin(meeting) ? *meeting : side->base;
  } else if (other->flares) {
    // The neck may have swallowed a corner.
    const auto meeting = runOn(*side, other->base, other->onward);
    const bool juts = isWithin(meeting) && dot(*meeting - other->base, other->base - other->onward) > 0;
    plain[side->corner] = juts ? *meeting : side->base;
    plain[other->corner] = other->base;
  } else if (const auto meeting = runOn(*side, outline[other->corner], other->base); isWithin(meeting)) {
    // One side of the neck is the room's own wall.
    plain[side->corner] = plain[other->corner] = *meeting;
  }
  plain = simplified(plain);
  return isSimple(plain) && doubledArea(plain) < doubledArea(outline) ? plain : outline;
}

}  // namespace tenfoot
