#include "layout/rooms.h"

#include "geometry/corners.h"
#include "geometry/neck.h"
#include "geometry/polygon.h"
#include "layout/fit.h"
#include "support/sorting.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// One place that a room might take, and how much worse it looks than the best.
struct Placement {
  const Footprint* footprint = nullptr;
  Polygon outline;
  Heading heading = Heading::North;
  Span entry;
  Length depth = 0;
  int cost = 0;
};

// For comparison, a door that stands 10 ft from the middle of its wall costs 10.
constexpr int cornerDoorCost = 8;
constexpr int crossAxisCost = 7;
constexpr int alignedWallGain = 4;
constexpr int longThresholdCost = 30;
constexpr int buriedExitCost = 22;
constexpr int slantCost = 6;
constexpr int whim = 5;

// Where the footprint's x = 0 might go, so that the room comes within `reach` of a point across the frame.
std::vector<Length> offsetsFor(const Footprint& footprint, Length across, Length reach = 0) {
  const Box bounds = boundsOf(footprint.outline);
  std::vector<Length> offsets;
  if (footprint.centred) {
    const Length farthest = floorTo(bounds.width() / (reach == 0 ? 3 : 2) + reach, square);
    for (Length shift = -farthest; shift <= farthest; shift += square)
      offsets.push_back(roundTo(across, halfSquare) + shift);
    return offsets;
  }
  for (Length left = floorTo(across + reach, square); left + bounds.width() > across - reach; left -= square)
    offsets.push_back(left);
  return offsets;
}

// A builder centres the way in, runs a hall's length away from it, and lines walls up with those that it comes from.
int costOfLooks(const Polygon& outline, const Span& arrival, const Space& parent) {
  constexpr int hall = 1200;
  const Frame frame = arrival.frame();
  const auto acrossOf = [&](const Polygon& polygon) {
    const Box box = boundsOf(polygon);
    return std::minmax({frame.across({box.left, box.top}), frame.across({box.right, box.bottom})});
  };
  const auto [left, right] = acrossOf(outline);
  const Length door = frame.across(arrival.centre());
  const auto neck = clearanceOf(outline, arrival.centre());
  int cost = (std::abs(2 * door - left - right) / 2 + slantCost * neck) / foot;
  if (isDiagonal(frame.heading)) return cost;

  const Box bounds = boundsOf(outline);
  if (std::min(door - left, right - door) < square && right - left > 2 * square) cost += cornerDoorCost;
  if (squareFeet(outline) >= hall && right - left > std::min(bounds.width(), bounds.height())) cost += crossAxisCost;
  const auto [parentsLeft, parentsRight] = acrossOf(parent.outline);
  if (parent.isRoom()) cost -= alignedWallGain * ((left == parentsLeft ? 1 : 0) + (right == parentsRight ? 1 : 0));
  return cost;
}

// Rooms stand square to the grid, so a slanting way comes in at a corner, or through a curved wall.
void addBehindWall(std::vector<Placement>& places, const Space& parent, const Footprint& footprint, const Span& entry,
                   Length depth, int cost) {
  const Span arrival = entry.ahead(depth);
  const bool slanting = isDiagonal(entry.heading());
  const Length behind = slanting && footprint.centred ? floorTo(boundsOf(footprint.outline).height() / 4, square) : 0;
  for (const int turn : slanting ? std::vector{-45, 45} : std::vector{0}) {
    const Frame frame{turned(entry.heading(), turn)};
    const Length nearest = ceilTo(frame.along(arrival.centre()), footprint.centred && !slanting ? 1 : square);
    for (Length along = nearest - behind; along <= nearest + (slanting ? square : 0); along += square) {
      for (const Length across : offsetsFor(footprint, frame.across(arrival.centre()), slanting ? 2 * square : 0)) {
        Polygon outline = laidOut(footprint, frame, along, across);
        const int looks = costOfLooks(outline, arrival, parent);
        places.push_back({&footprint, std::move(outline), frame.heading, entry, depth, cost + looks});
      }
    }
  }
}

void addRoundStairs(std::vector<Placement>& places, const Exit& exit, const Footprint& footprint) {
  const Length depth = boundsOf(footprint.outline).height();
  int cost = 0;
  for (const int turn : {0, 90, 270, 180}) {
    const Frame frame{turned(exit.heading, turn + (isDiagonal(exit.heading) ? 45 : 0))};
    for (const Length behind : {0, square, depth / 2}) {
      const Length along = floorTo(frame.along(exit.at) - behind, square);
      for (const Length across : offsetsFor(footprint, frame.across(exit.at))) {
        Polygon outline = laidOut(footprint, frame, along, across);
        if (!encloses(outline, Box::around(exit.at, feet(2)))) continue;
        const Length offCentre = std::abs(frame.across(boundsOf(outline).centre() - exit.at));
        places.push_back({&footprint, std::move(outline), frame.heading, exit.span, 0, cost + offCentre / foot});
      }
      cost += whim;
    }
  }
}

