#include "support/sorting.h"

#include <algorithm>

namespace tenfoot {

std::vector<std::size_t> stableOrder(std::size_t count,
                                     const std::function<bool(std::size_t, std::size_t)>& comesBefore) {
  std::vector<std::size_t> order(count);
  for (std::size_t place = 0; place < count; ++place) order[place] = place;
  // Most are a handful, for which the standard's would allocate and merge.
  constexpr std::size_t few = 24;
  if (count > few) std::ranges::stable_sort(order, std::cref(comesBefore));
  for (std::size_t place = 1; count <= few && place < count; ++place) {
    for (std::size_t at = place; at > 0 && comesBefore(order[at], order[at - 1]); --at)
      std::swap(order[at], order[at - 1]);
  }
  return order;
}

}  // namespace tenfoot
