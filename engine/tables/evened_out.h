#pragma once

#include <string>
#include <string_view>

namespace tenfoot {

// With one kind of line break and one kind of space, and without characters that cannot be seen.
std::string evenedOut(std::string_view text);

}  // namespace tenfoot
