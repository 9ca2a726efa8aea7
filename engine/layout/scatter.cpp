#include "layout/scatter.h"

#include <cmath>

#include "geometry/polygon.h"
#include "layout/doorways.h"
#include "layout/fit.h"
#include "layout/furniture.h"
#include "layout/rooms.h"
#include "layout/walls.h"
#include "support/sorting.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// Dice that would touch roll apart: each lands on the most open of so many squares.
constexpr int bounces = 5;
// In squares: how far a room is nudged before it is shrunk instead, and how far when it can shrink no more.
constexpr int shortNudge = 7;
constexpr int longNudge = 20;

Box surveyAround(Point centre, Paper paper) { return Box::around(centre, (paper.side() + 10) * square); }

// A die can land where there is room for a small room and a way round it.
bool isRoomy(const Ground& ground, Cell cell) {
  return ground.isFree(Box{cell.x - 2, cell.y - 2, cell.x + 2, cell.y + 2});
}

Point offsetOnSheet(const EnteredDie& die, const EnteredDie& first, Paper paper) {
  const Length side = (paper.side() + paper.widening) * square;
  return {(die.x - first.x) * side / EnteredDie::across, (die.y - first.y) * side / EnteredDie::across};
}

// Counts the roomy squares in any box at once, from a table of running sums.
class RoomyCount {
 public:
  explicit RoomyCount(const Ground& ground)
      : cells_(ground.cells()), sums_(static_cast<std::size_t>(cells_.width() + 1) * (cells_.height() + 1)) {
    for (int y = cells_.top; y < cells_.bottom; ++y) {
      int inRow = 0;
      for (int x = cells_.left; x < cells_.right; ++x) {
        inRow += isRoomy(ground, {x, y}) ? 1 : 0;
        sums_[indexOf(x + 1, y + 1)] = sums_[indexOf(x + 1, y)] + inRow;
      }
    }
  }

  int in(const Box& box) const {
    return sums_[indexOf(box.right, box.bottom)] - sums_[indexOf(box.left, box.bottom)] -
           sums_[indexOf(box.right, box.top)] + sums_[indexOf(box.left, box.top)];
  }

 private:
  int indexOf(int x, int y) const {
    return (std::clamp(y, cells_.top, cells_.bottom) - cells_.top) * (cells_.width() + 1) +
           std::clamp(x, cells_.left, cells_.right) - cells_.left;
  }

  Box cells_;
  std::vector<int> sums_;
};

struct Sheet {
  Box cells;
  int roomy = 0;
};

// The square that reaches `start` and holds the most free ground. It grows where mapped space takes up part of it.
Sheet laySheet(const Ground& ground, Cell start, Cell aim, Paper paper) {
  const RoomyCount count(ground);
  const int least = paper.side();
  Sheet best;
  for (int side = least; side <= least * 3 / 2 && best.roomy < paper.dice * paper.squaresPerDie * 3 / 4; side += 2) {
    std::optional<int> bestScore;
    for (int top = start.y - side - 2; top <= start.y + 2; ++top) {
      for (int left = start.x - side - 2; left <= start.x + 2; ++left) {
        const Box cells{left, top, left + side, top + side};
        const int score = count.in(cells)-distance(cells.centre(), aim) * side / 3;
        if (bestScore && score <= *bestScore) continue;
        bestScore = score;
        best = {cells, count.in(cells)};
      }
    }
  }
  return best;
}

Cell aheadOf(Point start, Heading heading, Paper paper) {
  return cellAt(start) + stepOf(heading) * (paper.side() / 2 - 1);
}

// Turned to the heading, and centred in a block of whole squares whose corner is the origin.
Polygon squaredUp(const Footprint& footprint, Heading heading) {
  const Polygon outline = laidOut(footprint, {heading}, 0, 0);
  const Box bounds = boundsOf(outline);
  const auto margin = [](Length extent) { return (ceilTo(extent, square) - extent) / 2; };
  return translated(outline, {margin(bounds.width()) - bounds.left, margin(bounds.height()) - bounds.top});
}

// A cave's rough outline now and then crosses itself.
Footprint simpleFootprint(const RoomPlan& plan, Random& chance) {
  for (;;) {
    Footprint footprint = footprintOf(plan, chance);
    if (isSimple(footprint.outline)) return footprint;
  }
}

const std::vector<Cell>& nudgesNearestFirst() {
  static const std::vector<Cell> nudges = [] {
    std::vector<Cell> all;
    for (int y = -longNudge; y <= longNudge; ++y) {
      for (int x = -longNudge; x <= longNudge; ++x) all.push_back({x, y});
    }
    sortBy(all, [](Cell nudge) { return dot(nudge, nudge); });
    return all;
  }();
  return nudges;
}

