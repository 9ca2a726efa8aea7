#include "support/plan_figures.h"

#include <numbers>

#include "support/plane.h"

namespace tenfoot::test {

namespace {

struct Wall {
  Point from;
  Point to;
};

double lengthOf(Point run) { return std::hypot(run.x, run.y); }

Point stepped(Point from, Point run, double length) {
  const double part = length / lengthOf(run);
  return from + Point{static_cast<Length>(std::lround(run.x * part)), static_cast<Length>(std::lround(run.y * part))};
}

bool liesOn(const Wall& wall, Point point) {
  return cross(wall.to - wall.from, point - wall.from) == 0 && dot(wall.from - point, wall.to - point) <= 0;
}

// One floor's pieces, and its walls with the floor on their right.
struct Plan {
  Plan(const Dungeon& dungeon, int floor) {
    for (const SpaceId id : dungeon.spacesOn(floor)) {
      std::vector<Span> gaps;
      for (const ExitId exitId : dungeon.exitsOf(id)) {
        const Exit& exit = dungeon[exitId];
        if (!exit.inWall()) continue;
        gaps.push_back(exit.spanFrom(id));
        if (exit.from != id || exit.depth == 0) continue;
        const Span far = exit.spanFrom(exit.to).flipped();
        floors.push_back({far.left, far.right, exit.span.right, exit.span.left});
        walls.insert(walls.end(), {{exit.span.left, far.left}, {far.right, exit.span.right}});
      }
      addWalls(dungeon[id].outline, gaps);
      openings.insert(openings.end(), gaps.begin(), gaps.end());
      floors.push_back(dungeon[id].outline);
    }
  }

  void addWalls(const Polygon& outline, std::vector<Span> gaps) {
    for (std::size_t at = 0; at < outline.size(); ++at) {
      const Wall whole{outline[at], outline[(at + 1) % outline.size()]};
      std::ranges::sort(gaps, {}, [&](const Span& gap) { return lengthOf(gap.left - whole.from); });
      Point reached = whole.from;
      for (const Span& gap : gaps) {
        if (!liesOn(whole, gap.left) || !liesOn(whole, gap.right)) continue;
        if (gap.left != reached) walls.push_back({reached, gap.left});
        reached = gap.right;
      }
      if (reached != whole.to) walls.push_back({reached, whole.to});
    }
  }

  bool isByExit(Point point) const {
    return std::ranges::any_of(openings, [&](const Span& span) {
      return std::min(lengthOf(span.left - point), lengthOf(span.right - point)) < feet(5);
    });
  }

  std::vector<Polygon> floors;
  std::vector<Wall> walls;
  std::vector<Span> openings;
};

void measureWalls(PlanFigures& figures, const Plan& plan) {
  constexpr int pace = 2;
  for (const Wall& wall : plan.walls) {
    const Point run = wall.to - wall.from;
    const Box near = Box::between(wall.from, wall.to).grown(feet(4));
    std::vector<const Polygon*> others;
    for (const Polygon& floor : plan.floors) {
      if (near.overlaps(extent(floor)) && !inBoundary(floor, {wall.from, wall.to})) others.push_back(&floor);
    }
    for (Length along = foot; along < lengthOf(run); along += feet(pace)) {
      const Point point = stepped(wall.from, run, along);
      if (plan.isByExit(point)) continue;
      figures.wallFeet += pace;
      const bool thin = std::ranges::any_of(others, [&](const Polygon* floor) {
        return std::ranges::any_of(std::array{4, 16, 31},
                                   [&](int behind) { return inside(*floor, stepped(point, {run.y, -run.x}, behind)); });
      });
      if (thin) figures.thinFeet += pace;
    }
    for (const Wall& next : plan.walls) {
      const Point on = next.to - next.from;
      // A wall with no thickness ends in no corner; it counts as thin.
      if (next.from != wall.to || cross(run, on) == 0) continue;
      const double cosine = static_cast<double>(-dot(run, on)) / lengthOf(run) / lengthOf(on);
      if (std::acos(cosine) < std::numbers::pi / 3 - 1e-9) ++figures.sharpCorners;
    }
  }
}

}  // namespace

void PlanFigures::add(const Dungeon& dungeon) {
  for (const int floor : dungeon.floors()) measureWalls(*this, Plan(dungeon, floor));
  int joinsOverTree = 1;
  for (const SpaceId id : dungeon.spaces()) {
    const Space& space = dungeon[id];
    const std::size_t exits = dungeon.exitsOf(id).size();
    (space.isRoom() ? roomFloor : passageFloor) += area(space.outline);
    --joinsOverTree;
    if (space.isRoom()) {
      ++rooms;
      roomsOverFiveExits += exits > 5 ? 1 : 0;
    } else if (exits == 1) {
      ++deadEnds;
      emptyDeadEnds += space.isKeyed() ? 0 : 1;
    }
  }
  std::set<std::pair<SpaceId, SpaceId>> pairs;
  for (const ExitId id : dungeon.exits()) {
    const Exit& exit = dungeon[id];
    if (!exit.joinsTwoSpaces()) continue;
    ++joinsOverTree;
    if (!exit.inWall()) continue;
    thresholdFloor += exit.depth * lengthOf(exit.span.right - exit.span.left);
    doubledExits += pairs.insert(std::minmax(exit.from, exit.to)).second ? 0 : 1;
  }
  loops.push_back(joinsOverTree);
}

}  // namespace tenfoot::test
