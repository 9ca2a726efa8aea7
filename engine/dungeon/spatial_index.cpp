#include "dungeon/spatial_index.h"

namespace tenfoot {
namespace {

constexpr int cellShift = 10;  // 128 ft.
constexpr unsigned coordinateBits = 24;

Box cellsOf(const Box& box) {
  return {box.left >> cellShift, box.top >> cellShift, box.right >> cellShift, box.bottom >> cellShift};
}

std::uint64_t keyOf(int floor, int column, int row) {
  const auto bits = [](int value) { return static_cast<std::uint64_t>(value) & ((1U << coordinateBits) - 1); };
  return (bits(floor) << (2 * coordinateBits)) | (bits(column) << coordinateBits) | bits(row);
}

template <typename Visit>
void forEachCell(int floor, const Box& box, Visit visit) {
  const Box cells = cellsOf(box);
  for (int row = cells.top; row <= cells.bottom; ++row) {
    for (int column = cells.left; column <= cells.right; ++column) visit(keyOf(floor, column, row));
  }
}

}  // namespace

void SpatialIndex::insert(SpaceId id, int floor, const Box& bounds) {
  forEachCell(floor, bounds, [&](std::uint64_t key) { cells_[key].push_back({id, bounds}); });
}

void SpatialIndex::erase(SpaceId id, int floor, const Box& bounds) {
  forEachCell(floor, bounds, [&](std::uint64_t key) {
    std::erase_if(cells_[key], [id](const Entry& entry) { return entry.id == id; });
  });
}

std::vector<SpaceId> SpatialIndex::touching(int floor, const Box& box) const {
  std::vector<SpaceId> found;
  const auto collect = [&](const std::vector<Entry>& entries) {
    for (const Entry& entry : entries) {
      if (entry.bounds.touches(box)) found.push_back(entry.id);
    }
  };
  const Box cells = cellsOf(box);
  if (std::int64_t{cells.width()} * cells.height() > std::ssize(cells_)) {
    // A view from far out covers more cells than are in use.
    for (const auto& [key, entries] : cells_) {
      if (key >> (2 * coordinateBits) == static_cast<std::uint64_t>(floor)) collect(entries);
    }
  } else {
    forEachCell(floor, box, [&](std::uint64_t key) {
      if (const auto cell = cells_.find(key); cell != cells_.end()) collect(cell->second);
    });
  }
  std::ranges::sort(found);
  found.erase(std::ranges::unique(found).begin(), found.end());
  return found;
}

}  // namespace tenfoot
