#include "importing/cave_tracer.h"

#include <deque>

#include "editing/pen.h"
#include "geometry/polygon.h"
#include "layout/doorways.h"
#include "layout/passages.h"
#include "support/text.h"

namespace tenfoot {
namespace {

class CaveTracer {
 public:
  CaveTracer(Dungeon& dungeon, const std::map<Cell, int>& floor) : dungeon_(dungeon), floor_(floor) {}

  Owners trace(int rooms) {
    if (floor_.size() > limits::importedSquares)
      refuse("it has more than the limit of {} squares of floor", withCommas(limits::importedSquares));
    std::map<int, Cell> firsts;
    for (const auto& [cell, room] : floor_) firsts.try_emplace(room, cell);
    for (int room = 1; room <= rooms; ++room) {
      if (!firsts.contains(room)) refuse("room {} has no squares", room);
      build(firsts[room], room);
    }
    // With whatever a room's one outline could not take in.
    for (const auto& [cell, room] : floor_) {
      if (owners_.at(cell) == SpaceId::None) build(cell, 0);
    }
    for (const auto& [cell, room] : floor_) {
      for (const Heading way : cardinalHeadings) open(cell, way);
    }
    return std::move(owners_);
  }

 private:
  // An outline can have no hole, and cannot touch itself: so those of its squares round this one must be in one run.
  bool keepsOneOutline(Cell cell, SpaceId id) const {
    int runs = 0;
    for (int angle = 0; angle < 360; angle += 45) {
      const auto isOwn = [&](int turn) { return owners_.at(cell + stepOf(turned(Heading::North, turn % 360))) == id; };
      runs += isOwn(angle + 45) && !isOwn(angle) ? 1 : 0;
    }
    return runs == 1;
  }

  std::vector<Cell> claim(Cell first, int room, SpaceId id) {
    // Within these, an outline stays inside the limits of a space's size and corners.
    constexpr std::size_t mostSquares = 450;
    std::vector<Cell> cells;
    for (std::deque<Cell> due{first}; !due.empty() && cells.size() < mostSquares; due.pop_front()) {
      const Cell cell = due.front();
      const auto kind = floor_.find(cell);
      if (kind == floor_.end() || owners_.at(cell) != SpaceId::None || (room != 0 && kind->second != room)) continue;
      if (!cells.empty() && !keepsOneOutline(cell, id)) continue;
      owners_.spaces[cell] = id;
      cells.push_back(cell);
      for (const Heading way : cardinalHeadings) due.push_back(cell + stepOf(way));
    }
    return cells;
  }

  // Where two walls of rock meet, the corner is cut, so that steps become slopes.
  Polygon outlineOf(const std::vector<Cell>& cells, SpaceId id) const {
    struct Wall {
      Point end;
      bool isRock = false;
    };
    std::map<Point, Wall> walls;
    for (const Cell cell : cells) {
      for (const Heading way : cardinalHeadings) {
        const Span side = sideOfCell(cell, way);
        if (owners_.at(cell + stepOf(way)) != id) walls[side.left] = {side.right, !floor_.contains(cell + stepOf(way))};
      }
    }
    Polygon outline;
    Point corner = walls.begin()->first;
    for (std::size_t left = walls.size(); left > 0; --left) {
      const Wall wall = walls[corner];
      if (wall.isRock) outline.push_back(midpoint(corner, wall.end));
      if (!wall.isRock || !walls[wall.end].isRock || cells.size() == 1) outline.push_back(wall.end);
      corner = wall.end;
    }
    return simplified(outline);
  }

  void build(Cell first, int room) {
    const SpaceId id{dungeon_.header.nextSpace};
    const Polygon outline = outlineOf(claim(first, room, id), id);
    dungeon_.add(Space{.kind = room == 0 ? SpaceKind::Passage : SpaceKind::Cave,
                       .level = dungeon_.levelOf(1),
                       .outline = outline,
                       .rough = room == 0,
                       .shape = "about " + sizeWording(polygonOf(boundsOf(outline)))});
  }

  // One exit for each straight run of squares between two spaces, from its left end.
  void open(Cell cell, Heading way) {
    const SpaceId from = owners_.at(cell);
    const SpaceId to = owners_.at(cell + stepOf(way));
    const Point along = stepOf(turned(way, 90));
    const auto joins = [&](Cell other) { return owners_.at(other) == from && owners_.at(other + stepOf(way)) == to; };
    if (to <= from || joins(cell - along)) return;
    Cell last = cell;
    while (joins(last + along)) last = last + along;
    dungeon_.add(Exit{.from = from, .to = to, .span = {sideOfCell(cell, way).left, sideOfCell(last, way).right}});
  }

  Dungeon& dungeon_;
  const std::map<Cell, int>& floor_;
  Owners owners_;
};

}  // namespace

Owners traceCaves(Dungeon& dungeon, const std::map<Cell, int>& floor, int rooms) {
  return CaveTracer(dungeon, floor).trace(rooms);
}

}  // namespace tenfoot
