#pragma once

#include <functional>
#include <ranges>
#include <utility>
#include <vector>

// Each use of a standard sort adds about 3 KB to the app. All of these share one, and work out each key only once.
namespace tenfoot {

// The places from 0 to `count`, in order.
std::vector<std::size_t> stableOrder(std::size_t count,
                                     const std::function<bool(std::size_t, std::size_t)>& comesBefore);

template <typename Key>
std::vector<std::size_t> stableOrder(const std::vector<Key>& keys) {
  return stableOrder(keys.size(), [&keys](std::size_t one, std::size_t other) { return keys[one] < keys[other]; });
}

// Items whose keys are equal keep their order.
template <std::ranges::random_access_range Items, typename KeyOf>
void sortBy(Items& items, const KeyOf& keyOf) {
  if (std::ranges::size(items) < 2) return;
  std::vector<std::decay_t<std::invoke_result_t<const KeyOf&, std::ranges::range_reference_t<Items>>>> keys;
  keys.reserve(std::ranges::size(items));
  for (auto& item : items) keys.push_back(std::invoke(keyOf, item));
  std::vector<std::size_t> order = stableOrder(keys);
  // Each swap puts one item in its place, round each cycle in turn.
  for (std::size_t first = 0; first < order.size(); ++first) {
    std::size_t at = first;
    for (; order[at] != first; at = std::exchange(order[at], at)) std::ranges::swap(items[at], items[order[at]]);
    order[at] = at;
  }
}

}  // namespace tenfoot
