#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace tenfoot {

// A string that never changes, and shares its memory with a recent equal. A large log repeats a few rulings and faces
// very often, and is a third of a dungeon's memory: so this is one pointer, where a shared_ptr is two.
template <typename Letter>
class Shared {
 public:
  using Text = std::basic_string<Letter>;

  Shared() = default;
  explicit Shared(std::basic_string_view<Letter> text);
  Shared(const Shared& other) noexcept : held_(other.held_) {
    if (held_ != nullptr) ++held_->users;
  }
  Shared& operator=(Shared other) noexcept {
    std::swap(held_, other.held_);
    return *this;
  }
  ~Shared();

  const Text& text() const;
  bool operator==(const Shared& other) const { return text() == other.text(); }
  bool empty() const { return held_ == nullptr; }
  std::size_t size() const { return text().size(); }
  auto begin() const { return text().begin(); }
  auto end() const { return text().end(); }
  Letter operator[](std::size_t at) const { return text()[at]; }

 private:
  struct Held {
    Text text;
    std::size_t users = 1;
  };
  Held* held_ = nullptr;
};

using SharedText = Shared<char>;
// Of dice.
using Faces = Shared<char16_t>;

}  // namespace tenfoot
