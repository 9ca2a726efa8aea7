// The engine makes and drops small lists and strings by the hundred for each room. A few of each size that has been
// freed are kept at hand, which is several times as quick as having malloc merge and split them.
#include <malloc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <new>
#include <utility>

namespace {

// malloc's blocks are multiples of the first, with a header of the second.
constexpr std::size_t grain = 8;
constexpr std::size_t header = 4;
constexpr std::size_t smallest = 12;
constexpr int mostKept = 256;

struct Spares {
  // Each begins with the address of the next.
  void* first = nullptr;
  int count = 0;
};
std::array<Spares, 64> sparesBySize;

}  // namespace

void* operator new(std::size_t bytes) {
  bytes = std::max(bytes, smallest);
  if (bytes < (sparesBySize.size() - 2) * grain) {
    if (Spares& spares = sparesBySize[(bytes + header + grain - 1) / grain]; spares.count > 0) {
      --spares.count;
      return std::exchange(spares.first, *static_cast<void**>(spares.first));
    }
  }
  void* block = std::malloc(bytes);
  if (block == nullptr) throw std::bad_alloc();
  return block;
}

void operator delete(void* block) noexcept {
  if (block == nullptr) return;
  const std::size_t size = (malloc_usable_size(block) + header) / grain;
  if (size >= sparesBySize.size() || sparesBySize[size].count == mostKept) {
    std::free(block);
    return;
  }
  ++sparesBySize[size].count;
  *static_cast<void**>(block) = std::exchange(sparesBySize[size].first, block);
}

void operator delete(void* block, std::size_t /*bytes*/) noexcept { operator delete(block); }
