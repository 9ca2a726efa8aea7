#pragma once

#include <unordered_map>
#include <vector>

#include "dungeon/ids.h"
#include "geometry/point.h"

namespace tenfoot {

// Spaces filed by the cells of a coarse grid that their bounds touch.
class SpatialIndex {
 public:
  struct Entry {
    SpaceId id;
    Box bounds;
  };

  void insert(SpaceId id, int floor, const Box& bounds);
  void erase(SpaceId id, int floor, const Box& bounds);
  // In order of id, so that nothing depends on the order in which they were filed.
  std::vector<Entry> touching(int floor, const Box& box) const;

 private:
  // The standard hash of 64 bits is slow in wasm, and has no better spread here.
  struct Hash {
    std::size_t operator()(std::uint64_t key) const {
      return static_cast<std::size_t>(key * 0x9e3779b97f4a7c15ULL >> 36U);
    }
  };
  std::unordered_map<std::uint64_t, std::vector<Entry>, Hash> cells_;
};

}  // namespace tenfoot
