#include "dice/expression.h"

#include <algorithm>
#include <cstdlib>

#include "support/limits.h"
#include "support/text.h"

namespace tenfoot {
namespace {

constexpr long long largestTotal = 1'000'000'000;

bool skip(std::string_view& text, std::string_view token) {
  if (!text.starts_with(token)) return false;
  text = trimmed(text.substr(token.size()));
  return true;
}

std::optional<long long> takeNumber(std::string_view& text) {
  const std::size_t length = std::min(text.find_first_not_of("0123456789"), text.size());
  if (length == 0) return std::nullopt;
  const auto number = parseInteger(text.substr(0, length));
  text = trimmed(text.substr(length));
  return number ? *number : largestTotal + 1;
}

}  // namespace

int Expression::totalOf(std::u16string_view faces) const {
  int sum = 0;
  for (const int face : faces) sum = (digits ? sum * 10 : sum) + face;
  return (sum + modifier) * multiplier;
}

int Expression::least() const { return totalOf(std::u16string(count, 1)); }
int Expression::most() const { return totalOf(std::u16string(count, sides)); }

bool Expression::canTotal(int total) const {
  if (total < least() || total > most()) return false;
  return (!digits && multiplier == 1) || totalOf(facesFor(total)) == total;
}

std::u16string Expression::facesFor(int total) const {
  int rest = total / multiplier - modifier;
  std::u16string faces(count, 1);
  for (int left = count; left > 0; --left) {
    const int face = std::clamp<int>(digits ? rest % 10 : rest / left, 1, sides);
    faces[left - 1] = static_cast<char16_t>(face);
    rest = digits ? rest / 10 : rest - face;
  }
  return faces;
}

std::string Expression::text() const {
  if (count == 0) return std::to_string(modifier * multiplier);
  std::string result =
      digits ? "d" + std::string(count, static_cast<char>('0' + sides)) : phrase("{}d{}", count, sides);
  if (modifier != 0) result += phrase("{:+}", modifier);
  if (multiplier != 1) result += phrase("*{}", int{multiplier});
  return result;
}

std::optional<Expression> parseExpression(std::string_view text) {
  const std::string lower = lowered(trimmed(text));
  std::string_view rest = lower;
  const auto leading = takeNumber(rest);
  long long count = 0;
  std::optional<long long> sides = 1;
  std::optional<long long> modifier = leading;
  std::optional<long long> multiplier = 1;
  if (skip(rest, "d")) {
    count = leading.value_or(1);
    sides = skip(rest, "%") ? 100 : takeNumber(rest);
    modifier = 0;
    if (skip(rest, "+")) {
      modifier = takeNumber(rest);
    } else if (skip(rest, "-")) {
      modifier = takeNumber(rest).transform([](long long amount) { return -amount; });
    }
    if (count == 0) return std::nullopt;
  }
  if (skip(rest, "*") || skip(rest, "x") || skip(rest, "×")) multiplier = takeNumber(rest);
  if (!rest.empty() || !sides || !modifier || !multiplier || *sides == 0 || *multiplier == 0) return std::nullopt;

  if (count > limits::dice) refuse("{} is past the limit of {} dice", excerpt(text), withCommas(limits::dice));
  if (*sides > limits::sides) refuse("{} is past the limit of {} sides", excerpt(text), withCommas(limits::sides));
  if ((count * *sides + std::llabs(*modifier)) * *multiplier > largestTotal) {
    refuse("{} could total more than the limit of {}", excerpt(text), withCommas(largestTotal));
  }
  Expression result = d(static_cast<int>(count), static_cast<int>(*sides));
  const int face = static_cast<int>(*sides % 10);
  const int digits = *sides == 11LL * face ? 2 : *sides == 111LL * face ? 3 : 0;
  if (!leading && isDigitDie(face, digits)) {
    result = d(digits, face);
    result.digits = true;
  }
  // With no dice, 6*11 is simply 66.
  result.modifier = static_cast<int>(count == 0 ? *modifier * *multiplier : *modifier);
  result.multiplier = static_cast<int>(count == 0 ? 1 : *multiplier);
  return result;
}

bool isDice(std::string_view text) {
  bool parses = false;
  refusalOf([&] { parses = parseExpression(text).has_value(); });
  return parses;
}

std::map<int, int> waysOf(const std::vector<int>& sides, bool digits) {
  std::map<int, int> ways{{0, 1}};
  long long outcomes = 1;
  for (const int faces : sides) {
    outcomes *= faces;
    if (outcomes > limits::sides)
      refuse("its dice can fall in more than the limit of {} ways", withCommas(limits::sides));
    std::map<int, int> next;
    for (const auto [total, count] : ways) {
      for (int face = 1; face <= faces; ++face) next[total * (digits ? 10 : 1) + face] += count;
    }
    ways = std::move(next);
  }
  return ways;
}

int waysBetween(const std::map<int, int>& ways, int from, int to) {
  int sum = 0;
  for (auto way = ways.lower_bound(from); way != ways.end() && way->first <= to; ++way) sum += way->second;
  return sum;
}

Expression diceForRange(int least, int most) {
  if (least > 1 && most % least == 0 && most / least > 2 && least <= limits::dice) return d(least, most / least);
  Expression dice = d(1, most - least + 1);
  dice.modifier = least - 1;
  return dice;
}

}  // namespace tenfoot
