#include "importing/cell_tracer.h"

#include "editing/pen.h"
#include "geometry/neck.h"
#include "geometry/polygon.h"
#include "layout/doorways.h"
#include "layout/passages.h"
#include "support/text.h"

namespace tenfoot {
namespace {

constexpr int longestStretch = 100;

Box feetOf(const Box& cells) {
  return Box::between(Point{cells.left, cells.top} * square, Point{cells.right, cells.bottom} * square);
}

Polygon regularOutline(const Box& box, int sides) {
  if (sides == 1 || sides == 8) return drawnOutline(sides == 1 ? DrawnShape::Round : DrawnShape::Octagon, box);
  Polygon outline;
  for (int corner = 0; corner < sides; ++corner)
    outline.push_back(box.centre() + onEllipse(270 + corner * 360 / sides, box.width() / 2, box.height() / 2));
  return simplified(outline);
}

}  // namespace

void Tracing::checkSize() const {
  if (passages_.size() + roomAt_.size() > limits::importedSquares)
    refuse("it has more than the limit of {} squares of floor", withCommas(limits::importedSquares));
}

void Tracing::addRoom(const Room& room) {
  if (std::max(room.cells.width(), room.cells.height()) > feet(limits::drawnSize) / square)
    refuse("a room is larger than the limit of {} ft", withCommas(limits::drawnSize));
  for (int y = room.cells.top; y < room.cells.bottom; ++y) {
    for (int x = room.cells.left; x < room.cells.right; ++x) {
      if (!roomAt_.insert({x, y}).second) refuse("two rooms overlap, at column {} and row {}", x, y);
      passages_.erase({x, y});
    }
  }
  rooms_.push_back(room);
  checkSize();
}

void Tracing::addPassage(Cell cell) {
  if (!roomAt_.contains(cell)) passages_.insert(cell);
  checkSize();
}

void Tracing::addDoor(Cell cell, const Exit& look) {
  addPassage(cell);
  doors_[cell] = look;
}

std::optional<Heading> Tracing::wayThrough(Cell cell) const {
  for (const Heading way : {Heading::East, Heading::South}) {
    const Point ahead = stepOf(way);
    const Point aside = stepOf(turned(way, 90));
    const auto isOpen = [&](Cell end) { return isFloor(end) && !doors_.contains(end); };
    if (isOpen(cell - ahead) && isOpen(cell + ahead) && !isFloor(cell - aside) && !isFloor(cell + aside))
      return roomAt_.contains(cell - ahead) ? way : reversed(way);
  }
  return std::nullopt;
}

void Tracing::hangDoor(Cell cell, const Exit& look) {
  std::vector<Heading> ways;
  for (const Heading heading : cardinalHeadings) {
    if (isFloor(cell + stepOf(heading))) ways.push_back(heading);
  }
  std::ranges::stable_partition(ways, [&](Heading way) { return roomAt_.contains(cell + stepOf(way)); });
  for (const Heading way : ways) {
    const Cell beyond = cell + stepOf(way);
    const auto branches =
        std::ranges::count_if(cardinalHeadings, [&](Heading on) { return isFloor(beyond + stepOf(on)); });
    // Left open, a secret door's square would be an alcove that gives it away, unless a passage simply ends in it.
    const bool endsPassage = passages_.contains(beyond) && branches <= 2;
    if (way == ways.front() || (look.secret && !endsPassage))
      hung_[{cell, way}] = hung_[{beyond, reversed(way)}] = look;
  }
}

void Tracing::buildRoom(Dungeon& dungeon, const Room& room) {
  const Box box = feetOf(room.cells);
  std::vector<Cell> cells;
  std::vector<Span> doorways;
  for (int y = room.cells.top; y < room.cells.bottom; ++y) {
    for (int x = room.cells.left; x < room.cells.right; ++x) {
      cells.push_back({x, y});
      for (const Heading way : cardinalHeadings) {
        if (passages_.contains(cells.back() + stepOf(way))) doorways.push_back(sideOfCell(cells.back(), way));
      }
    }
  }
  Polygon outline = room.sides == 0 ? Polygon() : regularOutline(box, room.sides);
  for (const Span& doorway : doorways) {
    if (isSimple(outline)) outline = withNeck(outline, doorway).value_or(Polygon());
  }
  // A door in a corner is too far from a round wall for a neck to reach it.
  const bool shaped =
      isSimple(outline) && std::ranges::all_of(doorways, [&](const Span& span) { return opensFrom(outline, span); });
  const std::string shape = !shaped ? "" : room.sides == 1 ? "round" : phrase("{}-sided", room.sides);
  const SpaceId id = dungeon.add(Space{.kind = SpaceKind::Room,
                                       .level = dungeon.levelOf(1),
                                       .outline = shaped ? outline : polygonOf(box),
                                       .shape = joined({shape, sizeWording(polygonOf(box))}, ", ")});
  for (const Cell cell : cells) owners_[cell] = id;
}

void Tracing::buildStretch(Dungeon& dungeon, Cell first) {
  const auto runsOn = [&](Cell cell, Heading way) {
    const Cell next = cell + stepOf(way);
    return passages_.contains(next) && !owners_.contains(next) && !hung_.contains({cell, way});
  };
  const Heading way = runsOn(first, Heading::South) ? Heading::South : Heading::East;
  std::vector<Cell> cells{first};
  while (cells.size() < longestStretch && runsOn(cells.back(), way)) cells.push_back(cells.back() + stepOf(way));
  const SpaceId id = dungeon.add(Space{.level = dungeon.levelOf(1),
                                       .outline = polygonOf(boxOf(first).with(boxOf(cells.back()))),
                                       .heading = way,
                                       .shape = passageWording(square, square * static_cast<int>(cells.size()))});
  for (const Cell cell : cells) owners_[cell] = id;
}

void Tracing::buildExits(Dungeon& dungeon, Cell cell) {
  for (const Heading way : cardinalHeadings) {
    const Cell next = cell + stepOf(way);
    if (!isFloor(next) || owners_[next] == owners_[cell] || (passages_.contains(next) && next < cell)) continue;
    Exit exit = hung_.contains({cell, way}) ? hung_[{cell, way}] : Exit();
    exit.from = owners_[cell];
    exit.to = owners_[next];
    exit.span = sideOfCell(cell, way);
    dungeon.add(exit);
  }
}

Owners Tracing::build(Dungeon& dungeon) {
  if (rooms_.empty()) refuse("it has no rooms");
  std::map<Cell, Heading> thresholds;
  for (const auto& [cell, look] : doors_) {
    if (!passages_.contains(cell)) continue;
    if (const auto way = wayThrough(cell)) {
      thresholds[cell] = *way;
    } else {
      hangDoor(cell, look);
    }
  }
  for (const Room& room : rooms_) buildRoom(dungeon, room);
  for (const auto& [cell, way] : thresholds) passages_.erase(cell);
  for (const Cell cell : passages_) {
    if (!owners_.contains(cell)) buildStretch(dungeon, cell);
  }
  for (const Cell cell : passages_) buildExits(dungeon, cell);
  for (const auto& [cell, way] : thresholds) {
    Exit exit = doors_[cell];
    exit.from = owners_[cell - stepOf(way)];
    exit.to = owners_[cell] = owners_[cell + stepOf(way)];
    exit.span = sideOfCell(cell - stepOf(way), way);
    exit.depth = square;
    dungeon.add(exit);
  }
  return {std::move(owners_)};
}

SpaceId Owners::at(Cell cell) const {
  const auto owner = spaces.find(cell);
  return owner == spaces.end() ? SpaceId::None : owner->second;
}

void addTracedStairs(Dungeon& dungeon, SpaceId space, Cell cell, Heading heading, bool down) {
  const Point at = boxOf(cell).centre();
  if (space == SpaceId::None || sideOf(dungeon[space].outline, at) != Side::Inside)
    refuse("the stairs at column {} and row {} stand in rock", cell.x, cell.y);
  dungeon.add(Exit{.kind = ExitKind::Stairs,
                   .from = space,
                   .to = down ? SpaceId::None : SpaceId::Outside,
                   .at = at,
                   .heading = heading,
                   .drop = down ? 1 : -1});
}

}  // namespace tenfoot
