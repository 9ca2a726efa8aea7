#include "geometry/neck.h"

#include <limits>

#include "geometry/polygon.h"

namespace tenfoot {
namespace {

constexpr Length deepestNeck = feet(15);

struct Hit {
  std::size_t wall = 0;
  Point point;
};

enum class Jamb : std::uint8_t { Left, Right };

// Where a line along the frame leaves the polygon for the last time before `limit`. At a corner it takes the wall
// that lies within the opening.
std::optional<Hit> lastHit(const Polygon& polygon, Frame frame, Length across, Jamb jamb, Length limit) {
  std::optional<Hit> best;
  for (std::size_t index = 0; index < polygon.size(); ++index) {
    const Point start = polygon[index];
    const Point run = cornerAfter(polygon, index) - start;
    const Length offset = across - frame.across(start);
    const Length extent = frame.across(run);
    if (offset < 0 || offset > extent || offset == (jamb == Jamb::Left ? extent : 0)) continue;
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

}  // namespace

std::optional<WallReach> wallReach(const Polygon& polygon, Frame frame, Length left, Length right) {
  const auto wall = wallBetween(polygon, frame, left, right, std::numeric_limits<Length>::max());
  return wall ? std::optional(wall->reach) : std::nullopt;
}

std::optional<Polygon> withNeck(const Polygon& polygon, const Span& span) {
  if (opensFrom(polygon, span)) return polygon;
  const Frame frame = span.frame();
  const Length along = frame.along(span.left);
  const auto wall = wallBetween(polygon, frame, frame.across(span.left), frame.across(span.right), along);
  if (!wall || wall->reach.farthest > along || along - wall->reach.nearest > frame.stretched(deepestNeck)) {
    return std::nullopt;
  }
  Polygon grown{wall->left.point, span.left, span.right, wall->right.point};
  std::size_t corner = wall->right.wall;
  do {
    corner = (corner + 1) % polygon.size();
    grown.push_back(polygon[corner]);
  } while (corner != wall->left.wall);
  grown = simplified(grown);
  if (!isSimple(grown) || !opensFrom(grown, span)) return std::nullopt;
  return grown;
}

}  // namespace tenfoot
