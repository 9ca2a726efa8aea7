#include "dice/hit_dice.h"

#include "support/limits.h"
#include "support/text.h"

namespace tenfoot {

std::string HitDice::text() const {
  return half ? "1/2" : plus == 0 ? phrase("{}", dice) : phrase("{}{:+}", dice, plus);
}

std::optional<HitDice> parseHitDice(std::string_view text) {
  constexpr int greatestPlus = 1000;
  text = trimmed(text);
  text = trimmed(text.substr(0, text.find_last_not_of('*') + 1));
  if (text == "1/2" || text == "½") return HitDice{.half = true};
  const std::size_t sign = text.find_first_of("+-");
  const int dice = parseInteger(trimmed(text.substr(0, sign))).value_or(-1);
  const int plus = sign == std::string_view::npos ? 0 : parseInteger(trimmed(text.substr(sign + 1))).value_or(-1);
  if (dice < 0 || dice > limits::level || plus < 0 || plus > greatestPlus) return std::nullopt;
  return HitDice{dice, plus != 0 && text[sign] == '-' ? -plus : plus};
}

}  // namespace tenfoot
