#include "importing/wall_plan.h"

#include <cmath>

namespace tenfoot {
namespace {

// In cells of two and a half feet.
constexpr int widestGap = 8;
constexpr int broadSide = 6;
constexpr std::size_t largestPillar = 36;
constexpr std::size_t largestAlcove = 32;

}  // namespace

WallPlan::WallPlan(Point size) : size_(size), sides_(indexOf(size) + 1), parts_(sides_.size()), broad_(sides_.size()) {}

int WallPlan::barrier(Cell cell, Heading way) const {
  const Point corner = cell + Point{way == Heading::East ? 1 : 0, way == Heading::South ? 1 : 0};
  if (corner.x < 0 || corner.y < 0 || corner.x > size_.x || corner.y > size_.y) return Open;
  return sides_[indexOf(corner)][way == Heading::East || way == Heading::West ? 1 : 0];
}

void WallPlan::bar(Cell cell, Heading side, int barrier) {
  std::uint16_t& now = sides_[indexOf(cell)][side == Heading::West ? 1 : 0];
  now = std::max(now, static_cast<std::uint16_t>(barrier));
}

// A side is barred where the line passes between the middles of its two cells.
void WallPlan::lay(const Line& line, int barrier) {
  const auto cross = [&](double from, double to, double fromAcross, double toAcross, Heading side) {
    const Point most = side == Heading::West ? Point{size_.y, size_.x} : size_;
    const auto nearest = [](double place, int limit) {
      return static_cast<int>(std::clamp(std::floor(place + 0.5), 0.0, 0.0 + limit));
    };
    for (int along = nearest(std::min(from, to), most.x); along < nearest(std::max(from, to), most.x); ++along) {
      const int across = nearest(fromAcross + (toAcross - fromAcross) * (along + 0.5 - from) / (to - from), most.y);
      bar(side == Heading::West ? Cell{across, along} : Cell{along, across}, side, barrier);
    }
  };
  // So that no line runs through the very middle of a cell, which both sweeps would have to agree on.
  constexpr double nudgeX = 0.0013;
  constexpr double nudgeY = 0.0007;
  cross(line.fromX + nudgeX, line.toX + nudgeX, line.fromY + nudgeY, line.toY + nudgeY, Heading::North);
  cross(line.fromY + nudgeY, line.toY + nudgeY, line.fromX + nudgeX, line.toX + nudgeX, Heading::West);
}

int WallPlan::wallsAt(Point corner) const {
  const std::array sides{barrier(corner, Heading::North), barrier(corner, Heading::West),
                         barrier(corner - Point{1, 0}, Heading::North), barrier(corner - Point{0, 1}, Heading::West)};
  return 4 - static_cast<int>(std::ranges::count(sides, 0));
}

// An archway or a cave's mouth is only a gap between two loose ends, through which a room would run out.
void WallPlan::closeGaps() {
  for (int reach = 1; reach <= widestGap; ++reach) {
    for (int y = 0; y <= size_.y; ++y) {
      for (int x = 0; x <= size_.x; ++x) {
        for (int step = 0; step < (2 * reach + 1) * (reach + 1) && wallsAt({x, y}) == 1; ++step) {
          const Point other{x + step % (2 * reach + 1) - reach, y + step / (2 * reach + 1)};
          if (other != Point{x, y} && wallsAt(other) == 1) lay({0.0 + x, 0.0 + y, 0.0 + other.x, 0.0 + other.y}, Gap);
        }
      }
    }
  }
}

std::vector<WallPlan::Cells> WallPlan::flood(const std::function<int(Cell)>& kindOf) const {
  std::vector<Cells> sets;
  std::vector<bool> met(parts_.size());
  for (Cell first; first.y < size_.y;
       first = first.x + 1 < size_.x ? Cell{first.x + 1, first.y} : Cell{0, first.y + 1}) {
    if (met[indexOf(first)] || kindOf(first) == 0) continue;
    met[indexOf(first)] = true;
    Cells& cells = sets.emplace_back(1, first);
    for (std::size_t next = 0; next < cells.size(); ++next) {
      for (const Heading way : cardinalHeadings) {
        const Cell beyond = cells[next] + stepOf(way);
        if (!holds(beyond) || met[indexOf(beyond)] || barrier(cells[next], way) != Open ||
            kindOf(beyond) != kindOf(first))
          continue;
        met[indexOf(beyond)] = true;
        cells.push_back(beyond);
      }
    }
  }
  return sets;
}

void WallPlan::forEachSide(const Cells& cells, const std::function<void(Cell, int)>& visit) const {
  for (const Cell cell : cells) {
    for (const Heading way : cardinalHeadings) visit(cell + stepOf(way), barrier(cell, way));
  }
}

void WallPlan::setPart(const Cells& cells, int part) {
  for (const Cell cell : cells) parts_[indexOf(cell)] = part;
}

// What walls enclose is floor, unless it has no door and lies wholly within other floor: that is rock, or a pillar.
void WallPlan::findFloor() {
  const std::vector<Cells> regions = flood([](Cell) { return 1; });
  for (int at = 0; at < std::ssize(regions); ++at) {
    bool isOutside = false;
    forEachSide(regions[at],
                [&](Cell beyond, int between) { isOutside = isOutside || (!holds(beyond) && between == Open); });
    setPart(regions[at], isOutside ? 0 : at + 1);
  }
  std::vector<const Cells*> solid;
  for (const Cells& cells : regions) {
    bool isFloor = false;
    forEachSide(cells, [&](Cell beyond, int between) {
      isFloor = isFloor || between == Gap || between >= FirstDoor || partAt(beyond) == 0;
    });
    if (!isFloor) solid.push_back(&cells);
  }
  for (const Cells* cells : solid) {
    const bool isPillar = cells->size() <= largestPillar;
    setPart(*cells, isPillar ? partAt(cells->front() - Cell{0, 1}) : 0);
    for (const Cell cell : isPillar ? *cells : Cells()) {
      sides_[indexOf(cell)] = {};
      sides_[indexOf(cell + Cell{1, 0})][1] = sides_[indexOf(cell + Cell{0, 1})][0] = Open;
    }
  }
}

void WallPlan::findBroadPlaces() {
  // The side of the largest square of one part that ends at each cell.
  std::vector<int> reach(parts_.size());
  for (int y = 0; y < size_.y; ++y) {
    for (int x = 0; x < size_.x; ++x) {
      const int part = partAt({x, y});
      if (part == 0) continue;
      const auto before = [&](Cell cell) { return partAt(cell) == part ? reach[indexOf(cell)] : 0; };
      const int side = reach[indexOf({x, y})] =
          1 + std::min({before({x - 1, y}), before({x, y - 1}), before({x - 1, y - 1})});
      for (int step = 0; side >= broadSide && step < broadSide * broadSide; ++step)
        broad_[indexOf({x - step % broadSide, y - step / broadSide})] = true;
    }
  }
}

void WallPlan::findRooms() {
  closeGaps();
  findFloor();
  findBroadPlaces();
  // A corridor that opens on a room with no door is a part of its own. An alcove, or a round room's rim, is not.
  const auto kindOf = [&](Cell cell) { return partAt(cell) * (isBroad(cell) ? -1 : 1); };
  for (const Cells& cells : flood(kindOf)) {
    bool isAlcove = false;
    forEachSide(cells, [&](Cell beyond, int between) { isAlcove = isAlcove || (between == Open && isBroad(beyond)); });
    for (const Cell cell : isAlcove&& cells.size() <= largestAlcove ? cells : Cells()) broad_[indexOf(cell)] = true;
  }
  int part = 0;
  for (const Cells& cells : flood(kindOf)) setPart(cells, ++part);
}

}  // namespace tenfoot
