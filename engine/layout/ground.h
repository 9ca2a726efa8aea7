#pragma once

#include <vector>

#include "dungeon/dungeon.h"

namespace tenfoot {

// A square of the graph paper, counted in squares from the origin.
using Cell = Point;

constexpr Cell cellAt(Point point) { return {floorTo(point.x, square) / square, floorTo(point.y, square) / square}; }
constexpr Box boxOf(Cell cell) { return Box::between(cell * square, (cell + Cell{1, 1}) * square); }
// The cells that a box covers any of: from left and top up to, but not including, right and bottom.
constexpr Box cellsUnder(const Box& box) {
  return Box::between(cellAt({box.left, box.top}), cellAt({box.right + square - 1, box.bottom + square - 1}));
}

// Which squares in one part of a floor are still solid rock, and so free to dig.
class Ground {
 public:
  // Unexplored exits keep their doorsteps, but for the way in, round which the survey is exact.
  Ground(const Dungeon& dungeon, int floor, const Box& bounds, ExitId wayIn = ExitId::None);

  const Box& cells() const { return cells_; }
  // How many squares of rock are left standing round a space: 1 where walls are thick.
  int margin() const { return margin_; }
  int size() const { return static_cast<int>(free_.size()); }
  bool holds(Cell cell) const {
    return cell.x >= cells_.left && cell.x < cells_.right && cell.y >= cells_.top && cell.y < cells_.bottom;
  }
  int indexOf(Cell cell) const { return (cell.y - cells_.top) * cells_.width() + cell.x - cells_.left; }
  Cell cellOf(int index) const { return {cells_.left + index % cells_.width(), cells_.top + index / cells_.width()}; }

  bool isFree(Cell cell) const { return holds(cell) && free_[indexOf(cell)] != 0; }
  bool isFree(const Box& cells) const;
  // With the margin round them.
  void block(const Box& cells);
  // Keeps the largest stretch of rock that can be dug to from one of these cells, and blocks the rest.
  void keepLargestFrom(const std::vector<Cell>& starts);

 private:
  void blockExactly(const Polygon& outline);

  Box cells_;
  int margin_;
  std::vector<std::uint8_t> free_;
};

}  // namespace tenfoot
