#include "tables/reading/titles.h"

#include "support/scan.h"
#include "support/text.h"

namespace tenfoot::reading {
namespace {

using namespace scan;

// "2d6", "d%", "d1,000"
std::optional<Expression> takeLikeDice(std::string_view& text) {
  std::string_view rest = text;
  const std::string_view count = takeWhile(rest, isDigit);
  if (!takeAny(rest, {"d", "D"})) return std::nullopt;
  std::string sides(take(rest, "%") ? "100" : takeWhile(rest, isDigit));
  if (sides.empty()) return std::nullopt;
  if (take(rest, ",000")) sides += "000";
  if (sides.find_first_not_of('0') == std::string::npos) sides.insert(0, "1");
  if (isLetter(letterAt(rest))) return std::nullopt;
  text = rest;
  // Whether d66 means two dice is for the rows to show.
  return parseExpression(phrase("{}d{}", count.empty() ? "1" : count, sides));
}

// "4dF": each shows -1, 0 or 1.
std::optional<StatedDice> takeFateDice(std::string_view& text) {
  const int count = letterAt(text) - '0';
  if (count < 1 || count > 8 || lowered(text.substr(1, 2)) != "df" || isInWord(letterAt(text, 3))) return std::nullopt;
  StatedDice stated{d(count, 3), std::vector<int>(count, 3), std::string(text.substr(0, 3))};
  stated.dice.modifier = -2 * count;
  text.remove_prefix(3);
  return stated;
}

std::optional<StatedDice> takeStatedDice(std::string_view& text) {
  constexpr std::size_t mostMixed = 4;
  const std::string_view start = text;
  if (auto fate = takeFateDice(text)) return fate;
  const auto first = takeLikeDice(text);
  if (!first) return std::nullopt;
  StatedDice stated{*first, std::vector<int>(first->count, first->sides)};
  for (std::string_view rest = text; stated.mixed.size() < mostMixed; text = rest) {
    takeSpaces(rest);
    const bool digits = take(rest, ";");
    const bool minus = !digits && take(rest, "-");
    if (!digits && !minus && !take(rest, "+")) break;
    takeSpaces(rest);
    if (const auto more = minus ? std::nullopt : takeLikeDice(rest)) {
      stated.mixed.insert(stated.mixed.end(), more->count, more->sides);
      stated.dice.digits = digits;
      continue;
    }
    const std::string_view amount = takeWhile(rest, isDigit);
    if (digits || amount.empty() || amount.size() > 5) break;
    stated.dice.modifier = *parseInteger(amount) * (minus ? -1 : 1);
  }
  stated.written = start.substr(0, start.size() - text.size());
  const bool alike = std::ranges::count(stated.mixed, first->sides) == std::ssize(stated.mixed);
  if (alike && (!stated.dice.digits || isDigitDie(first->sides, std::ssize(stated.mixed)))) {
    stated.dice.count = static_cast<std::uint16_t>(stated.mixed.size());
    stated.mixed.clear();
  }
  return stated;
}

std::string nameIn(std::string_view text) {
  constexpr std::string_view punctuation = " \t#*_`:,;-|%{}";
  text = stripped(text, punctuation);
  while (takeDash(text) || takeAny(text, {"Table- ", "Table: ", "Table - "})) text = stripped(text, punctuation);
  for (const std::string_view tail : {"(roll", "(Roll", "(", "[", "–", "—", "¶"}) {
    if (text.ends_with(tail)) text = stripped(text.substr(0, text.size() - tail.size()), punctuation);
  }
  return isOneOf(lowered(text), {"roll", "roll a", "dice", "die", "dice roll", "die roll"}) ? "" : std::string(text);
}

}  // namespace

Title readTitle(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (at > 0 && isInWord(text[at - 1])) continue;
    std::string_view rest = text.substr(at);
    if (auto dice = takeStatedDice(rest)) {
      takeAny(rest, {")", "]", "."});
      return {joined({nameIn(text.substr(0, at)), nameIn(rest)}, " "), std::move(dice)};
    }
  }
  return {nameIn(text)};
}

}  // namespace tenfoot::reading