Heading headingBeyond(const Exit& exit) { return exit.inWall() ? exit.span.heading() : exit.heading; }

}  // namespace

// Enough for an average room, the rock round it and a corridor.
Paper::Paper(const Dungeon& dungeon, int count)
    : dice(count), squaresPerDie(hasThickWalls(dungeon) ? 44 : 40), widening(hasThickWalls(dungeon) ? 5 : 0) {}

int Paper::side() const { return static_cast<int>(std::ceil(std::sqrt(dice * squaresPerDie))); }

Prospect::Prospect(const Dungeon& dungeon, ExitId wayIn, int dice)
    : paper_(dungeon, dice),
      heading_(headingBeyond(dungeon[wayIn])),
      start_(dungeon[wayIn].position() +
             stepOf(heading_) *
                 (dungeon[wayIn].inWall() ? usualDepth(dungeon, dungeon[wayIn].span) + square + halfSquare : 0)),
      ground_(dungeon, floorBeyond(dungeon, wayIn), surveyAround(start_, paper_), wayIn) {
  std::vector<Cell> starts{cellAt(start_)};
  for (const Heading heading : cardinalHeadings) starts.push_back(cellAt(start_) + stepOf(heading));
  ground_.keepLargestFrom(starts);
}

int Prospect::capacity() const {
  const Sheet sheet = laySheet(ground_, cellAt(start_), aheadOf(start_, heading_, paper_), paper_);
  return std::clamp(sheet.roomy * 2 / paper_.squaresPerDie, 1, paper_.dice);
}

std::size_t Prospect::bestFirst(const std::vector<EnteredDie>& dice) const {
  const auto merit = [&](const EnteredDie& first) {
    const auto free = std::ranges::count_if(dice, [&](const EnteredDie& die) {
      return &die != &first && isRoomy(ground_, cellAt(start_ + offsetOnSheet(die, first, paper_)));
    });
    return std::pair(free, -dot({first.x, first.y}, stepOf(heading_)));
  };
  return static_cast<std::size_t>(std::ranges::max_element(dice, {}, merit) - dice.begin());
}

SpaceId standFirstRoom(Work& work, const RoomPlan& plan) {
  const Footprint footprint = simpleFootprint(plan, work.chance());
  --work.roomsLeft;
  return work.dungeon.add(Space{.kind = plan.kind,
                                .level = work.dungeon.levelOf(1),
                                .outline = squaredUp(footprint, Heading::North),
                                .shape = footprint.wording,
                                .chunk = work.chunk.value_or(Chunk{})});
}

Scatter::Scatter(Work& work, SpaceId first, int dice)
    : work_(work),
      first_(first),
      paper_(work.dungeon, dice),
      origin_(openestPoint(work.dungeon[first].outline)),
      ground_(work.dungeon, work.dungeon[first].floor, surveyAround(origin_, paper_)) {
  // Every room will have free squares all round it, so whatever stands on this ground can be joined to the first.
  std::vector<Cell> starts;
  for (const Doorway& doorway : doorwaysOf(work.dungeon, first, ground_)) starts.push_back(doorway.cell);
  ground_.keepLargestFrom(starts);
}

std::vector<Point> Scatter::letFall(ExitId wayIn) {
  const Dungeon& dungeon = work_.dungeon;
  Cell middle = aheadOf(origin_, dungeon[first_].heading, paper_);
  if (wayIn != ExitId::None && !dungeon[wayIn].inWall()) {
    Box other = Box::around(origin_, 0);
    for (const SpaceId id : dungeon.touching(dungeon[dungeon[wayIn].from].floor, other.grown(paper_.side() * square)))
      other = other.with(boundsOf(dungeon[id].outline));
    middle = cellAt(other.centre());
  }
  const Box sheet = laySheet(ground_, cellAt(origin_), middle, paper_).cells;
  std::vector<Point> roomy;
  for (int y = sheet.top; y < sheet.bottom; ++y) {
    for (int x = sheet.left; x < sheet.right; ++x) {
      if (isRoomy(ground_, {x, y})) roomy.push_back(Cell{x, y} * square);
    }
  }
  std::vector<Point> fallen{origin_};
  const auto elbowRoom = [&](Point place) {
    const auto apart = [place](Point other) { return dot(place - other, place - other); };
    // Past a room's breadth, farther is no better: the dice would all roll to the edges.
    return std::min(apart(std::ranges::min(fallen, {}, apart)), dot({feet(50), 0}, {feet(50), 0}));
  };
  while (!roomy.empty() && std::ssize(fallen) < paper_.dice) {
    std::array<Point, bounces> places;
    for (Point& place : places) {
      place = roomy[work_.chance().below(static_cast<int>(roomy.size()))];
      place.x += work_.chance().between(-halfSquare, halfSquare);
      place.y += work_.chance().between(-halfSquare, halfSquare);
    }
    fallen.push_back(*std::ranges::max_element(places, {}, elbowRoom));
  }
  fallen.erase(fallen.begin());
  sortBy(fallen, [&](Point place) { return distance(origin_, place); });
  return fallen;
}

