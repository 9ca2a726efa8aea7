#include "tables/reading/typed_line.h"

#include <utility>

#include "support/limits.h"
#include "support/scan.h"
#include "support/text.h"
#include "tables/reading/inline_text.h"

namespace tenfoot::reading {
namespace {

using namespace scan;

// Far more than the rows allowed could be wrapped over.
constexpr std::size_t mostLines = 20 * limits::tableRows;

// "3 - Rats"
bool setsOffWithDash(const Line& line) {
  std::string_view text = trimmed(line.text);
  return !takeWhile(text, isDigit).empty() && takeSpaces(text) && takeDash(text) && takeSpaces(text) &&
         isLetter(letterAt(text));
}

void takeRoll(TypedLine& line, std::string_view text, SpacedDash dash) {
  const std::string_view word = text.substr(0, text.find_first_of(" \t"));
  if (word.size() < text.size() && word.contains('-') && !word.contains(':') && isDate(word) && !wholeKey(word))
    refuseDate(line.number, word);
  const bool bold = take(text, "**");
  takeAny(text, {"(", "["});
  auto key = takeKey(text, dash);
  if (!key) return;
  if (bold) take(text, "**");

  const bool spaced = takeSpaces(text);
  // Not 1.5 tons, 3:00 or a 10-foot pole.
  const bool punctuated = (spaced || !isDigit(letterAt(text, 1)) || text.starts_with('|') || text.starts_with(')')) &&
                          takeAny(text, {".)", ".", "):", ")", "]", ":", "|", "=", ";"});
  std::string_view dashed = text;
  const bool hasDash =
      takeDash(dashed) && (dashed.starts_with(' ') || isCapital(letterAt(dashed)) || !text.starts_with('-'));
  if (hasDash) text = dashed;
  line.marked = bold || punctuated || hasDash || text.starts_with('\t') || text.empty();
  if (!line.marked && !spaced) return;
  if (bold) take(text, "**");
  line.key = std::move(key);
  line.text = wordsOf(text, Dialect::Plain);
}

// One column of a spreadsheet quotes the cells that hold commas or quotes.
std::string withoutCellQuotes(std::string text) {
  if (text.size() < 2 || text.front() != '"' || text.back() != '"') return text;
  std::string inside;
  for (std::string_view rest = std::string_view(text).substr(1, text.size() - 2); !rest.empty();
       rest.remove_prefix(1)) {
    if (take(rest, "\"") && !rest.starts_with('"')) return text;
    inside += rest[0];
  }
  return inside.find_first_of(",;\"") == std::string::npos ? text : inside;
}

}  // namespace

std::vector<TypedLine> typedLines(Lines lines) {
  const SpacedDash dash = std::ranges::any_of(lines, setsOffWithDash) ? SpacedDash::Separates : SpacedDash::Joins;
  std::vector<TypedLine> typed;
  bool afterBlank = true;
  for (const Line& source : lines) {
    std::string_view text = trimmed(source.text);
    const bool rule = text.size() > 2 && text.find_first_not_of("-=_*`") == std::string_view::npos;
    if (rule && !afterBlank && !typed.back().key && !typed.back().bullet && typed.back().afterBlank)
      typed.back().heading = true;
    if (rule || stripped(text, ",;").empty() || (text.starts_with('^') && !text.contains(' '))) {
      afterBlank = true;
      continue;
    }
    if (typed.size() >= mostLines)
      refuse("line {}: more than the limit of {} rows", source.number, withCommas(limits::tableRows));
    TypedLine& line = typed.emplace_back(source.number, std::exchange(afterBlank, false));
    line.bullet = takeAny(text, {"- ", "-\t", "* ", "*\t", "+ ", "– ", "— ", "•", "◦", "▪", "●", "‣", "·"}) ||
                  (isLetter(letterAt(text, 1)) && take(text, "-"));
    text = trimmed(text);
    line.whole = withoutCellQuotes(wordsOf(text, Dialect::Plain));
    takeRoll(line, text, dash);
    const bool hashed = text.starts_with('#') && !isDigit(letterAt(text, 1));
    line.heading =
        !line.bullet && !line.key && (hashed || (text.starts_with("**") && text.find("**", 2) == text.size() - 2));
  }
  return typed;
}

}  // namespace tenfoot::reading
