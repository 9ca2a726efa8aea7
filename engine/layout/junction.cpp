#include "layout/junction.h"

#include "geometry/polygon.h"
#include "layout/fit.h"
#include "layout/meeting.h"

namespace tenfoot {
namespace {

// The two walls of one way out of the junction, as seen from its middle.
struct Way {
  Frame frame;
  Length left = 0;
  Length right = 0;
  // Its place among the arms; -1 for the way in.
  int arm = -1;
  // Where its walls meet those of the ways on either side.
  Point leftCorner;
  Point rightCorner;
};

struct Hub {
  Polygon outline;
  std::vector<Span> openings;
};

// Where the line `across` a in one frame crosses the line `across` b in another.
Point crossing(Frame first, Length a, Frame second, Length b) {
  const Point m = stepOf(turned(first.heading, 90));
  const Point n = stepOf(turned(second.heading, 90));
  const auto determinant = static_cast<Length>(cross(m, n));
  return {(a * n.y - b * m.y) / determinant, (m.x * b - n.x * a) / determinant};
}

std::vector<Way> waysAround(const Span& entry, const std::vector<Arm>& arms, Point middle) {
  const Frame back = entry.flipped().frame();
  std::vector<Way> ways{{back, back.across(entry.right), back.across(entry.left)}};
  for (const Arm& arm : arms) {
    const Frame frame{turned(entry.heading(), arm.turn)};
    const Length extent = frame.stretched(arm.width);
    const bool runsOn = arm.turn == 0 && arm.width == entry.width();
    const Length left = runsOn ? frame.across(entry.left)
                               : roundTo(frame.across(middle) - extent / 2, frame.grid(std::min(arm.width, square)));
    ways.push_back({frame, left, left + extent, static_cast<int>(ways.size()) - 1});
  }
  std::ranges::sort(ways, {}, [](const Way& way) { return way.frame.heading; });

  for (std::size_t index = 0; index < ways.size(); ++index) {
    Way& way = ways[index];
    Way& next = ways[(index + 1) % ways.size()];
    if (next.frame.heading == reversed(way.frame.heading)) {
      // Parallel walls never cross; if they are out of line, a step joins them.
      const Length along = roundTo(way.frame.along(middle), way.frame.grid(halfSquare));
      way.rightCorner = way.frame.point(along, way.right);
      next.leftCorner = next.frame.point(-along, next.left);
    } else {
      way.rightCorner = next.leftCorner = crossing(way.frame, way.right, next.frame, next.left);
    }
  }
  return ways;
}

std::optional<Hub> hubAround(const Span& entry, const std::vector<Arm>& arms, Point middle) {
  Hub hub{.openings = std::vector<Span>(arms.size())};
  for (const Way& way : waysAround(entry, arms, middle)) {
    const Length reach = std::max(way.frame.along(way.leftCorner), way.frame.along(way.rightCorner));
    Span opening = entry.flipped();
    if (way.arm >= 0) {
      opening = hub.openings[way.arm] =
          Span::in(way.frame, ceilTo(reach, way.frame.grid(halfSquare)), way.left, way.right);
    } else if (reach > way.frame.along(entry.left)) {
      return std::nullopt;
    }
    hub.outline.insert(hub.outline.end(), {way.leftCorner, opening.left, opening.right, way.rightCorner});
  }
  hub.outline = simplified(hub.outline);
  const Frame ahead = entry.frame();
  const bool sound =
      isSimple(hub.outline) && opensFrom(hub.outline, entry.flipped()) &&
      std::ranges::all_of(hub.outline, [&](Point corner) { return ahead.along(corner) >= ahead.along(entry.left); }) &&
      std::ranges::all_of(hub.openings, [&](const Span& opening) { return opensFrom(hub.outline, opening); });
  return sound ? std::optional(std::move(hub)) : std::nullopt;
}

// The middle moves ahead until every arm clears the way in.
std::optional<Hub> nearestHub(const Span& entry, const std::vector<Arm>& arms) {
  constexpr Length step = halfSquare / 2;
  constexpr Length farthest = feet(120);
  const Frame frame = entry.frame();
  for (Length ahead = step; ahead <= farthest; ahead += step) {
    const Point middle = frame.point(frame.along(entry.left) + ahead, frame.across(entry.centre()));
    if (auto hub = hubAround(entry, arms, middle)) return hub;
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::vector<ExitId>> digJunction(Work& work, ExitId wayIn, const std::vector<Arm>& arms) {
  Dungeon& dungeon = work.dungeon;
  const Exit entry = dungeon[wayIn];
  const int floor = dungeon[entry.from].floor;
  const auto hub = nearestHub(entry.span, arms);
  if (!hub || !fits(dungeon, floor, hub->outline, wayIn)) return std::nullopt;
  for (const Span& opening : hub->openings) {
    if (!fits(dungeon, floor, opening.doorstep(square), wayIn)) return std::nullopt;
  }

  const SpaceId id = addBeyond(
      work, wayIn,
      {.outline = hub->outline, .heading = entry.span.heading(), .shape = arms.size() == 1 ? "a bend" : "a junction"});
  std::vector<ExitId> exits;
  exits.reserve(arms.size());
  for (const Span& opening : hub->openings) exits.push_back(dungeon.add(Exit{.from = id, .span = opening}));
  return exits;
}

}  // namespace tenfoot