std::vector<Point> Scatter::placesOf(const std::vector<EnteredDie>& dice) const {
  std::vector<Point> places;
  for (const EnteredDie& die : std::span(dice).subspan(1))
    places.push_back(origin_ + offsetOnSheet(die, dice.front(), paper_));
  return places;
}

std::optional<Polygon> Scatter::nudged(const Polygon& outline, Point die, int squares) const {
  const Box block = cellsUnder(boundsOf(outline));
  const Cell size{block.width(), block.height()};
  const Cell corner = cellAt(die - size * halfSquare + Point{halfSquare, halfSquare});
  for (const Cell nudge : nudgesNearestFirst()) {
    if (dot(nudge, nudge) > std::int64_t{squares} * squares) break;
    if (ground_.isFree(Box::between(corner + nudge, corner + nudge + size).grown(1 + ground_.margin())))
      return translated(outline, (corner + nudge) * square);
  }
  return std::nullopt;
}

std::optional<Plot> Scatter::claim(Point die, const RoomPlan& plan) {
  return findPlot(plan, [&](const Polygon& outline, const Footprint&, bool last) {
    return nudged(outline, die, last ? longNudge : shortNudge);
  });
}

std::optional<Plot> Scatter::reclaim(const Space& former, const RoomPlan& plan) {
  const Box block = cellsUnder(boundsOf(former.outline));
  if (!ground_.isFree(block.grown(1 + ground_.margin()))) return std::nullopt;
  return findPlot(plan, [&](const Polygon& outline, const Footprint& footprint, bool) -> std::optional<Polygon> {
    Polygon placed = translated(outline, Cell{block.left, block.top} * square);
    if (footprint.wording != former.shape || cellsUnder(boundsOf(placed)) != block) return std::nullopt;
    return placed;
  });
}

SpaceId Scatter::build(Plot plot) {
  --work_.roomsLeft;
  return work_.dungeon.add(std::move(plot.room));
}

std::optional<Plot> Scatter::findPlot(const RoomPlan& plan, const Placer& place) {
  std::string planned;
  for (std::optional tried = plan; tried; tried = shrunk(*tried)) {
    const Footprint footprint = simpleFootprint(*tried, work_.chance());
    if (planned.empty()) planned = footprint.wording;
    const Heading heading = cardinalHeadings[work_.chance().below(4)];
    auto outline = place(squaredUp(footprint, heading), footprint, !shrunk(*tried));
    if (!outline) continue;
    ground_.block(cellsUnder(boundsOf(*outline)));
    const Space& first = work_.dungeon[first_];
    return Plot{{.kind = plan.kind,
                 .floor = first.floor,
                 .level = first.level,
                 .outline = std::move(*outline),
                 .heading = heading,
                 .shape = footprint.wording,
                 .chunk = first.chunk},
                footprint.wording == planned
                    ? ""
                    : phrase("{} does not fit; shrunk to {}.", capitalised(planned), footprint.wording)};
  }
  return std::nullopt;
}

ExitId openOutwards(Work& work, std::vector<SpaceId> rooms, Heading heading, const Exit& way) {
  constexpr Length openGround = feet(60);
  constexpr std::size_t roomsToTry = 4;
  Dungeon& dungeon = work.dungeon;
  sortBy(rooms, [&](SpaceId id) { return -Frame{heading}.along(boundsOf(dungeon[id].outline).centre()); });
  rooms.resize(std::min(rooms.size(), roomsToTry));
  for (const SpaceId id : rooms) {
    const auto site = findSite(work, id, {heading, Facing::Rock, boundsOf(dungeon[id].outline).centre()});
    if (site && obstacleTo(dungeon, dungeon[id].floor, site->span.doorstep(openGround)) == SpaceId::None)
      return openSite(dungeon, *site, way);
  }
  return ExitId::None;
}

}  // namespace tenfoot
