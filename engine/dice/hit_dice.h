#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

namespace tenfoot {

// As old-school games write them: 3, 3+1, 1-1 or 1/2.
struct HitDice {
  int dice = 1;
  int plus = 0;
  bool half = false;

  bool operator==(const HitDice&) const = default;
  // Any plus counts as the next die.
  int roundedUp() const { return std::max(1, dice + (plus > 0 ? 1 : 0)); }
  // An order of strength: 0 for 1/2, 1 for 1-1, 2 for 1, 3 for 1+1, 4 for 2, and so on.
  int rank() const { return half ? 0 : std::max(0, 2 * dice + std::clamp(plus, -1, 1)); }
  std::string text() const;
};

// Asterisks after them are passed over. Empty for anything else.
std::optional<HitDice> parseHitDice(std::string_view text);

}  // namespace tenfoot
