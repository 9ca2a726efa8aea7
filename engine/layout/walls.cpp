#include "layout/walls.h"

#include "geometry/neck.h"
#include "geometry/polygon.h"
#include "layout/fit.h"
#include "layout/furniture.h"
#include "support/sorting.h"

namespace tenfoot {
namespace {

struct Slot {
  Span span;
  int cost = 0;
};

// Exits look best, and leave most room for what lies behind them, when they stand apart.
bool crowded(const Dungeon& dungeon, SpaceId id, const Span& span) {
  const Box near = Box::between(span.left, span.right).grown(foot);
  for (const ExitId exitId : dungeon.exitsOf(id)) {
    const Exit& exit = dungeon[exitId];
    const Span its = exit.spanFrom(id);
    if (near.overlaps(exit.inWall() ? Box::between(its.left, its.right) : Box::around(exit.at, halfSquare)))
      return true;
  }
  for (const Content& content : dungeon[id].contents) {
    for (const Mark& mark : content.marks) {
      if (near.overlaps(boundsOf(mark.outline).grown(foot))) return true;
    }
  }
  return false;
}

// A builder centres a door, or pairs it with another: across the room, or on the other side of the wall's middle.
int costOfPlace(const Dungeon& dungeon, SpaceId id, const Span& span, Length least, Length most) {
  const Frame frame = span.frame();
  const Length across = frame.across(span.centre());
  const bool inCorner = std::min(across - least, most - across) < square && most - least > 2 * square;
  if (!dungeon[id].isRoom()) return inCorner ? 1 : 0;
  const bool paired = std::ranges::any_of(dungeon.exitsOf(id), [&](ExitId other) {
    if (!dungeon[other].inWall()) return false;
    const Span its = dungeon[other].spanFrom(id);
    if (its.heading() == frame.heading) return frame.across(its.centre()) == least + most - across;
    return its.heading() == reversed(frame.heading) && frame.across(its.centre()) == across;
  });
  const Length offCentre = std::abs(2 * across - least - most) / 2;
  return (paired ? 0 : 1 + offCentre / square) + (inCorner ? 2 : 0);
}

std::vector<Slot> slotsIn(Work& work, SpaceId id, const SiteWish& wish) {
  const Polygon& outline = work.dungeon[id].outline;
  const Frame frame{wish.wall};
  const auto [first, last] = std::ranges::minmax(outline, {}, [&](Point corner) { return frame.across(corner); });
  const Length least = frame.across(first);
  const Length most = frame.across(last);
  const bool narrow = ceilTo(least, frame.grid(square)) + frame.stretched(square) > most;
  const Length width = narrow ? halfSquare : square;
  const Length extent = frame.stretched(width);

  std::vector<Slot> slots;
  for (Length left = ceilTo(least, frame.grid(width)); left + extent <= most; left += extent) {
    const auto reach = wallReach(outline, frame, left, left + extent);
    if (!reach) continue;
    const Span span = Span::in(frame, ceilTo(reach->farthest, frame.grid(halfSquare)), left, left + extent);
    const int slant = (reach->farthest - reach->nearest) / feet(3);
    const int offTarget =
        wish.near ? distance(*wish.near, span.centre()) : costOfPlace(work.dungeon, id, span, least, most);
    slots.push_back({span, offTarget + slant + (crowded(work.dungeon, id, span) ? 4 : 0)});
  }
  work.chance().shuffle(slots);
  sortBy(slots, &Slot::cost);
  return slots;
}

}  // namespace

std::optional<Site> findSite(Work& work, SpaceId id, const SiteWish& wish) {
  const Dungeon& dungeon = work.dungeon;
  for (const Slot& slot : slotsIn(work, id, wish)) {
    if (hasExitAt(dungeon, id, slot.span)) continue;
    if (!wish.insists && (isBehindStairs(dungeon, id, slot.span) || wouldSpoilWall(dungeon, id, slot.span))) continue;
    const Length depth = usualDepth(dungeon, slot.span);
    const bool rock = isSolid(dungeon, dungeon[id].floor, slot.span.ahead(depth).doorstep(square)) &&
                      hasRockBeside(slot.span, depth, dungeon, dungeon[id].floor);
    if (wish.facing == (rock ? Facing::MappedSpace : Facing::Rock)) continue;
    if (wish.rockBeyond > 0 && !hasRockBeyond(dungeon, dungeon[id].floor, slot.span, wish.rockBeyond)) continue;
    auto outline = withNeck(dungeon[id].outline, slot.span);
    if (!outline || !canReshape(dungeon, id, *outline)) continue;
    auto meeting = rock ? std::nullopt : findMeeting(work, id, slot.span);
    if (rock || (meeting && !overlap(*outline, meeting->outline))) {
      return Site{id, slot.span, std::move(*outline), std::move(meeting)};
    }
  }
  return std::nullopt;
}

std::optional<Site> findSiteNear(Work& work, SpaceId id, Point near, Length reach) {
  const Polygon& outline = work.dungeon[id].outline;
  std::optional<Site> best;
  for (int turn = 0; turn < 360; turn += 45) {
    auto site = findSite(work, id, {.wall = turned(Heading::North, turn), .near = near, .insists = true});
    // A slanting door on a neck would do where there is a straight one, but look odd.
    if (!site || (isDiagonal(site->span.heading()) && site->outline != outline)) continue;
    const Length away = distance(near, site->span.centre());
    if (away > reach) continue;
    reach = away - 1;
    best = std::move(site);
  }
  return best;
}

std::optional<Site> findSiteInAnyWall(Work& work, SpaceId id, SiteWish wish) {
  const Heading first = wish.wall;
  for (const int turn : {0, 180, 90, 270}) {
    wish.wall = turned(first, turn);
    if (auto site = findSite(work, id, wish)) return site;
  }
  return std::nullopt;
}

std::optional<Site> findSiteAlong(Work& work, SpaceId passage, int side, Length from, Length to) {
  const Space& space = work.dungeon[passage];
  const Frame frame{space.heading};
  const Point start = std::ranges::min(space.outline, {}, [&](Point corner) { return frame.along(corner); });
  const Length near = frame.along(start) + frame.stretched(from);
  const Length far = frame.along(start) + frame.stretched(to);
  auto site = findSite(
      work, passage, {.wall = turned(space.heading, side), .near = frame.point((near + far) / 2, frame.across(start))});
  const bool within = site && frame.along(site->span.centre()) >= near && frame.along(site->span.centre()) <= far;
  return within ? site : std::nullopt;
}

ExitId openSite(Dungeon& dungeon, const Site& site, Exit way) {
  dungeon.reshape(site.space, site.outline);
  if (site.meeting) return join(dungeon, *site.meeting, way);
  way.from = site.space;
  way.span = site.span;
  return dungeon.add(way);
}

}  // namespace tenfoot
