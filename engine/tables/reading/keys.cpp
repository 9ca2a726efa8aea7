#include "tables/reading/keys.h"

#include "support/scan.h"
#include "support/text.h"

namespace tenfoot::reading {
namespace {

using namespace scan;

struct Numeral {
  int value = 0;
  std::string_view digits;

  // 0 on a d10, 00 on a d100, 000 on a d1000.
  int asHighest() const { return value == 0 ? *parseInteger("1" + std::string(digits)) : value; }
};

std::optional<Numeral> takeNumeral(std::string_view& text) {
  std::string_view rest = text;
  const bool negative = takeAny(rest, {"-", "−", "–"});
  const std::string_view digits = takeWhile(rest, isDigit);
  if (digits.empty() || digits.size() > 6) return std::nullopt;
  int value = *parseInteger(digits);
  if ((value == 1 || value == 10) && !isDigit(letterAt(rest, 4)) && take(rest, ",000")) value *= 1000;
  if (isLetter(letterAt(rest))) return std::nullopt;
  take(rest, "%");
  text = rest;
  return Numeral{negative ? -value : value, digits};
}

std::optional<Range> takeBound(std::string_view& text) {
  std::string_view rest = text;
  const bool below = rest.starts_with('<') || rest.starts_with("≤");
  const bool inclusive = takeAny(rest, {"<=", ">=", "≤", "≥"});
  if (!inclusive && !takeAny(rest, {"<", ">"})) return std::nullopt;
  takeSpaces(rest);
  const auto bound = takeNumeral(rest);
  if (!bound) return std::nullopt;
  text = rest;
  const int step = inclusive ? 0 : 1;
  return below ? Range{-openEnd, bound->value - step} : Range{bound->value + step, openEnd};
}

std::optional<Range> takeRange(std::string_view& text, SpacedDash dash, bool& padded) {
  if (const auto bound = takeBound(text)) return bound;
  const auto first = takeNumeral(text);
  if (!first) return std::nullopt;
  padded = padded || (first->digits.size() == 2 && first->digits[0] == '0');
  if (takeAny(text, {"+", " or more", " or higher", " or above", " and up"})) return Range{first->value, openEnd};
  if (takeAny(text, {" or less", " or lower", " or below"})) return Range{-openEnd, first->value};

  std::string_view rest = text;
  const bool spaced = takeSpaces(rest);
  if (takeDash(rest) || takeAny(rest, {"to ", "...", "..", "…", "~"})) {
    takeSpaces(rest);
    const auto last = takeNumeral(rest);
    std::string_view after = trimmed(rest);
    if (last && (!spaced || dash != SpacedDash::Separates || takeDash(after))) {
      text = rest;
      return Range{first->value, first->value > 0 ? last->asHighest() : last->value};
    }
  }
  const int only = first->digits.size() > 1 ? first->asHighest() : first->value;
  return Range{only, only};
}

// One more die, whose face is the next digit: "3-6;1-2".
std::vector<Range> withDigit(const std::vector<Range>& leading, Range digit) {
  std::vector<Range> ranges;
  for (const Range range : leading) {
    for (int tens = range.from; tens <= range.to; ++tens)
      ranges.push_back({tens * 10 + digit.from, tens * 10 + digit.to});
  }
  return ranges;
}

bool isMonth(std::string_view word) {
  // The first three bytes, as English, French, German, Spanish, Italian and Dutch spreadsheets write them.
  return word.size() <= 9 &&
         isOneOf(lowered(word.substr(0, 3)),
                 {"jan", "feb", "mar", "apr", "may",    "jun", "jul", "aug", "sep", "oct", "nov", "dec",
                  "fé",  "avr", "mai", "jui", "ao\xC3", "dé",  "mä",  "mrz", "okt", "dez", "ene", "abr",
                  "ago", "dic", "gen", "mag", "giu",    "lug", "set", "ott", "mrt", "mei"});
}

}  // namespace

std::optional<Key> takeKey(std::string_view& text, SpacedDash dash) {
  constexpr int widestSkip = 20;
  Key key;
  const auto first = takeRange(text, dash, key.padded);
  if (!first) return std::nullopt;
  key.ranges = {*first};
  for (std::string_view rest = text; takeAny(rest, {", ", ",", " or ", " & "}); text = rest) {
    const auto next = takeRange(rest, dash, key.padded);
    if (!next || next->from <= key.to() || next->from > key.to() + widestSkip) break;
    key.ranges.push_back(*next);
  }
  return key;
}

std::optional<Key> wholeKey(std::string_view cell) {
  // The apostrophe and ="…" are how people keep a spreadsheet from making dates.
  cell = stripped(cell, " \t'=\"(");
  auto key = takeKey(cell);
  const auto isFace = [](Range range) { return range.from >= 1 && range.from <= range.to && range.to <= 9; };
  for (int dice = 1; key && dice < 4 && take(cell, ";"); ++dice) {
    const auto digit = takeRange(cell, SpacedDash::Joins, key->padded);
    if (!digit || !isFace(*digit) || (dice == 1 && !std::ranges::all_of(key->ranges, isFace))) return std::nullopt;
    key->ranges = withDigit(key->ranges, *digit);
  }
  return isOneOf(cell, {"", ".", ")", ":", ".0", ".00"}) ? key : std::nullopt;
}

std::string keyText(const Key& key) {
  std::vector<std::string> parts;
  for (const auto [from, to] : key.ranges) {
    const char* pad = key.padded && from > 0 && from < 10 ? "0" : "";
    parts.push_back(from == -openEnd ? phrase("{} or less", to)
                    : to == openEnd  ? phrase("{}+", from)
                    : from == to     ? phrase("{}{}", pad, from)
                                     : phrase("{}{}-{}", pad, from, to));
  }
  return joined(parts, ",");
}

bool isDate(std::string_view cell) {
  cell = trimmed(cell);
  if (cell.size() > 30) return false;
  if (const auto serial = parseInteger(cell)) return *serial > 36'000 && *serial < 60'000;
  if (isDigit(letterAt(cell)) && cell.contains("月")) return true;
  int numbers = 0;
  int months = 0;
  int marks = 0;
  // A time of day may follow a whole date.
  while (!cell.empty() && numbers + months < 3) {
    if (!takeWhile(cell, isDigit).empty()) {
      ++numbers;
    } else if (const std::string_view word = takeWhile(
                   cell, [](char letter) { return !isDigit(letter) && !std::string_view("-/., ").contains(letter); });
               !word.empty()) {
      if (!isMonth(word) || ++months > 1) return false;
    } else {
      marks += cell[0] == '-' || cell[0] == '/' || cell[0] == '.' ? 1 : 0;
      cell.remove_prefix(1);
    }
  }
  if (!cell.empty() && !cell.contains(':')) return false;
  return months == 1 ? numbers > 0 : numbers == 3 && marks == 2;
}

void refuseDate(int line, std::string_view cell) {
  refuse(
      "line {}: {} looks like a range that a spreadsheet turned into a date. Format the column as text, and type "
      "its ranges again",
      line, excerpt(cell));
}

}  // namespace tenfoot::reading
