#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace tenfoot {

// A set of numbers other than 0, in one block of memory. The standard's sets allocate for each member.
class KeySet {
 public:
  bool empty() const { return size_ == 0; }
  std::size_t size() const { return size_; }

  // False if it was there already.
  bool insert(std::uint32_t key) {
    if (4 * (size_ + 1) > 3 * slots_.size()) grow();
    std::uint32_t& slot = slotFor(key);
    size_ += slot == 0 ? 1 : 0;
    return std::exchange(slot, key) == 0;
  }

 private:
  std::uint32_t& slotFor(std::uint32_t key) {
    const std::size_t mask = slots_.size() - 1;
    std::size_t at = static_cast<std::size_t>(key * 0x9e3779b97f4a7c15ULL >> 32U) & mask;
    while (slots_[at] != 0 && slots_[at] != key) at = (at + 1) & mask;
    return slots_[at];
  }

  void grow() {
    constexpr std::size_t fewestSlots = 64;
    for (const std::uint32_t key :
         std::exchange(slots_, std::vector<std::uint32_t>(slots_.empty() ? fewestSlots : 2 * slots_.size()))) {
      if (key != 0) slotFor(key) = key;
    }
  }

  std::vector<std::uint32_t> slots_;
  std::size_t size_ = 0;
};

}  // namespace tenfoot
