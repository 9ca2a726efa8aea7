#pragma once

#include <unordered_map>
#include <vector>

#include <functional>
#include "dungeon/ids.h"
#include "geometry/point.h"

namespace tenfoot {

// Spaces filed by the cells of a coarse grid that their bounds touch.
class SpatialIndex {
 public:
  void insert(SpaceId id, int floor, const Box& bounds);
  void erase(SpaceId id, int floor, const Box& bounds);
  // In order of id, so that nothing depends on the order in which they were filed.
  std::vector<SpaceId> touching(int floor, const Box& box) const;
  // Stops at the first that passes. It may test a space twice, and in any order.
  bool any(int floor, const Box& box, const std::function<bool(SpaceId)>& test) const;

 private:
  struct Entry {
    SpaceId id;
    Box bounds;
  };

  std::unordered_map<std::uint64_t, std::vector<Entry>> cells_;
};

}  // namespace tenfoot
