#include "tables/own/nouns.h"

#include <array>

#include "support/scan.h"
#include "support/text.h"

namespace tenfoot {
namespace {

using namespace scan;

// Singular and plural endings, of which the first to match is taken.
constexpr auto endings = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"human", "humans"}, {"shaman", "shamans"}, {"man", "men"},    {"olf", "olves"},   {"elf", "elves"},
     {"arf", "arves"},    {"thief", "thieves"},  {"mouse", "mice"}, {"louse", "lice"},  {"child", "children"},
     {"folk", "folk"},    {"dead", "dead"},      {"fish", "fish"},  {"sheep", "sheep"}, {"fungus", "fungi"},
     {"ss", "sses"},      {"us", "uses"},        {"ch", "ches"},    {"sh", "shes"},     {"x", "xes"},
     {"ey", "eys"},       {"ay", "ays"},         {"oy", "oys"},     {"y", "ies"},       {"", "s"}});

// Where the noun that the phrase is about ends.
std::size_t headEnd(std::string_view words) {
  std::string_view rest = words;
  std::size_t end = 0;
  while (isLetter(letterAt(rest))) {
    const std::string word =
        lowered(takeWhile(rest, [](char letter) { return isLetter(letter) || letter == '-' || letter == '\''; }));
    const bool describes =
        isOneOf(word, {"of", "in", "on", "with", "and", "or", "who", "that", "from", "at", "led", "under"}) ||
        (word.ends_with("ing") && !word.ends_with("ling") && !isOneOf(word, {"king", "thing", "wing"}));
    if (describes && end > 0) break;
    end = words.size() - rest.size();
    const bool plural = word.ends_with('s') && !word.ends_with("ss") && !word.ends_with("us") && !word.ends_with("'s");
    if (plural || !takeSpaces(rest)) break;
  }
  return end;
}

bool endsWithAny(std::string_view word, std::string_view tails) {
  return std::ranges::any_of(split(tails, ' '), [&](std::string_view tail) { return word.ends_with(tail); });
}

std::string inflected(std::string_view words, bool toPlural) {
  const std::size_t end = headEnd(words);
  const std::string head = lowered(words.substr(0, end));
  if (endsWithAny(head, "cyclops ceratops mantis ibis species drow deer")) return std::string(words);
  if (!toPlural && head.ends_with("ies")) {
    if (endsWithAny(head, "brownies zombies ixies kelpies selkies genies faeries valkyries bogies beasties"))
      return phrase("{}{}", words.substr(0, end - 1), words.substr(end));
    // Any other could have ended in -y or in -ie, so the writer's word stands.
    if (!endsWithAny(head, "ries ties lies harpies mummies ponies spies rubies bodies enemies ladies puppies babies"))
      return std::string(words);
  }
  for (const auto& [one, many] : endings) {
    const bool isPlural = head.ends_with(many) && (one.empty() || many.size() > one.size() || !head.ends_with(one));
    if (end == 0 || (!isPlural && !head.ends_with(one))) continue;
    if (isPlural == toPlural) break;
    const std::string_view from = isPlural ? many : one;
    const std::string_view to = isPlural ? one : many;
    // What the two endings share is kept as it was written, capitals and all.
    const std::size_t shared = std::ranges::mismatch(from, to).in1 - from.begin();
    return phrase("{}{}{}", words.substr(0, end - from.size() + shared), to.substr(shared), words.substr(end));
  }
  return std::string(words);
}

}  // namespace

std::string singularOf(std::string_view words) { return inflected(words, false); }
std::string pluralOf(std::string_view words) { return inflected(words, true); }

}  // namespace tenfoot
