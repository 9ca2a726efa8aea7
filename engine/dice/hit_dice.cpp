#include "dice/hit_dice.h"

#include "support/limits.h"
#include "support/text.h"

namespace tenfoot {

std::optional<int> wholeHitDice(std::string_view text) {
  text = trimmed(text.substr(0, text.find_last_not_of('*') + 1));
  if (text == "1/2" || text == "½") return 1;
  const std::size_t sign = text.find_first_of("+-");
  const auto dice = parseInteger(trimmed(text.substr(0, sign)));
  const bool wellFormed = sign == std::string_view::npos || parseInteger(trimmed(text.substr(sign + 1))) >= 0;
  return wellFormed && dice >= 0 && dice <= limits::level ? dice : std::nullopt;
}

}  // namespace tenfoot
