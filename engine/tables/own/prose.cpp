#include "tables/own/prose.h"

#include "dice/expression.h"
#include "support/text.h"
#include "tables/markup.h"
#include "tables/scan.h"

namespace tenfoot {
namespace {

using namespace scan;

// As much of a sentence as can bear on a word in it.
constexpr std::size_t nearby = 80;

bool isWithinLimits(std::string_view dice) {
  try {
    return parseExpression(dice).has_value();
  } catch (const Refusal&) {
    return false;
  }
}

// `before` and `after` are in lower case.
bool isAmount(std::string_view before, std::string_view after) {
  if (!takeSpaces(after) || !isLetter(letterAt(after))) return false;
  const std::string_view noun = takeWhile(after, isLetter);
  if (isOneOf(noun,
              {"and",   "or",     "each",     "per",       "for",          "to",           "on",     "if",      "in",
               "vs",    "plus",   "with",     "at",        "when",         "times",        "round",  "rounds",  "turn",
               "turns", "minute", "minutes",  "hour",      "hours",        "days",         "weeks",  "hit",     "hits",
               "roll",  "rolls",  "table",    "check",     "chance",       "str",          "dex",    "con",     "int",
               "wis",   "cha",    "strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"})) {
    return false;
  }
  std::string_view word = noun;
  for (int words = 0; words < 4 && !word.empty(); ++words) {
    if (isOneOf(word, {"damage", "dmg", "dam", "hp", "hd", "points", "point", "healing"})) return false;
    takeSpaces(after);
    word = takeWhile(after, isLetter);
    if (isOneOf(word, {"for", "that", "which", "with", "deal", "dealing", "do", "doing", "each"})) break;
  }
  before = stripped(before, " ");
  const std::string_view verb = before.substr(before.find_last_of(" (") + 1);
  return !isOneOf(verb, {"roll",  "rolls",   "rolling", "a",    "take",  "takes",  "taking",  "deal",
                         "deals", "dealing", "does",    "lose", "loses", "suffer", "suffers", "heal",
                         "heals", "regain",  "regains", "gain", "gains", "every",  "damage"});
}

// The longest run of words at the start of the text that names a table, and how much of the text it takes.
std::optional<std::pair<std::string, std::size_t>> tableAtStart(std::string_view text, const TableNamer& namer) {
  text = text.substr(0, nearby);
  for (std::size_t end = text.size(); end > 0; --end) {
    if (isInWord(letterAt(text, end)) || std::string_view(" .").contains(text[end - 1])) continue;
    const std::string lower = lowered(text.substr(0, end));
    for (const std::string_view lead : {"", "the ", "table ", "the table "}) {
      for (const std::string_view tail : {"", " table", " sub-table", " subtable", " chart"}) {
        if (!lower.starts_with(lead) || !lower.ends_with(tail) || lead.size() + tail.size() >= end) continue;
        const std::string_view name = stripped(text.substr(lead.size(), end - lead.size() - tail.size()), "[]\"");
        if (auto known = namer(name, Mention::InWords)) return std::pair(std::move(*known), end);
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::string_view takeDice(std::string_view& text) {
  std::string_view rest = text;
  takeWhile(rest, isDigit);
  if (!takeAny(rest, {"d", "D"}) || (!take(rest, "%") && takeWhile(rest, isDigit).empty())) return {};
  for (const bool multiplies : {false, true}) {
    std::string_view more = rest;
    takeSpaces(more);
    if (!(multiplies ? takeAny(more, {"x", "X", "×", "*"}) : takeAny(more, {"+", "-"}))) continue;
    takeSpaces(more);
    if (takeWhile(more, isDigit).empty()) continue;
    while (multiplies && take(more, ",000")) continue;
    if (!isLetter(letterAt(more))) rest = more;
  }
  if (isInWord(letterAt(rest))) return {};
  const std::string_view dice = text.substr(0, text.size() - rest.size());
  text = rest;
  return dice;
}

std::string withAmountsMarked(std::string_view text) {
  std::string marked;
  for (std::size_t at = 0; at < text.size();) {
    std::string_view rest = text.substr(at);
    const bool startsWord = at == 0 || std::string_view(" (|").contains(text[at - 1]);
    const std::string_view written = startsWord ? takeDice(rest) : "";
    if (written.empty()) {
      marked += text[at++];
      continue;
    }
    std::string dice(written);
    std::erase(dice, ',');
    const std::string before = lowered(text.substr(0, at).substr(at - std::min(at, nearby)));
    const bool amount =
        !trimmed(before).ends_with('+') && isAmount(before, lowered(rest.substr(0, nearby))) && isWithinLimits(dice);
    marked += amount ? phrase("{{{}}}", dice) : std::string(written);
    at += written.size();
  }
  return marked;
}

std::string withReferences(std::string_view text, const TableNamer& namer) {
  const std::string lower = lowered(text);
  if (!lower.contains('[') && !lower.contains("roll o")) return std::string(text);
  std::string linked;
  for (std::size_t at = 0; at < text.size();) {
    std::string_view rest = std::string_view(lower).substr(at);
    std::optional<std::pair<std::string, std::size_t>> found;
    if (rest.starts_with('[')) {
      const std::size_t end = rest.find_first_of("[]", 1);
      const auto name = letterAt(rest, end) == ']' && end > 1
                            ? namer(trimmed(text.substr(at + 1, end - 1)), Mention::InBrackets)
                            : std::nullopt;
      if (name) found = {*name, end + 1};
    } else if ((at == 0 || !isLetter(text[at - 1])) && takeAny(rest, {"roll on ", "roll once on "})) {
      found = tableAtStart(text.substr(text.size() - rest.size()), namer);
      if (found) found->second += text.size() - rest.size() - at;
    }
    linked += found ? phrase("[{}]", found->first) : std::string(1, text[at]);
    at += found ? found->second : 1;
  }
  const std::string_view bare = stripped(linked, ". ");
  return soleReference(bare) ? std::string(bare) : linked;
}

}  // namespace tenfoot
