#include "layout/stairs.h"

#include "geometry/polygon.h"
#include "layout/fit.h"
#include "layout/furniture.h"
#include "layout/loops.h"
#include "support/text.h"

namespace tenfoot {
namespace {

Polygon landingAround(Point at) {
  const Box step = Box::around(at, feet(2));
  return polygonOf(
      {floorTo(step.left, square), floorTo(step.top, square), ceilTo(step.right, square), ceilTo(step.bottom, square)});
}

SpaceId mappedArrival(const Dungeon& dungeon, int floor, Point at) {
  const SpaceId id = dungeon.spaceAt(floor, at);
  if (id == SpaceId::None || !encloses(dungeon[id].outline, Box::around(at, feet(2)))) return SpaceId::None;
  return isOccupied(dungeon, id, Box::around(at, feet(4))) ? SpaceId::None : id;
}

// A free square if there is one, or else as far from the space's other ways between floors as can be.
Point leastCrowdedSpot(Work& work, SpaceId id) {
  const Dungeon& dungeon = work.dungeon;
  const Polygon& outline = dungeon[id].outline;
  if (dungeon[id].isRoom()) {
    if (const auto spots = freeSpots(work, id, square, 1); !spots.empty()) return spots.front();
  }
  const auto elbowRoom = [&](Point spot) {
    Length nearest = square;
    for (const ExitId other : dungeon.exitsOf(id)) {
      if (!dungeon[other].inWall()) nearest = std::min(nearest, distance(spot, dungeon[other].at));
    }
    return nearest;
  };
  constexpr Length step = halfSquare / 2;
  const Box bounds = boundsOf(outline);
  Point best = openestPoint(outline);
  for (Length y = ceilTo(bounds.top, step); y < bounds.bottom && elbowRoom(best) < square; y += step) {
    for (Length x = ceilTo(bounds.left, step); x < bounds.right; x += step) {
      if (elbowRoom({x, y}) > elbowRoom(best) && encloses(outline, Box::around({x, y}, feet(2)))) best = {x, y};
    }
  }
  return best;
}

}  // namespace

ExitId addStairs(Work& work, SpaceId id, Exit way) {
  if (work.keepsMap) {
    work.dice.rule("The map is not to change, so this way to another floor is left out.");
    return ExitId::None;
  }
  const Space& space = work.dungeon[id];
  const int destination = space.floor + way.drop;
  if (destination > limits::floors) {
    work.dice.rule(phrase("There is no floor below {}, so this way down is left out.", limits::floors));
    return ExitId::None;
  }
  if (destination < 1) {
    work.dice.rule("It rises above floor 1, so it leads outside: another entrance.");
    way.to = SpaceId::Outside;
    way.drop = -space.floor;
    way.beyond = Beyond::Unknown;
  }
  way.from = id;
  way.heading = space.heading;
  way.at = leastCrowdedSpot(work, id);
  return work.dungeon.add(way);
}

ExitId addRolledStairs(Work& work, SpaceId id, const Exit& way) {
  constexpr int roomsForAnother = 40;
  const int floor = work.dungeon[id].floor;
  const int upper = std::clamp(std::min(floor, floor + way.drop), 0, limits::floors);
  const int most = (upper == 0 ? 1 : 3) + work.dungeon.roomsOn(floor) / roomsForAnother;
  if (isPlanned(work) && work.waysBelow[upper] >= most) {
    work.dice.rule(phrase("There are ways enough {} already, so this one is left out.",
                          upper == 0 ? "in" : "between these floors"));
    return ExitId::None;
  }
  ++work.waysBelow[upper];
  return addStairs(work, id, way);
}

bool arriveInMappedSpace(Work& work, ExitId id) {
  Exit exit = work.dungeon[id];
  exit.to = mappedArrival(work.dungeon, floorBeyond(work.dungeon, id), exit.at);
  if (exit.unexplored()) return false;
  exit.beyond = Beyond::Unknown;
  work.dungeon.replace(id, exit);
  work.dice.concern(exit.to);
  work.dice.rule(phrase("The way from floor {} comes out in mapped space.", work.dungeon[exit.from].floor));
  return true;
}

SpaceId digLanding(Work& work, ExitId id) {
  const Exit& exit = work.dungeon[id];
  Polygon outline = landingAround(exit.at);
  if (!fits(work, id, outline)) return SpaceId::None;
  const Heading heading = turned(exit.heading, isDiagonal(exit.heading) ? 45 : 0);
  return addBeyond(work, id, {.outline = std::move(outline), .heading = heading, .shape = "a landing"});
}

bool moveToClearGround(Work& work, ExitId id) {
  constexpr int spotsToTry = 16;
  Exit exit = work.dungeon[id];
  const int floor = floorBeyond(work.dungeon, id);
  for (const Point spot : freeSpots(work, exit.from, square, spotsToTry)) {
    if (mappedArrival(work.dungeon, floor, spot) == SpaceId::None && !fits(work, id, landingAround(spot))) continue;
    exit.at = spot;
    work.dungeon.replace(id, exit);
    work.dice.rule(phrase("It would come out in a wall on floor {}, so it is moved a little.", floor));
    return true;
  }
  return false;
}

void addEntrance(Work& work, SpaceId id) {
  const Box bounds = boundsOf(work.dungeon[id].outline);
  const auto spot = spotForStairs(work, id, Point{bounds.centre().x, bounds.bottom});
  work.dungeon.add(Exit{.kind = ExitKind::Stairs,
                        .from = id,
                        .to = SpaceId::Outside,
                        .at = spot.value_or(openestPoint(work.dungeon[id].outline)),
                        .heading = Heading::South,
                        .drop = -1});
}

std::optional<Point> spotForStairs(Work& work, SpaceId id, std::optional<Point> near) {
  const std::vector<Point> spots = freeSpots(work, id, square, near ? limits::spaceSize : 1);
  if (!spots.empty())
    return std::ranges::min(spots, {},
                            [&](Point spot) { return std::pair(distance(spot, near.value_or(spot)), spot); });
  // A narrow or slanting passage holds no whole square of the grid.
  const Point middle = openestPoint(work.dungeon[id].outline);
  return isOccupied(work.dungeon, id, Box::around(middle, feet(2))) ? std::nullopt : std::optional(middle);
}

}  // namespace tenfoot
