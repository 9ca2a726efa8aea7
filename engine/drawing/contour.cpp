#include "drawing/contour.h"

#include "dungeon/thresholds.h"
#include "geometry/polygon.h"
#include "support/sorting.h"

namespace tenfoot {

namespace {

Point between(Point from, Point to, std::int64_t part, std::int64_t whole) {
  return from + Point{dividedRounding((to.x - from.x) * part, whole), dividedRounding((to.y - from.y) * part, whole)};
}

// Chance at the corners of a grid, blended between them.
Point wave(Point place, Length pitch, Length reach) {
  const Point corner{floorTo(place.x, pitch), floorTo(place.y, pitch)};
  const auto at = [&](int across, int down) {
    Random chance = chanceAt(corner + Point{across, down} * pitch + Point{pitch, 0});
    const Length x = chance.between(-reach, reach);
    return Point{x, chance.between(-reach, reach)};
  };
  const Point within = place - corner;
  return between(between(at(0, 0), at(1, 0), within.x, pitch), between(at(0, 1), at(1, 1), within.x, pitch), within.y,
                 pitch);
}

// It depends only on the place, so neighbours agree where they meet, and the rock between two walls moves with both.
Point drift(Point place, bool thick) {
  const Point grain = wave(place, feet(3), 4);
  return thick ? grain + wave(place, feet(7), 11) + wave(place, feet(19), 22) : grain;
}

Polygon inShortSteps(const Polygon& run) {
  Polygon steps{run.front()};
  for (std::size_t at = 1; at < run.size(); ++at) {
    const int count = std::max(1, distance(run[at - 1], run[at]) / feet(2));
    for (int step = 1; step <= count; ++step) steps.push_back(between(run[at - 1], run[at], step, count));
  }
  return steps;
}

// The ends stay where they are.
void wearRound(Polygon& steps, int times) {
  for (; times > 0; --times) {
    const Polygon before = steps;
    for (std::size_t at = 1; at + 1 < steps.size(); ++at)
      steps[at] = between(before[at], midpoint(before[at - 1], before[at + 1]), 2, 3);
  }
}

// A tunnel widens and narrows, but keeps its width at the ends of each wall.
void swell(Polygon& steps) {
  constexpr std::int64_t easing = 3;
  const Polygon before = steps;
  for (std::size_t at = 1; at + 1 < steps.size(); ++at) {
    const Point run = before[at + 1] - before[at - 1];
    const Length out = foot / 4 + wave(before[at], feet(11), 18).x;
    const auto part = std::min<std::int64_t>(easing, static_cast<std::int64_t>(std::min(at, steps.size() - 1 - at)));
    if (run != Point{}) steps[at] = before[at] + between({}, {run.y, -run.x}, out * part, easing * distance({}, run));
  }
}

// The space's walls, each from one opening to the next. Each opening then runs from the end of one to the next's start.
std::vector<Polygon> wallsBetween(const Polygon& outline, const std::vector<Span>& openings) {
  std::vector<Polygon> runs{{outline[0]}};
  for (std::size_t index = 0; index < outline.size(); ++index) {
    const Span wall{outline[index], cornerAfter(outline, index)};
    std::vector<Span> gaps;
    std::ranges::copy_if(openings, std::back_inserter(gaps), [&](const Span& gap) { return shareWidth(wall, gap); });
    sortBy(gaps, [&](const Span& gap) { return distance(wall.left, gap.left); });
    for (const Span& gap : gaps) {
      if (gap.left != runs.back().back()) runs.back().push_back(gap.left);
      runs.push_back({gap.right});
    }
    if (wall.right != runs.back().back()) runs.back().push_back(wall.right);
  }
  if (runs.size() > 1) {
    runs.back().insert(runs.back().end(), runs.front().begin() + 1, runs.front().end());
    runs.erase(runs.begin());
  }
  return runs;
}

class Tracer {
 public:
  Tracer(const Dungeon& dungeon, SpaceId id) : dungeon_(dungeon), id_(id), thick_(hasThickWalls(dungeon)) {}

  Contour trace() {
    const Space& space = dungeon_[id_];
    std::vector<Span> openings;
    for (const ExitId exit : dungeon_.exitsOf(id_)) {
      if (dungeon_[exit].inWall()) openings.push_back(dungeon_[exit].spanFrom(id_));
    }
    Polygon floor;
    for (Polygon& run : wallsBetween(space.outline, openings)) {
      if (space.isNatural()) {
        run = inShortSteps(run);
        if (space.rough) swell(run);
        wearRound(run, space.rough ? 3 : thick_ ? 1 : 0);
        for (Point& point : run) point = drawnAt(id_, point);
      }
      floor.insert(floor.end(), run.begin(), run.end());
      if (run.size() > 1) contour_.walls.push_back(std::move(run));
    }
    contour_.floors.push_back(simplified(floor));
    for (const ExitId exitId : dungeon_.exitsOf(id_)) {
      const Exit& exit = dungeon_[exitId];
      if (!exit.inWall()) continue;
      const Span span = drawnAt(id_, exit.spanFrom(id_));
      if (exit.secret) contour_.walls.push_back({span.left, span.right});
      if (exit.from != id_) continue;
      if (const Length depth = depthOf(dungeon_, exit); depth > 0) {
        traceThreshold(exitId, span, depth);
      } else {
        contour_.ways.push_back({exitId, span});
      }
    }
    contour_.walls = chained(contour_.walls);
    return std::move(contour_);
  }

