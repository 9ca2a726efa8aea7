#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace tenfoot {

// SplitMix64, with its own range and shuffle: the standard library's differ from one platform to the next.
struct Random {
  std::uint64_t state = 0;

  bool operator==(const Random&) const = default;

  constexpr std::uint32_t next() {
    state += 0x9e3779b97f4a7c15ULL;
    std::uint64_t mixed = (state ^ (state >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebULL;
    return static_cast<std::uint32_t>((mixed ^ (mixed >> 31U)) >> 32U);
  }

  // From 0 to count - 1. Draws that would favour low results are thrown away.
  constexpr int below(int count) {
    const auto bound = static_cast<std::uint32_t>(count);
    const std::uint32_t surplus = (0U - bound) % bound;
    std::uint32_t draw = next();
    while (draw < surplus) draw = next();
    return static_cast<int>(draw % bound);
  }

  constexpr int between(int least, int most) { return least + below(most - least + 1); }

  template <typename Item>
  void shuffle(std::vector<Item>& items) {
    for (int left = static_cast<int>(items.size()); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }
};

}  // namespace tenfoot
