#include "support/shared_text.h"

#include <array>

#include "support/tag.h"

namespace tenfoot {

SharedText::SharedText(std::string_view text) {
  if (text.empty()) return;
  thread_local std::array<std::shared_ptr<const std::string>, 1021> recent;
  auto& equal = recent[static_cast<std::uint64_t>(tagOf(text)) % recent.size()];
  if (equal == nullptr || *equal != text) equal = std::make_shared<const std::string>(text);
  text_ = equal;
}

const std::string& SharedText::text() const {
  static const std::string none;
  return empty() ? none : *text_;
}

}  // namespace tenfoot
