#include "importing/patches.h"

#include <deque>

#include "geometry/polygon.h"
#include "layout/doorways.h"
#include "layout/passages.h"

namespace tenfoot {
namespace {

// An outline cannot touch itself: so those of its cells round this one must be in one run.
bool keepsOneOutline(const Owners& owners, Cell cell, SpaceId id) {
  int runs = 0;
  for (int angle = 0; angle < 360; angle += 45) {
    const auto isOwn = [&](int turn) { return owners.at(cell + stepOf(turned(Heading::North, turn % 360))) == id; };
    runs += isOwn(angle + 45) && !isOwn(angle) ? 1 : 0;
  }
  return runs == 1;
}

}  // namespace

std::vector<Cell> claimPatch(Owners& owners, Cell first, SpaceId id, std::size_t most,
                             const std::function<bool(Cell)>& belongs) {
  std::vector<Cell> cells;
  for (std::deque<Cell> due{first}; !due.empty() && cells.size() < most; due.pop_front()) {
    const Cell cell = due.front();
    if (!belongs(cell) || owners.at(cell) != SpaceId::None) continue;
    if (!cells.empty() && !keepsOneOutline(owners, cell, id)) continue;
    owners.spaces[cell] = id;
    cells.push_back(cell);
    for (const Heading way : cardinalHeadings) due.push_back(cell + stepOf(way));
  }
  return cells;
}

Polygon outlineOfPatch(const Owners& owners, const std::vector<Cell>& cells,
                       const std::function<bool(Cell, Heading)>& isSoft) {
  struct Wall {
    Point end;
    bool isSoft = false;
  };
  std::map<Point, Wall> walls;
  for (const Cell cell : cells) {
    for (const Heading way : cardinalHeadings) {
      const Span side = sideOfCell(cell, way);
      if (owners.at(cell + stepOf(way)) != owners.at(cell)) walls[side.left] = {side.right, isSoft(cell, way)};
    }
  }
  Polygon outline;
  Point corner = walls.begin()->first;
  for (std::size_t left = walls.size(); left > 0; --left) {
    const Wall wall = walls[corner];
    if (wall.isSoft) outline.push_back(midpoint(corner, wall.end));
    if (!wall.isSoft || !walls[wall.end].isSoft || cells.size() == 1) outline.push_back(wall.end);
    corner = wall.end;
  }
  return simplified(outline);
}

}  // namespace tenfoot
