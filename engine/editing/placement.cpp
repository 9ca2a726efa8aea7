#include "editing/placement.h"

#include "editing/eraser.h"
#include "editing/pen.h"
#include "geometry/neck.h"
#include "geometry/polygon.h"
#include "layout/fit.h"
#include "layout/furniture.h"
#include "layout/meeting.h"
#include "support/text.h"

namespace tenfoot {
namespace {

Polygon withoutNecks(const Dungeon& dungeon, SpaceId id) {
  Polygon outline = dungeon[id].outline;
  for (const ExitId exit : dungeon.exitsOf(id)) {
    if (dungeon[exit].inWall() && dungeon[id].isRoom()) outline = withoutNeck(outline, dungeon[exit].spanFrom(id));
  }
  return outline;
}

// By its walls, whatever rolled or drew it. Nothing for a shape that the pen cannot draw.
std::optional<DrawnShape> regularShapeOf(const Space& space, const Polygon& outline) {
  constexpr double leeway = 0.12;
  if (space.kind == SpaceKind::Cave || !space.isRoom()) return std::nullopt;
  const Box box = boundsOf(outline);
  const int slanting = slantingWalls(outline);
  std::size_t onTheCurve = 0;
  for (const Point corner : outline) {
    const double x = 2.0 * (corner.x - box.centre().x) / box.width();
    const double y = 2.0 * (corner.y - box.centre().y) / box.height();
    onTheCurve += std::abs(x * x + y * y - 1) < leeway ? 1 : 0;
  }
  if (outline.size() == 8 && slanting == 4) return DrawnShape::Octagon;
  if (slanting >= 12 && onTheCurve * 4 >= outline.size() * 3) return DrawnShape::Round;
  return std::nullopt;
}

bool isSameSize(const Box& one, const Box& other) {
  return one.width() == other.width() && one.height() == other.height();
}

void carryMarks(Space& space, const Stretching& stretching) {
  for (Content& content : space.contents) {
    for (Mark& mark : content.marks) {
      if (isRegion(mark.symbol)) {
        for (Point& corner : mark.outline) corner = stretching.scaled(corner);
      } else {
        mark.outline = translated(mark.outline, stretching.shiftAt(boundsOf(mark.outline).centre()));
      }
    }
    std::erase_if(content.marks, [&](const Mark& mark) {
      return isRegion(mark.symbol) ? doubledArea(mark.outline) == 0
                                   : !encloses(space.outline, boundsOf(mark.outline).grown(-foot));
    });
  }
}

// Gives the space the exit at this place, if its walls and its neighbours allow that.
bool refit(Dungeon& dungeon, SpaceId id, ExitId exitId, Exit exit, Point shift) {
  if (exit.inWall()) {
    exit.span = {exit.span.left + shift, exit.span.right + shift};
    const auto outline = withNeck(dungeon[id].outline, exit.spanFrom(id));
    if (!outline || hasExitAt(dungeon, id, exit.span) || !canReshape(dungeon, id, *outline)) return false;
    dungeon.reshape(id, *outline);
  } else {
    exit.at = exit.at + shift;
    const auto standsIn = [&](SpaceId end) {
      const auto isThere = [&](ExitId other) { return !dungeon[other].inWall() && dungeon[other].at == exit.at; };
      return dungeon.find(end) == nullptr || (encloses(dungeon[end].outline, Box::around(exit.at, foot)) &&
                                              std::ranges::none_of(dungeon.exitsOf(end), isThere));
    };
    if (!standsIn(exit.from) || !standsIn(exit.to)) return false;
  }
  dungeon.replace(exitId, exit);
  return true;
}

// The neighbour's doorway stays where it is, and the threshold grows or shrinks to meet the space.
bool rethread(Dungeon& dungeon, SpaceId id, ExitId exitId, Exit exit) {
  const SpaceId other = exit.otherSide(id);
  const auto meeting = meetingWith(dungeon, other, exit.spanFrom(other), id);
  if (!meeting || (exit.depth == 0 && meeting->depth > 0)) return false;
  const Span doorway = meeting->span.ahead(meeting->depth).flipped();
  // A neck too deep to be known for one would be left behind as a stub by the next move.
  if (meeting->outline != dungeon[id].outline && withoutNeck(meeting->outline, doorway) == meeting->outline)
    return false;
  dungeon.reshape(id, meeting->outline);
  exit.span = exit.from == id ? doorway : meeting->span;
  exit.depth = meeting->depth;
  dungeon.replace(exitId, exit);
  return true;
}

void carryExit(Dungeon& dungeon, SpaceId id, ExitId exitId, const Exit& exit, const Stretching& stretching) {
  const Point shift = stretching.shiftAt(exit.position());
  if (exit.joinsTwoSpaces()) {
    const bool kept = exit.inWall() ? rethread(dungeon, id, exitId, exit)
                                    : refit(dungeon, id, exitId, exit, {}) || refit(dungeon, id, exitId, exit, shift);
    if (!kept) dungeon.replace(exitId, withoutSide(exit, id));
    return;
  }
  if (refit(dungeon, id, exitId, exit, shift) || refit(dungeon, id, exitId, exit, {})) return;
  const bool moved = !exit.inWall() && refit(dungeon, id, exitId, exit, openestPoint(dungeon[id].outline) - exit.at);
  if (!moved && exit.to == SpaceId::Outside) refuse("that would leave no room for the entrance");
}

// An exit that was carried along may now face a neighbour, or an exit of the neighbour's.
void meetNeighbours(Dungeon& dungeon, SpaceId id) {
  const int floor = dungeon[id].floor;
  for (const SpaceId other : dungeon.touching(floor, boundsOf(dungeon[id].outline).grown(deepestThreshold))) {
    if (other == id) continue;
    for (const ExitId own : std::vector(dungeon.exitsOf(id))) {
      if (dungeon[own].unexplored() && dungeon[own].inWall() && hasExitAt(dungeon, other, dungeon[own].span))
        dungeon.remove(own);
    }
    takeInFacingExits(dungeon, other);
  }
  takeInFacingExits(dungeon, id);
}

}  // namespace

Polygon fittedTo(const Dungeon& dungeon, SpaceId id, const Box& box) {
  const Polygon outline = withoutNecks(dungeon, id);
  if (const Box before = boundsOf(dungeon[id].outline); isSameSize(before, box))
    return translated(outline, {box.left - before.left, box.top - before.top});
  if (const auto shape = regularShapeOf(dungeon[id], outline)) return drawnOutline(*shape, box);

  // Square walls keep to the grid; other shapes are scaled.
  const Stretching stretching{boundsOf(outline), box};
  Polygon shifted;
  Polygon scaled;
  for (const Point corner : outline) {
    shifted.push_back(corner + stretching.shiftAt(corner));
    scaled.push_back(stretching.scaled(corner));
  }
  shifted = simplified(shifted);
  return slantingWalls(outline) == 0 && isSimple(shifted) && boundsOf(shifted) == box ? shifted : simplified(scaled);
}

void placeSpace(Dungeon& dungeon, SpaceId id, const Box& box) {
  const Stretching stretching{boundsOf(dungeon[id].outline), box};
  const auto shape = regularShapeOf(dungeon[id], withoutNecks(dungeon, id));
  Polygon outline = fittedTo(dungeon, id, box);
  if (!isSimple(outline)) refuse("that is too narrow for its shape");
  refuseOverlap(dungeon, dungeon[id].floor, outline, id);
  std::vector<std::pair<ExitId, Exit>> exits;
  for (const ExitId exit : std::vector(dungeon.exitsOf(id))) {
    exits.emplace_back(exit, dungeon[exit]);
    dungeon.remove(exit);
  }
  dungeon.reshape(id, std::move(outline));
  Space& space = dungeon.edit(id);
  if (!isSameSize(box, stretching.from) && space.hasWalls())
    space.shape = shape ? shapeWording(*shape, box) : sizeWording(space.outline);
  carryMarks(space, stretching);
  for (const auto& [exitId, exit] : exits) carryExit(dungeon, id, exitId, exit, stretching);
  meetNeighbours(dungeon, id);
}

}  // namespace tenfoot
