#include "layout/ground.h"

#include "dungeon/thresholds.h"
#include "geometry/polygon.h"

namespace tenfoot {
namespace {

Box within(const Box& box, const Box& limit) {
  return {std::max(box.left, limit.left), std::max(box.top, limit.top), std::min(box.right, limit.right),
          std::min(box.bottom, limit.bottom)};
}

}  // namespace

Ground::Ground(const Dungeon& dungeon, int floor, const Box& bounds, ExitId wayIn)
    : cells_(cellsUnder(within(bounds, Box::around({}, feet(limits::mapReach))))),
      margin_(hasThickWalls(dungeon) ? 1 : 0),
      free_(static_cast<std::size_t>(cells_.width()) * cells_.height(), 1) {
  for (const SpaceId id : dungeon.touching(floor, bounds.grown(4 * square))) {
    const Polygon& outline = dungeon[id].outline;
    const Box reach = boundsOf(outline);
    if (margin_ == 0 && wayIn != ExitId::None && reach.touches(Box::around(dungeon[wayIn].position(), 2 * square))) {
      blockExactly(outline);
    } else {
      block(cellsUnder(reach));
    }
    for (const ExitId exitId : dungeon.exitsOf(id)) {
      const Exit& exit = dungeon[exitId];
      if (exitId == wayIn || !exit.inWall()) continue;
      const Length taken = depthOf(dungeon, exit) + (exit.unexplored() ? exit.span.frame().stretched(square) : 0);
      if (taken > 0) block(cellsUnder(boundsOf(thresholdOf(exit.span, taken))));
    }
  }
}

bool Ground::isFree(const Box& cells) const {
  if (cells_.with(cells) != cells_) return false;
  for (int y = cells.top; y < cells.bottom; ++y) {
    for (int x = cells.left; x < cells.right; ++x) {
      if (free_[indexOf({x, y})] == 0) return false;
    }
  }
  return true;
}

void Ground::block(const Box& cells) {
  const Box part = within(cells.grown(margin_), cells_);
  for (int y = part.top; y < part.bottom; ++y) {
    for (int x = part.left; x < part.right; ++x) free_[indexOf({x, y})] = 0;
  }
}

void Ground::blockExactly(const Polygon& outline) {
  const Box part = within(cellsUnder(boundsOf(outline)), cells_);
  for (int y = part.top; y < part.bottom; ++y) {
    for (int x = part.left; x < part.right; ++x) {
      if (overlap(outline, polygonOf(boxOf({x, y})))) free_[indexOf({x, y})] = 0;
    }
  }
}

void Ground::keepLargestFrom(const std::vector<Cell>& starts) {
  std::vector<Cell> largest;
  for (const Cell start : starts) {
    std::vector<Cell> found;
    const auto visit = [&](Cell cell) {
      if (!isFree(cell)) return;
      free_[indexOf(cell)] = 0;
      found.push_back(cell);
    };
    visit(start);
    // NOLINTNEXTLINE(modernize-loop-convert): visiting adds to the list.
    for (std::size_t next = 0; next < found.size(); ++next) {
      for (const Heading heading : cardinalHeadings) visit(found[next] + stepOf(heading));
    }
    if (found.size() > largest.size()) largest = std::move(found);
  }
  std::ranges::fill(free_, 0);
  for (const Cell cell : largest) free_[indexOf(cell)] = 1;
}

}  // namespace tenfoot
