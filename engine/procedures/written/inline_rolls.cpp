#include "procedures/written/inline_rolls.h"

#include "rules/stat_scan.h"
#include "support/limits.h"
#include "support/scan.h"
#include "support/text.h"
#include "tables/own/prose.h"
#include "tables/reading/keys.h"

namespace tenfoot::written {
namespace {

using stat_scan::findOutsideBrackets;

// The roll that a branch begins with, and not a count or a measure.
std::optional<reading::Range> takeBranchKey(std::string_view& text) {
  std::string_view rest = text;
  const int from = parseInteger(scan::takeWhile(rest, scan::isDigit)).value_or(-1);
  const int to = scan::takeDash(rest) ? parseInteger(scan::takeWhile(rest, scan::isDigit)).value_or(-1) : from;
  if (from < 0 || to < from || !scan::takeAny(rest, {" = ", "=", ": ", ") ", " "})) return std::nullopt;
  if (std::string_view next = rest; scan::takeAny(next, {"exits", "doors", "ft", "x ", "by ", "gp", "in "}))
    return std::nullopt;
  text = rest;
  return reading::Range{from, to};
}

}  // namespace

std::string_view takeSentence(std::string_view& text) {
  std::size_t end = 0;
  for (;; end += 2) {
    end += findOutsideBrackets(text.substr(end), {"; ", ". "}).first;
    if (end == text.size() || text[end] == ';' || !scan::isSmall(scan::letterAt(text, end + 2)) ||
        !text.substr(0, end).ends_with("ft"))
      break;
  }
  return std::exchange(text, text.substr(std::min(end + 2, text.size()))).substr(0, end);
}

std::vector<Row> takeBranches(std::string_view& text, int most) {
  std::vector<Row> rows;
  for (auto key = takeBranchKey(text); key && key->to <= most;) {
    Row& row = rows.emplace_back(key->from, key->to);
    key.reset();
    std::string_view next;
    std::size_t end = 0;
    for (std::size_t length = 1; !key && length > 0;) {
      std::size_t gap = 0;
      std::tie(gap, length) = findOutsideBrackets(text.substr(end), {", ", "; ", ". "});
      end += gap;
      next = text.substr(end + length);
      key = takeBranchKey(next);
      if (key && (key->from <= row.to || key->to > most)) key.reset();
      if (key || scan::letterAt(text, end) != ',') break;
      end += length;
    }
    row.text = text.substr(0, end);
    text = key ? next : text.substr(end);
  }
  return rows;
}

std::optional<Expression> takeInlineDice(std::string_view& text, int& chance) {
  std::string_view rest = text;
  scan::takeAny(rest, {"roll a ", "roll ", "Roll a ", "Roll "});
  const std::string_view dice = takeDice(rest);
  if (!dice.empty()) {
    std::string_view branches = (scan::takeAny(rest, {": ", " - ", ", ", " "}), rest);
    const bool isMarked = !text.substr(0, text.size() - rest.size()).ends_with(phrase("{} ", dice));
    const auto key = takeBranchKey(branches);
    // "2d6 1 HD zombies" is no roll.
    if (!key || (!isMarked && key->to == key->from && !rest.contains(phrase(" {}", key->to + 1)))) return std::nullopt;
    text = rest;
    return parseExpression(dice);
  }
  chance = parseInteger(scan::takeWhile(rest, scan::isDigit)).value_or(0);
  const int sides = scan::take(rest, "%") ? 100
                    : scan::takeAny(rest, {" in ", "-in-"})
                        ? parseInteger(scan::takeWhile(rest, scan::isDigit)).value_or(0)
                        : 0;
  if (chance < 1 || chance > sides || sides > limits::sides) return std::nullopt;
  scan::take(rest, " chance");
  scan::takeAny(rest, {" of ", ": ", " "});
  text = rest;
  return d(1, sides);
}

}  // namespace tenfoot::written
