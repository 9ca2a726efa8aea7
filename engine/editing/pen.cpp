#include "editing/pen.h"

#include "dungeon/wording.h"
#include "geometry/neck.h"
#include "geometry/polygon.h"
#include "layout/doorways.h"
#include "layout/fit.h"
#include "layout/meeting.h"
#include "layout/shapes.h"
#include "layout/walls.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// A drawn space is as dangerous as its neighbours.
int levelNear(const Dungeon& dungeon, int floor, const Box& box) {
  const std::vector<SpaceId> near = dungeon.touching(floor, box.grown(square));
  return near.empty() ? dungeon.levelOf(floor) : dungeon[near.front()].level;
}

void openToNeighbour(Work& work, SpaceId id) {
  const Point middle = boundsOf(work.dungeon[id].outline).centre();
  const auto site = findSiteInAnyWall(work, id, {.facing = Facing::MappedSpace, .near = middle});
  if (site && site->meeting) openSite(work.dungeon, *site, {.kind = plainWayThrough(work.dungeon, *site->meeting)});
}

Heading headingOf(Cell from, Cell to) { return *std::ranges::find(cardinalHeadings, to - from, stepOf); }

// Opens one end of a corridor: into the space that the path began or ended in, or against, or else on to the unknown.
void openEnd(Work& work, SpaceId stretch, const Span& span, SpaceId beyond) {
  Dungeon& dungeon = work.dungeon;
  if (hasExitAt(dungeon, stretch, span)) return;
  if (beyond == SpaceId::None) {
    if (obstacleTo(dungeon, dungeon[stretch].floor, span.doorstep(square)) == SpaceId::None) {
      dungeon.add(Exit{.from = stretch, .span = span});
    } else if (const auto meeting = findMeeting(work, stretch, span)) {
      join(dungeon, *meeting, {.kind = plainWayThrough(dungeon, *meeting)});
    }
    return;
  }
  const auto outline = withNeck(dungeon[beyond].outline, span.flipped());
  if (!outline || hasExitAt(dungeon, beyond, span) || !canReshape(dungeon, beyond, *outline))
    refuse("{} has no room for a doorway there", spaceReference(dungeon[beyond]));
  const Meeting meeting{stretch, beyond, span, 0, *outline};
  join(dungeon, meeting, {.kind = plainWayThrough(dungeon, meeting)});
}

SpaceId addStretch(Dungeon& dungeon, int floor, Cell first, Cell last, Heading heading) {
  const Box box = boxOf(first).with(boxOf(last));
  refuseOverlap(dungeon, floor, polygonOf(box));
  return dungeon.add(Space{.floor = floor,
                           .level = levelNear(dungeon, floor, box),
                           .outline = polygonOf(box),
                           .heading = heading,
                           .shape = phrase("10 ft wide, {} ft long", std::max(box.width(), box.height()) / foot)});
}

SpaceId holderOf(const Dungeon& dungeon, int floor, const std::vector<Cell>& path, std::size_t at) {
  return at < path.size() ? obstacleTo(dungeon, floor, polygonOf(boxOf(path[at]))) : SpaceId::None;
}

// The squares of the path from `first` up to `end`, all of them rock. Returns the first stretch.
SpaceId digRun(Work& work, int floor, const std::vector<Cell>& path, std::size_t first, std::size_t end) {
  Dungeon& dungeon = work.dungeon;
  const auto into = [&](std::size_t at) {
    at = std::clamp<std::size_t>(at, 1, path.size() - 1);
    return headingOf(path[at - 1], path[at]);
  };
  std::vector<SpaceId> stretches;
  for (std::size_t start = first, at = first + 1; at <= end; ++at) {
    if (at < end && into(at) == into(start)) continue;
    stretches.push_back(addStretch(dungeon, floor, path[start], path[at - 1], into(start)));
    if (start > first) {
      dungeon.add(Exit{.from = stretches[stretches.size() - 2],
                       .to = stretches.back(),
                       .span = sideOfCell(path[start - 1], into(start))});
    }
    start = at;
  }
  for (const SpaceId stretch : stretches) takeInFacingExits(dungeon, stretch);
  openEnd(work, stretches.front(), sideOfCell(path[first], reversed(into(first))),
          first == 0 ? SpaceId::None : holderOf(dungeon, floor, path, first - 1));
  openEnd(work, stretches.back(), sideOfCell(path[end - 1], into(end)), holderOf(dungeon, floor, path, end));
  return stretches.front();
}

}  // namespace

