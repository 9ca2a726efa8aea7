#include "dungeon/key.h"

#include <numeric>

#include "dungeon/wording.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// A pasted row or the referee's own words may lack a full stop, and would run into the next sentence.
std::string asSentence(std::string_view text) {
  text = trimmed(text);
  const std::size_t last = text.find_last_not_of("\"')");
  const bool ended = last == std::string_view::npos || std::string_view(".!?:").contains(text[last]) ||
                     text.ends_with("…") || text.ends_with("”");
  return phrase("{}{}", text, ended ? "" : ".");
}

std::string linkWording(const Dungeon& dungeon, SpaceId id, const Content& half) {
  const bool isClue = half.role == Role::Clue;
  const auto place = otherHalf(dungeon, id, half);
  if (!place && dungeon.header.awaited.clue == id)
    return phrase("It points to a room not yet rolled. ({})", dungeon.header.awaited.seen);
  if (!place) return isClue ? "What it pointed to is gone." : "Its clue is gone.";
  const Space& other = dungeon[half.linked];
  const std::string where =
      spaceReference(other) + (other.floor == dungeon[id].floor ? "" : phrase(" on floor {}", other.floor));
  const std::string seen = asSentence(other.contents[*place].seen);
  return phrase("{} {}.{}", isClue ? "It points to" : "Its clue is in", where,
                seen.empty() ? "" : phrase(" ({})", seen));
}

// Latin, Greek and Cyrillic capitals, which all take two bytes in UTF-8.
unsigned smallLetter(unsigned letter) {
  const auto within = [letter](unsigned first, unsigned last) { return letter >= first && letter <= last; };
  if ((within(0xC0, 0xDE) && letter != 0xD7) || within(0x391, 0x3AB) || within(0x410, 0x42F)) return letter + 0x20;
  if (within(0x400, 0x40F)) return letter + 0x50;
  if (within(0x100, 0x137) || within(0x14A, 0x177)) return letter | 1U;
  if (within(0x139, 0x148) || within(0x179, 0x17E)) return letter + letter % 2;
  return letter;
}

// Phones type a curly apostrophe, which the themes do not use.
std::string caseless(std::string_view text) {
  std::string result = lowered(text);
  for (std::size_t at = 0; at + 1 < result.size(); ++at) {
    const auto lead = static_cast<unsigned char>(result[at]);
    if (lead == 0xE2U && result.compare(at, 3, "’") == 0) result.replace(at, 3, "'");
    if ((lead & 0xE0U) != 0xC0U) continue;
    const unsigned letter = smallLetter((lead & 0x1FU) << 6U | (static_cast<unsigned char>(result[at + 1]) & 0x3FU));
    result[at] = static_cast<char>(0xC0U | letter >> 6U);
    result[at + 1] = static_cast<char>(0x80U | (letter & 0x3FU));
  }
  return result;
}

std::string sentenceWith(std::string_view text, const std::string& word) {
  for (std::string_view line : split(text, '\n')) {
    while (!line.empty()) {
      const std::string_view sentence = line.substr(0, std::min(line.find(". "), line.size() - 1) + 1);
      if (caseless(sentence).contains(word)) return std::string(trimmed(sentence));
      line.remove_prefix(sentence.size());
    }
  }
  return "";
}

}  // namespace

std::vector<std::size_t> keyOrder(const Space& space) {
  std::vector<std::size_t> order(space.contents.size());
  for (std::size_t thing = 0; thing < order.size(); ++thing) order[thing] = thing;
  std::ranges::stable_sort(order, {}, [&](std::size_t thing) { return space.contents[thing].kind; });
  return order;
}

std::string thingLabel(const Content& content) {
  return capitalised(content.isLink() ? nameOf(content.role) : nameOf(content.kind));
}

