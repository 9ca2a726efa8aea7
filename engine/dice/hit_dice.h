#pragma once

#include <optional>
#include <string_view>

namespace tenfoot {

// The whole dice in hit dice as they are written: 3 for "3+1" or "3**", and 1 for "1/2". Empty for anything else.
std::optional<int> wholeHitDice(std::string_view text);

}  // namespace tenfoot
