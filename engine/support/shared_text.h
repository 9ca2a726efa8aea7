#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace tenfoot {

// Text that never changes, and shares its memory with a recent equal. A large log repeats a few rulings very often.
class SharedText {
 public:
  SharedText() = default;
  explicit SharedText(std::string_view text);

  const std::string& text() const;
  bool empty() const { return text_ == nullptr; }

 private:
  std::shared_ptr<const std::string> text_;
};

}  // namespace tenfoot
