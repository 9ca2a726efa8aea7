#pragma once

#include "layout/ground.h"

namespace tenfoot {

// Walls and doors drawn as lines, laid on the sides of fine cells so that the rooms between them can be found.
class WallPlan {
 public:
  // What a side of a cell is. Each door has a number of its own, from FirstDoor on.
  enum Barrier : std::uint16_t { Open, Gap, Wall, SlantingWall, FirstDoor };

  // In cells.
  explicit WallPlan(Point size);

  // Its ends are in cells, and need not be whole.
  struct Line {
    double fromX, fromY, toX, toY;
  };
  void lay(const Line& line, int barrier);

  // Once all are laid.
  void findRooms();

  Point size() const { return size_; }
  int barrier(Cell cell, Heading way) const;
  // Cells of one room or corridor have the same; 0 for rock and the outside.
  int partAt(Cell cell) const { return holds(cell) ? parts_[indexOf(cell)] : 0; }
  // It lies in a place that is wider than a corridor.
  bool isBroad(Cell cell) const { return holds(cell) && broad_[indexOf(cell)]; }

 private:
  using Cells = std::vector<Cell>;

  bool holds(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < size_.x && cell.y < size_.y; }
  std::size_t indexOf(Cell cell) const { return static_cast<std::size_t>(cell.y) * (size_.x + 1) + cell.x; }
  void bar(Cell cell, Heading side, int barrier);
  int wallsAt(Point corner) const;
  void closeGaps();
  // Sets of cells that are alike, and have nothing between them.
  std::vector<Cells> flood(const std::function<int(Cell)>& kindOf) const;
  // The visitor is given each cell beyond one of these, and what stands between.
  void forEachSide(const Cells& cells, const std::function<void(Cell, int)>& visit) const;
  void setPart(const Cells& cells, int part);
  void findFloor();
  void findBroadPlaces();

  Point size_;
  // For each corner, the sides that run east and south from it.
  std::vector<std::array<std::uint16_t, 2>> sides_;
  std::vector<int> parts_;
  std::vector<bool> broad_;
};

}  // namespace tenfoot
