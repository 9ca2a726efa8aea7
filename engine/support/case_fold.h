#pragma once

#include <string>
#include <string_view>

namespace tenfoot {

// For comparing text: Latin, Greek and Cyrillic letters lose their capitals and accents, and apostrophes their curl.
std::string folded(std::string_view text);

}  // namespace tenfoot