std::vector<Placement> placementsOf(const Dungeon& dungeon, const Exit& exit,
                                    const std::vector<Footprint>& footprints) {
  constexpr std::size_t usuallyEnough = 24;
  std::vector<Placement> places;
  places.reserve(usuallyEnough);
  for (const Footprint& footprint : footprints) {
    if (!isSimple(footprint.outline)) continue;
    if (!exit.inWall()) {
      addRoundStairs(places, exit, footprint);
      continue;
    }
    const Space& parent = dungeon[exit.from];
    const Span door = narrowed(exit.span, square);
    const Length depth = usualDepth(dungeon, door);
    const int floor = parent.floor;
    const bool straight = !isDiagonal(door.heading());
    if (hasRockBeside(door, depth, dungeon, floor)) addBehindWall(places, parent, footprint, door, depth, 0);
    if (depth == 0 && straight && door != exit.span && !footprint.centred)
      addBehindWall(places, parent, footprint, exit.span, 0, -longThresholdCost);
    if (depth > 0 && straight && depth + square <= deepestThreshold &&
        hasRockBeside(door, depth + square, dungeon, floor))
      addBehindWall(places, parent, footprint, door, depth + square, longThresholdCost);
  }
  return places;
}

// Gives the outline the neck, if any, that it needs to meet the way in.
bool meetsEntry(Placement& place) {
  auto outline = withNeck(place.outline, place.entry.ahead(place.depth).flipped());
  if (!outline || sharpCorners(*outline) > sharpCorners(place.outline)) return false;
  place.outline = std::move(*outline);
  return hasRockBeside(place.entry, place.depth, place.outline);
}

std::optional<Placement> bestPlacement(Work& work, ExitId wayIn, const std::vector<Footprint>& footprints) {
  const Exit& exit = work.dungeon[wayIn];
  std::vector<Placement> places = placementsOf(work.dungeon, exit, footprints);
  for (Placement& place : places) place.cost += work.chance().below(whim);
  sortBy(places, &Placement::cost);
  std::optional<Placement> best;
  for (Placement& place : places) {
    if (best && best->cost <= place.cost) break;
    if (exit.inWall() && !meetsEntry(place)) continue;
    const auto fit = fitOf(work, wayIn, place.outline, true);
    if (!fit) continue;
    place.cost += buriedExitCost * static_cast<int>(fit->buried.size());
    if (!best || place.cost < best->cost) best = std::move(place);
  }
  return best;
}

SpaceId build(Work& work, ExitId wayIn, SpaceKind kind, Placement placement) {
  Exit entry = work.dungeon[wayIn];
  entry.span = placement.entry;
  entry.depth = placement.depth;
  if (entry.kind == ExitKind::Open && kind != SpaceKind::Cave)
    entry.kind = kind == SpaceKind::Room ? ExitKind::Door : ExitKind::Arch;
  if (entry.isDoor()) entry.span = narrowed(entry.span, square);
  work.dungeon.replace(wayIn, entry);
  return addBeyond(work, wayIn,
                   {.kind = kind,
                    .outline = std::move(placement.outline),
                    .heading = placement.heading,
                    .shape = placement.footprint->wording});
}

}  // namespace

Polygon laidOut(const Footprint& footprint, Frame frame, Length along, Length across) {
  Polygon outline = footprint.outline;
  for (Point& corner : outline) corner = frame.point(along - corner.y, across + corner.x);
  return outline;
}

RoomPlan suitedPlan(Work& work, const RoomPlan& plan, int floor) {
  if (plan.kind == SpaceKind::Cave || !isAllCaverns(work.dungeon, floor)) return plan;
  work.dice.ruleOnLatest("Among caverns, it is a cave with about as much floor.");
  return asCave(plan);
}

std::optional<PlacedRoom> placeRoom(Work& work, ExitId wayIn, const RoomPlan& rolled, Shrink shrink) {
  const RoomPlan plan = suitedPlan(work, rolled, floorBeyond(work.dungeon, wayIn));
  const int leastArea = shrink == Shrink::ByHalf ? plan.squareFeet() / 2 : 0;
  std::string planned;
  for (std::optional tried = plan; tried && tried->squareFeet() >= leastArea; tried = shrunk(*tried)) {
    std::vector footprints{footprintOf(*tried, work.chance())};
    if (tried->sides.size() == 2 && tried->sides[0] != tried->sides[1])
      footprints.push_back(footprintOf(*tried, work.chance(), true));
    const std::string& wording = footprints.front().wording;
    if (planned.empty()) planned = wording;
    auto placement = bestPlacement(work, wayIn, footprints);
    if (!placement) continue;
    if (wording != planned)
      work.dice.ruleOnLatest(phrase("{} does not fit; shrunk to {}.", capitalised(planned), wording));
    return PlacedRoom{build(work, wayIn, plan.kind, std::move(*placement)), tried->squareFeet()};
  }
  return std::nullopt;
}

}  // namespace tenfoot
