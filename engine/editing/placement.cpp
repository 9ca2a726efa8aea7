#include "editing/placement.h"

#include "editing/eraser.h"
#include "editing/pen.h"
#include "geometry/neck.h"
#include "geometry/polygon.h"
#include "layout/fit.h"
#include "layout/furniture.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// Takes each place in one box to its counterpart in another.
struct Stretching {
  Box from;
  Box to;

  Point scaled(Point point) const {
    return {to.left + dividedRounding(std::int64_t{point.x - from.left} * to.width(), from.width()),
            to.top + dividedRounding(std::int64_t{point.y - from.top} * to.height(), from.height())};
  }

  // How far the walls nearest to the place have moved.
  Point shiftAt(Point point) const {
    return {point.x <= from.centre().x ? to.left - from.left : to.right - from.right,
            point.y <= from.centre().y ? to.top - from.top : to.bottom - from.bottom};
  }
};

bool hasSquareWalls(const Polygon& outline) {
  for (std::size_t index = 0; index < outline.size(); ++index) {
    const Point run = cornerAfter(outline, index) - outline[index];
    if (run.x != 0 && run.y != 0) return false;
  }
  return true;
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

void carryExit(Dungeon& dungeon, SpaceId id, ExitId exitId, const Exit& exit, const Stretching& stretching) {
  const Point shift = stretching.shiftAt(exit.position());
  if (exit.joinsTwoSpaces()) {
    if (!refit(dungeon, id, exitId, exit, {}) && (exit.inWall() || !refit(dungeon, id, exitId, exit, shift)))
      dungeon.replace(exitId, withoutSide(exit, id));
    return;
  }
  if (refit(dungeon, id, exitId, exit, shift) || refit(dungeon, id, exitId, exit, {})) return;
  const bool moved = !exit.inWall() && refit(dungeon, id, exitId, exit, openestPoint(dungeon[id].outline) - exit.at);
  if (!moved && exit.to == SpaceId::Outside) refuse("that would leave no room for the entrance");
}

// An exit that was carried along may now face a neighbour, or an exit of the neighbour's.
void meetNeighbours(Dungeon& dungeon, SpaceId id) {
  const int floor = dungeon[id].floor;
  for (const SpaceId other : dungeon.touching(floor, boundsOf(dungeon[id].outline).grown(square))) {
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

Polygon fittedTo(const Polygon& outline, const Box& box) {
  const Stretching stretching{boundsOf(outline), box};
  Polygon shifted;
  Polygon scaled;
  for (const Point corner : outline) {
    shifted.push_back(corner + stretching.shiftAt(corner));
    scaled.push_back(stretching.scaled(corner));
  }
  shifted = simplified(shifted);
  return hasSquareWalls(outline) && isSimple(shifted) && boundsOf(shifted) == box ? shifted : simplified(scaled);
}

void placeSpace(Dungeon& dungeon, SpaceId id, const Box& box) {
  const Stretching stretching{boundsOf(dungeon[id].outline), box};
  Polygon outline = fittedTo(dungeon[id].outline, box);
  if (!isSimple(outline)) refuse("that is too narrow for its shape");
  refuseOverlap(dungeon, dungeon[id].floor, outline, id);
  std::vector<std::pair<ExitId, Exit>> exits;
  for (const ExitId exit : std::vector(dungeon.exitsOf(id))) {
    exits.emplace_back(exit, dungeon[exit]);
    dungeon.remove(exit);
  }
  dungeon.reshape(id, std::move(outline));
  Space& space = dungeon.edit(id);
  if (box.width() != stretching.from.width() || box.height() != stretching.from.height())
    space.shape = sizeWording(space.outline);
  carryMarks(space, stretching);
  for (const auto& [exitId, exit] : exits) carryExit(dungeon, id, exitId, exit, stretching);
  meetNeighbours(dungeon, id);
}

}  // namespace tenfoot