Polygon drawnOutline(DrawnShape shape, const Box& box) {
  const auto [left, top, right, bottom] = box;
  const Length cut = floorTo(std::min(box.width(), box.height()) / 3, halfSquare / 2);
  switch (shape) {
    case DrawnShape::Round: return ellipse(box.centre(), box.width() / 2, box.height() / 2);
    case DrawnShape::Octagon:
      return simplified({{left + cut, top},
                         {right - cut, top},
                         {right, top + cut},
                         {right, bottom - cut},
                         {right - cut, bottom},
                         {left + cut, bottom},
                         {left, bottom - cut},
                         {left, top + cut}});
    case DrawnShape::Cave: {
      Random chance{static_cast<std::uint64_t>(dot({left, top}, {7919, 104729}))};
      return blob(box, chance);
    }
    default: return polygonOf(box);
  }
}

void refuseOverlap(const Dungeon& dungeon, int floor, const Polygon& outline, SpaceId self) {
  const SpaceId obstacle = obstacleTo(dungeon, floor, outline, self);
  if (obstacle != SpaceId::None) refuse("that would overlap {}", spaceReference(dungeon[obstacle]));
}

std::string sizeWording(const Polygon& outline) {
  const Box box = boundsOf(outline);
  return phrase("{}{} × {} ft", doubledArea(outline) == doubledArea(polygonOf(box)) ? "" : "about ",
                roundTo(box.width(), halfSquare) / foot, roundTo(box.height(), halfSquare) / foot);
}

std::string shapeWording(DrawnShape shape, const Box& box) {
  const char* name = shape == DrawnShape::Round ? "round" : shape == DrawnShape::Octagon ? "octagonal" : "";
  return joined({name, sizeWording(polygonOf(box))}, ", ");
}

void takeInFacingExits(Dungeon& dungeon, SpaceId id) {
  const Box near = boundsOf(dungeon[id].outline).grown(deepestThreshold + square);
  for (const SpaceId other : dungeon.touching(dungeon[id].floor, near)) {
    for (const ExitId exitId : std::vector(dungeon.exitsOf(other))) {
      const Exit exit = dungeon[exitId];
      if (other == id || !exit.unexplored() || !exit.inWall()) continue;
      if (!overlap(dungeon[id].outline, exit.span.doorstep(depthOf(dungeon, exit) + square))) continue;
      if (const auto meeting = meetingWith(dungeon, other, exit.span, id)) join(dungeon, *meeting, exit, exitId);
    }
  }
}

SpaceId drawRoom(Work& work, int floor, DrawnShape shape, const Box& box) {
  Dungeon& dungeon = work.dungeon;
  Polygon outline = drawnOutline(shape, box);
  if (!isSimple(outline)) refuse("that is too narrow for its shape");
  refuseOverlap(dungeon, floor, outline);

  const SpaceId id = dungeon.add(Space{.kind = shape == DrawnShape::Cave ? SpaceKind::Cave : SpaceKind::Room,
                                       .floor = floor,
                                       .level = levelNear(dungeon, floor, box),
                                       .outline = std::move(outline),
                                       .shape = shapeWording(shape, box)});
  takeInFacingExits(dungeon, id);
  if (dungeon.exitsOf(id).empty()) openToNeighbour(work, id);
  return id;
}

void extendPath(std::vector<Cell>& path, Cell to) {
  if (path.empty()) path.push_back(to);
  const Cell gap = to - path.back();
  const bool acrossFirst = std::abs(gap.x) >= std::abs(gap.y);
  while (path.back() != to) {
    const Cell left = to - path.back();
    const bool across = left.y == 0 || (left.x != 0 && acrossFirst);
    const Cell next = path.back() + (across ? Cell{left.x > 0 ? 1 : -1, 0} : Cell{0, left.y > 0 ? 1 : -1});
    // Going back along the path rubs it out.
    if (path.size() > 1 && next == path[path.size() - 2]) {
      path.pop_back();
    } else {
      path.push_back(next);
    }
  }
}

SpaceId drawCorridor(Work& work, int floor, const std::vector<Cell>& path) {
  const Dungeon& dungeon = work.dungeon;
  const auto isRock = [&](std::size_t at) { return holderOf(dungeon, floor, path, at) == SpaceId::None; };
  SpaceId firstStretch = SpaceId::None;
  SpaceId roomCrossed = SpaceId::None;
  for (std::size_t first = 0; first < path.size() && path.size() > 1;) {
    if (!isRock(first)) {
      const SpaceId holder = holderOf(dungeon, floor, path, first++);
      if (firstStretch != SpaceId::None && dungeon[holder].isRoom()) roomCrossed = holder;
      continue;
    }
    if (roomCrossed != SpaceId::None) refuse("that would overlap {}", spaceReference(dungeon[roomCrossed]));
    // It may cross itself too.
    std::set<Cell> run;
    std::size_t end = first;
    while (end < path.size() && isRock(end) && run.insert(path[end]).second) ++end;
    const SpaceId stretch = digRun(work, floor, path, std::exchange(first, end), end);
    if (firstStretch == SpaceId::None) firstStretch = stretch;
  }
  if (firstStretch == SpaceId::None) refuse("a corridor must run through at least two squares, one of them rock");
  return firstStretch;
}

}  // namespace tenfoot
