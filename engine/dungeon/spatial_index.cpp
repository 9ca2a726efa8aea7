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

bool SpatialIndex::any(int floor, const Box& box, const std::function<bool(SpaceId)>& test) const {
  const Box reach = box.grown(1);
  const auto anyOf = [&](const std::vector<Entry>& entries) {
    return std::ranges::any_of(entries,
                               [&](const Entry& entry) { return entry.bounds.overlaps(reach) && test(entry.id); });
  };
  const Box cells = cellsOf(box);
  // A view from far out covers more cells than are in use.
  if (std::int64_t{cells.width()} * cells.height() > std::ssize(cells_)) {
    return std::ranges::any_of(cells_, [&](const auto& cell) {
      return cell.first >> (2 * coordinateBits) == static_cast<std::uint64_t>(floor) && anyOf(cell.second);
    });
  }
  bool found = false;
  forEachCell(floor, box, [&](std::uint64_t key) {
    const auto cell = found ? cells_.end() : cells_.find(key);
    found = found || (cell != cells_.end() && anyOf(cell->second));
  });
  return found;
}

std::vector<SpaceId> SpatialIndex::touching(int floor, const Box& box) const {
  constexpr std::size_t usuallyEnough = 32;
  std::vector<SpaceId> found;
  found.reserve(usuallyEnough);
  any(floor, box, [&](SpaceId id) {
    found.push_back(id);
    return false;
  });
  std::ranges::sort(found);
  found.erase(std::ranges::unique(found).begin(), found.end());
  return found;
}

}  // namespace tenfoot
