#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace tenfoot {

// SplitMix64, with its own range and shuffle: the standard library's differ from one platform to the next.
struct Random {
  std::uint64_t state = 0;

  bool operator==(const Random&) const = default;

  // A state that has nothing to do with either of the two.
  static constexpr std::uint64_t mixed(std::uint64_t state, std::uint64_t salt) {
    Random random{state ^ (salt * 0xd1342543de82ef95ULL)};
    const std::uint64_t high = random.next();
    return high << 32U | random.next();
  }

  constexpr std::uint32_t next() {
    state += 0x9e3779b97f4a7c15ULL;
    std::uint64_t bits = (state ^ (state >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebULL;
    return static_cast<std::uint32_t>((bits ^ (bits >> 31U)) >> 32U);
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
