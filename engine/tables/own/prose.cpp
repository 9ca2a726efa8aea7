#include "tables/own/prose.h"

#include "dice/expression.h"
#include "support/scan.h"
#include "support/text.h"
#include "tables/markup.h"

namespace tenfoot {
namespace {

using namespace scan;

// As much of a sentence as can bear on a word in it.
constexpr std::size_t nearby = 80;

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

// "twice", "three times", "1d4 times": how many, or empty. The text is in lower case.
std::string takeTimes(std::string_view& text) {
  constexpr std::array<std::string_view, 6> numbers{"one", "two", "three", "four", "five", "six"};
  std::string_view rest = text;
  takeAny(rest, {"again ", "an additional "});
  std::string times = take(rest, "once") ? "1" : take(rest, "twice") ? "2" : take(rest, "thrice") ? "3" : "";
  if (times.empty()) {
    const std::string_view word = stripped(rest.substr(0, rest.find(' ')), "{}");
    const auto spelt = std::ranges::find(numbers, word);
    rest.remove_prefix(std::min(rest.find(' '), rest.size()));
    take(rest, " more");
    if ((spelt == numbers.end() && !isDice(word)) || !takeAny(rest, {" times", " time"})) return "";
    times = spelt == numbers.end() ? std::string(word) : std::to_string(spelt - numbers.begin() + 1);
  }
  takeAny(rest, {" more", " again"});
  text = rest;
  return times;
}

std::string repeated(std::string_view times, std::string_view table) {
  return times.empty() || times == "1" ? std::string(table) : phrase("{} x {}", times, table);
}

// After "roll ": "twice on the Undead table", or "on Undead twice". Gives the reference, and how much text it takes.
std::optional<std::pair<std::string, std::size_t>> rollAtStart(std::string_view text, const TableNamer& namer) {
  const std::string lower = lowered(text.substr(0, 2 * nearby));
  std::string_view rest = lower;
  std::string times = takeTimes(rest);
  takeSpaces(rest);
  if (!take(rest, "on ")) return std::nullopt;
  const auto found = tableAtStart(text.substr(lower.size() - rest.size()), namer);
  if (!found || found->second > rest.size()) return std::nullopt;
  rest.remove_prefix(found->second);
  if (std::string_view after = rest; times.empty() && takeSpaces(after)) {
    times = takeTimes(after);
    if (!times.empty()) rest = after;
  }
  return std::pair(repeated(times, found->first), lower.size() - rest.size());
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
        !trimmed(before).ends_with('+') && isAmount(before, lowered(rest.substr(0, nearby))) && isDice(dice);
    marked += amount ? phrase("{{{}}}", dice) : std::string(written);
    at += written.size();
  }
  return marked;
}

std::string withReferences(std::string_view text, const TableNamer& namer) {
  const std::string lower = lowered(text);
  if (!lower.contains('[') && !lower.contains("roll ")) return std::string(text);
  std::string linked;
  for (std::size_t at = 0; at < text.size();) {
    std::string_view rest = std::string_view(lower).substr(at);
    std::optional<std::pair<std::string, std::size_t>> found;
    if (rest.starts_with('[')) {
      const std::size_t end = rest.find_first_of("[]", 1);
      const auto [table, times] = referenceIn(letterAt(rest, end) == ']' ? text.substr(at + 1, end - 1) : "");
      if (const auto name = table.empty() ? std::nullopt : namer(table, Mention::InBrackets))
        found = {repeated(times, *name), end + 1};
    } else if ((at == 0 || !isLetter(text[at - 1])) && take(rest, "roll ")) {
      found = rollAtStart(text.substr(text.size() - rest.size()), namer);
      if (found) found->second += text.size() - rest.size() - at;
    }
    linked += found ? phrase("[{}]", found->first) : std::string(1, text[at]);
    at += found ? found->second : 1;
  }
  const std::string_view bare = stripped(linked, ". ");
  return soleReference(bare) ? std::string(bare) : linked;
}

std::string timesRolledAgain(std::string_view text, std::string_view table) {
  const std::string lower = lowered(text.substr(0, nearby + 1));
  std::string_view rest = lower;
  if (lower.size() > nearby || !takeAny(rest, {"roll ", "reroll ", "re-roll "})) return "";
  take(rest, "on this table ");
  const std::string times = takeTimes(rest);
  const bool isElsewhere = rest.contains(" on ") && !rest.contains(" on this") && !rest.contains(lowered(table));
  const bool isChoice = std::ranges::any_of(std::array{"take", "keep", "choose", "pick", "high", "low", "wors", "be"},
                                            [&](const char* word) { return rest.contains(phrase(" {}", word)); });
  return isElsewhere || isChoice ? "" : times;
}

}  // namespace tenfoot
