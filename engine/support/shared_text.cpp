#include "support/shared_text.h"

#include <array>
#include <cstdint>

namespace tenfoot {

template <typename Letter>
Shared<Letter>::Shared(std::basic_string_view<Letter> text) {
  if (text.empty()) return;
  thread_local std::array<Shared, 1024> recent;
  std::uint32_t hash = 0;
  for (const Letter letter : text) hash = (hash + static_cast<std::uint32_t>(letter)) * 0x9e3779b1U;
  Shared& equal = recent[hash >> 22U];
  if (equal.text() == text) {
    *this = equal;
  } else {
    held_ = new Held{Text(text)};
    equal = *this;
  }
}

template <typename Letter>
Shared<Letter>::~Shared() {
  if (held_ != nullptr && --held_->users == 0) delete held_;
}

template <typename Letter>
const Shared<Letter>::Text& Shared<Letter>::text() const {
  static const Text none;
  return empty() ? none : held_->text;
}

template class Shared<char>;
template class Shared<char16_t>;

}  // namespace tenfoot
