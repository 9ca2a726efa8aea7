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

template <typename Visitor>
void forEachCell(int floor, const Box& box, Visitor visit) {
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

std::vector<SpatialIndex::Entry> SpatialIndex::touching(int floor, const Box& box) const {
  constexpr std::size_t usuallyEnough = 12;
  const Box reach = box.grown(1);
  const Box cells = cellsOf(box);
  std::vector<Entry> found;
  found.reserve(usuallyEnough);
  const auto gather = [&](std::uint64_t key, const std::vector<Entry>& entries) {
    for (const Entry& entry : entries) {
      if (!entry.bounds.overlaps(reach)) continue;
      // One that lies in several cells is taken from the first that the box shares.
      const Box its = cellsOf(entry.bounds);
      if (key == keyOf(floor, std::max(its.left, cells.left), std::max(its.top, cells.top))) found.push_back(entry);
    }
  };
  // A view from far out covers more cells than are in use.
  if (std::int64_t{cells.width()} * cells.height() > std::ssize(cells_)) {
    for (const auto& [key, entries] : cells_) gather(key, entries);
  } else {
    forEachCell(floor, box, [&](std::uint64_t key) {
      if (const auto cell = cells_.find(key); cell != cells_.end()) gather(key, cell->second);
    });
  }
  std::ranges::sort(found, {}, &Entry::id);
  return found;
}

}  // namespace tenfoot
