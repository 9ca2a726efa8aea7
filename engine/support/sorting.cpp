#include "support/sorting.h"

#include <algorithm>

namespace tenfoot {

std::vector<std::size_t> stableOrder(std::size_t count,
                                     const std::function<bool(std::size_t, std::size_t)>& comesBefore) {
  std::vector<std::size_t> order(count);
  for (std::size_t place = 0; place < count; ++place) order[place] = place;
  std::ranges::stable_sort(order, std::cref(comesBefore));
  return order;
}

}  // namespace tenfoot
