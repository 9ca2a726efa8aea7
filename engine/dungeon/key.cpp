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
  const bool isClue = half.half() == Half::Clue;
  const auto place = otherHalf(dungeon, id, half);
  if (!place && dungeon.header.awaited.clue == id)
    return phrase("It points to a room not yet rolled. ({})", dungeon.header.awaited.look);
  if (!place) return isClue ? "What it pointed to is gone." : "Its clue is gone.";
  const Space& other = dungeon[half.linked()];
  const std::string where =
      spaceReference(other) + (other.floor == dungeon[id].floor ? "" : phrase(" on floor {}", other.floor));
  const std::string seen = asSentence(other.contents[*place].look);
  return phrase("{} {}.{}", isClue ? "It points to" : "Its clue is in", where,
                seen.empty() ? "" : phrase(" ({})", seen));
}

}  // namespace

std::vector<std::size_t> keyOrder(const Space& space) {
  std::vector<std::size_t> order(space.contents.size());
  for (std::size_t thing = 0; thing < order.size(); ++thing) order[thing] = thing;
  std::ranges::stable_sort(order, {}, [&](std::size_t thing) { return space.contents[thing].kind(); });
  return order;
}

std::string gistOf(const Dungeon& dungeon, SpaceId id) {
  const Space& space = dungeon[id];
  const bool hasWorth = std::ranges::any_of(space.contents, &Content::value);
  std::vector<std::string> parts;
  for (const std::size_t thing : keyOrder(space)) {
    const Content& content = space.contents[thing];
    const Monster* monster = content.as<Monster>();
    if (monster != nullptr && !monster->creature.name.empty()) {
      parts.push_back(headcount(monster->creature, monster->count));
    } else if (monster != nullptr) {
      parts.push_back(content.look.empty() ? secretWording(content) : content.look);
    } else if (content.value() > 0) {
      parts.push_back(withCommas(content.value()) + " gp");
    } else if (content.kind() == ContentKind::Treasure ? !hasWorth
                                                       : content.kind() > ContentKind::Monster || content.isLink()) {
      parts.push_back(lowered(thingLabel(content)));
    }
  }
  if (!space.notes.empty()) parts.emplace_back("notes");
  return parts.empty() ? keyEntry(dungeon, id).seen : capitalised(joined(parts, " · "));
}

std::optional<std::size_t> otherHalf(const Dungeon& dungeon, SpaceId id, const Content& half) {
  const Space* other = half.isLink() && half.linked() != id ? dungeon.find(half.linked()) : nullptr;
  for (std::size_t thing = 0; other != nullptr && thing < other->contents.size(); ++thing) {
    if (other->contents[thing].isLink() && other->contents[thing].linked() == id) return thing;
  }
  return std::nullopt;
}

std::string hiddenWording(const Dungeon& dungeon, SpaceId id, const Content& content) {
  return joined({content.isLink() ? linkWording(dungeon, id, content) : "", secretWording(content)}, " ");
}

KeyEntry keyEntry(const Dungeon& dungeon, SpaceId id) {
  KeyEntry entry;
  for (const std::size_t thing : keyOrder(dungeon[id])) {
    const Content& content = dungeon[id].contents[thing];
    entry.seen = joined({entry.seen, asSentence(seenWording(content))}, " ");
    std::string hidden = hiddenWording(dungeon, id, content);
    if (const Monster* monster = content.as<Monster>()) {
      if (!monster->reaction.empty()) hidden = joined({asSentence(hidden), "Reaction " + monster->reaction}, "\n");
      if (hidden.empty()) hidden = "No statistics are given.";
    }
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
  Totals totals;
  for (const SpaceId id : spaces) {
    totals.rooms += dungeon[id].isRoom() ? 1 : 0;
    for (const Content& content : dungeon[id].contents) {
      totals.treasure += content.value();
      const Monster* monster = content.as<Monster>();
      if (monster == nullptr) continue;
      totals.monsters += monster->count;
      totals.hitDice += static_cast<long long>(monster->count) * monster->creature.hitDice.dice;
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

}  // namespace tenfoot