 private:
  // Natural rock comes back to its line where it meets masonry with no threshold between.
  Point drawnAt(SpaceId id, Point place) const {
    if (!dungeon_[id].isNatural()) return place;
    Length free = square;
    for (const ExitId exitId : dungeon_.exitsOf(id)) {
      const Exit& exit = dungeon_[exitId];
      if (exit.inWall() && exit.depth == 0 && exit.joinsTwoSpaces() && !dungeon_[exit.otherSide(id)].isNatural())
        free = std::min({free, distance(place, exit.span.left), distance(place, exit.span.right)});
    }
    return between(place, place + drift(place, thick_), free, square);
  }

  Span drawnAt(SpaceId id, const Span& span) const { return {drawnAt(id, span.left), drawnAt(id, span.right)}; }

  void traceThreshold(ExitId id, const Span& near, Length depth) {
    const Exit& exit = dungeon_[id];
    const SpaceId beyond = exit.joinsTwoSpaces() ? exit.to : id_;
    const Span far = drawnAt(beyond, exit.span.ahead(depth));
    Polygon left{near.left, far.left};
    Polygon right{near.right, far.right};
    Span gap{midpoint(near.left, far.left), midpoint(near.right, far.right)};
    if (exit.kind != ExitKind::Open) {
      // Its jambs stand in from both sides, which leaves a room its corners and tells a door from a passage.
      const Length width = distance(gap.left, gap.right);
      const Length jut = std::min(width / 5, feet(2));
      const Point inwards = between({}, gap.right - gap.left, jut, width);
      const auto jamb = [&](const Span& end, bool isLeft) {
        return isLeft ? between(end.left, end.right, jut, width) : between(end.right, end.left, jut, width);
      };
      left = {jamb(near, true), jamb(far, true)};
      right = {jamb(near, false), jamb(far, false)};
      gap = {gap.left + inwards, gap.right - inwards};
    } else if (dungeon_[id_].isNatural() && dungeon_[beyond].isNatural()) {
      const auto rough = [&](Point from, Point to, const Polygon& ends) {
        Polygon side = inShortSteps({from, to});
        for (Point& point : side) point = point + drift(point, thick_);
        side.front() = ends.front();
        side.back() = ends.back();
        return side;
      };
      left = rough(exit.span.left, exit.span.ahead(depth).left, left);
      right = rough(exit.span.right, exit.span.ahead(depth).right, right);
    }
    std::ranges::reverse(right);
    Polygon& floor = contour_.floors.emplace_back(left);
    floor.insert(floor.end(), right.begin(), right.end());
    if (left.front() != near.left && !exit.secret) {
      left.insert(left.begin(), near.left);
      right.push_back(near.right);
      if (exit.joinsTwoSpaces()) left.push_back(far.left);
      if (exit.joinsTwoSpaces()) right.insert(right.begin(), far.right);
    }
    contour_.walls.insert(contour_.walls.end(), {left, right});
    contour_.ways.push_back({id, gap});
  }

  const Dungeon& dungeon_;
  SpaceId id_;
  bool thick_;
  Contour contour_;
};

}  // namespace

Contour contourOf(const Dungeon& dungeon, SpaceId id) {
  return dungeon[id].hasWalls() ? Tracer(dungeon, id).trace() : Contour{{dungeon[id].outline}};
}

std::vector<Polygon> chained(const std::vector<Polygon>& runs) {
  std::multimap<Point, const Polygon*> unused;
  std::map<Point, int> arrivals;
  for (const Polygon& run : runs) {
    unused.emplace(run.front(), &run);
    ++arrivals[run.back()];
  }
  std::vector<Polygon> lines;
  for (const bool loops : {false, true}) {
    for (const Polygon& run : runs) {
      while (unused.contains(run.front()) && (loops || !arrivals.contains(run.front()))) {
        Polygon& line = lines.emplace_back(Polygon{run.front()});
        // Of several that start at one place, the first: find() may give any.
        while (unused.contains(line.back())) {
          const Polygon& next = *unused.extract(unused.lower_bound(line.back())).mapped();
          line.insert(line.end(), next.begin() + 1, next.end());
        }
      }
    }
  }
  return lines;
}

std::vector<Polygon> wallsOfFloor(const Dungeon& dungeon, int floor) {
  std::vector<Polygon> runs;
  for (const SpaceId id : dungeon.spacesOn(floor))
    std::ranges::move(contourOf(dungeon, id).walls, std::back_inserter(runs));
  return chained(runs);
}

Polygon weathered(const Polygon& outline) {
  Polygon line = outline;
  line.push_back(line.front());
  line = inShortSteps(line);
  line.pop_back();
  const auto wearAllRound = [&line](int times) {
    for (; times > 0; --times) {
      Polygon open{line.back()};
      open.insert(open.end(), line.begin(), line.end());
      open.push_back(line.front());
      wearRound(open, 1);
      line.assign(open.begin() + 1, open.end() - 1);
    }
  };
  wearAllRound(5);
  for (Point& point : line) point = point + wave(point, feet(8), 18);
  wearAllRound(2);
  return line;
}

}  // namespace tenfoot