std::optional<std::size_t> otherHalf(const Dungeon& dungeon, SpaceId id, const Content& half) {
  const Space* other = half.isLink() && half.linked != id ? dungeon.find(half.linked) : nullptr;
  for (std::size_t thing = 0; other != nullptr && thing < other->contents.size(); ++thing) {
    if (other->contents[thing].isLink() && other->contents[thing].linked == id) return thing;
  }
  return std::nullopt;
}

std::string hiddenWording(const Dungeon& dungeon, SpaceId id, const Content& content) {
  if (!content.isLink()) return content.hidden;
  return joined({linkWording(dungeon, id, content), content.hidden}, " ");
}

KeyEntry keyEntry(const Dungeon& dungeon, SpaceId id) {
  KeyEntry entry;
  for (const std::size_t thing : keyOrder(dungeon[id])) {
    const Content& content = dungeon[id].contents[thing];
    entry.seen = joined({entry.seen, asSentence(content.seen)}, " ");
    std::string hidden = hiddenWording(dungeon, id, content);
    if (!content.reaction.empty()) hidden = joined({asSentence(hidden), "Reaction " + content.reaction}, "\n");
    if (hidden.empty() && content.kind == ContentKind::Monster) hidden = "No statistics are given.";
    if (!hidden.empty()) entry.hidden.push_back({thingLabel(content), std::move(hidden), thing});
  }
  return entry;
}

std::string wayWording(const Dungeon& dungeon, ExitId exit, SpaceId side) {
  const std::string onward = onwardWording(dungeon, exit, side);
  return phrase("{}, {}{}", lowered(exitWording(dungeon, exit, side)), destinationWording(dungeon, exit, side),
                onward.empty() ? "" : phrase(" ({})", onward));
}

std::string exitsWording(const Dungeon& dungeon, SpaceId id) {
  std::vector<std::string> exits;
  for (const ExitId exit : dungeon.exitsOf(id)) exits.push_back(wayWording(dungeon, exit, id));
  return exits.empty() ? "none" : joined(exits, "; ");
}

Totals totalsOf(const Dungeon& dungeon, std::span<const SpaceId> spaces) {
  // A save may hold any numbers at all.
  constexpr long long mostHitDice = 1'000'000'000;
  Totals totals;
  for (const SpaceId id : spaces) {
    totals.rooms += dungeon[id].isRoom() ? 1 : 0;
    for (const Content& content : dungeon[id].contents) {
      totals.monsters += content.count;
      totals.hitDice += std::min(static_cast<long long>(content.count) * content.hitDice, mostHitDice);
      totals.treasure += content.value;
    }
  }
  return totals;
}

std::string totalsWording(const Totals& totals) {
  // The players' copy has neither, and must not seem to promise that there is none.
  if (totals.monsters == 0 && totals.treasure == 0) return counted(totals.rooms, "room") + '.';
  return phrase("{}; {}, {} HD; {} gp of treasure.", counted(totals.rooms, "room"), counted(totals.monsters, "monster"),
                withCommas(totals.hitDice), withCommas(totals.treasure));
}

KeyQuery::KeyQuery(std::string_view text) {
  for (const std::string_view word : split(text, ' ')) {
    if (!trimmed(word).empty()) words_.push_back(caseless(trimmed(word)));
  }
}

std::optional<std::string> KeyQuery::match(const Dungeon& dungeon, SpaceId id) const {
  const Space& space = dungeon[id];
  if (empty() || !space.isKeyed()) return std::nullopt;
  const KeyEntry entry = keyEntry(dungeon, id);
  std::string text = entry.seen;
  for (const KeyEntry::Line& line : entry.hidden) text += phrase("\n{}: {}", line.label, line.text);
  text += phrase("\n{}\n{} {}\n{}\nExits: {}", space.notes, spaceLabel(space), spaceName(space), spaceSummary(space),
                 exitsWording(dungeon, id));
  const std::string folded = caseless(text);
  if (!std::ranges::all_of(words_, [&](const std::string& word) { return folded.contains(word); })) return std::nullopt;
  return sentenceWith(text, words_.front());
}

}  // namespace tenfoot
