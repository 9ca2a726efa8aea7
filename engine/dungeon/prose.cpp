#include "dungeon/prose.h"

#include "dungeon/wording.h"
#include "support/text.h"

namespace tenfoot {
namespace {

struct Whereabouts {
  SpaceId space = SpaceId::None;
  // Why it is in none.
  std::string_view excuse;
};

Whereabouts whereaboutsOf(const Dungeon& dungeon, const Clause& mention) {
  if (mention.mechanic == Mechanic::Room) {
    const SpaceId id{mention.subject};
    return dungeon.find(id) == nullptr ? Whereabouts{.excuse = "gone"} : Whereabouts{id};
  }
  if (mention.mechanic == Mechanic::Faction) {
    const AreaId id{mention.subject};
    // Newcomers take over an area, and give it their own name.
    if (dungeon.find(id) == nullptr || mentionOf(dungeon, id).words != mention.words) return {.excuse = "gone"};
    const RoleId leader = dungeon[id].leader;
    if (playerOf(dungeon, leader) != nullptr) return {dungeon[leader].space};
    return {dungeon.roomsOf(id).empty() ? SpaceId::None : dungeon.roomsOf(id).front()};
  }
  const RoleId id{mention.subject};
  if (playerOf(dungeon, id) != nullptr) return {dungeon[id].space};
  if (dungeon.find(id) == nullptr) return {.excuse = "gone"};
  const Role& role = dungeon[id];
  return {.excuse = role.waiting               ? "not yet rolled"
                    : role.fate == Fate::Taken ? "taken by the party"
                    : role.fate == Fate::Slain ? "slain"
                                               : "gone"};
}

std::string withinSentence(const std::string& name) { return name.starts_with("The ") ? "the" + name.substr(3) : name; }

}  // namespace

std::string plainly(const Prose& prose) {
  std::string words;
  for (const Run& run : prose) words += run.text;
  return words;
}

void append(Prose& prose, const Prose& more) {
  if (plainly(more).empty()) return;
  if (!prose.empty()) prose.push_back({" "});
  prose.insert(prose.end(), more.begin(), more.end());
}

const Content* playerOf(const Dungeon& dungeon, RoleId id) {
  const Space* room = dungeon.find(id) == nullptr ? nullptr : dungeon.find(dungeon[id].space);
  if (room == nullptr) return nullptr;
  const auto found = std::ranges::find(room->contents, id, &Content::role);
  return found == room->contents.end() ? nullptr : &*found;
}

Clause mentionOf(const Dungeon& dungeon, RoleId id) {
  return {.words = dungeon.find(id) == nullptr ? "" : dungeon[id].name,
          .mechanic = Mechanic::Role,
          .subject = numberOf(id)};
}

Clause mentionOf(const Dungeon& dungeon, AreaId id) {
  return {.words = dungeon.find(id) == nullptr ? "their old enemies" : withinSentence(dungeon[id].name),
          .mechanic = Mechanic::Faction,
          .subject = numberOf(id)};
}

Clause mentionOf(const Dungeon& dungeon, SpaceId id) {
  const std::string name = withinSentence(dungeon[id].name);
  return {.words = name.empty()               ? "one of the rooms"
                   : name.starts_with("the ") ? name
                   : dungeon[id].ownName      ? "the " + name
                                              : phrase("the {}{}", lowered(name.substr(0, 1)), name.substr(1)),
          .mechanic = Mechanic::Room,
          .subject = numberOf(id)};
}

Run placeOf(const Dungeon& dungeon, SpaceId id, SpaceId reader) {
  const Space& space = dungeon[id];
  const bool isNear = dungeon.find(reader) != nullptr ? dungeon[reader].floor == space.floor
                                                      : dungeon.roomsOn(space.floor) == dungeon.roomCount();
  return {spaceReference(space) + (isNear ? "" : phrase(" on floor {}", space.floor)), id};
}

Prose proseOf(const Dungeon& dungeon, const RuleText& text, SpaceId reader) {
  Prose prose;
  std::vector<Clause> placed;
  for (const Clause& clause : text) {
    const bool opens = clause.mechanic != Mechanic::None && endsSentence(plainly(prose));
    prose.push_back({opens ? capitalised(clause.words) : clause.words});
    if (!clause.isMention() || std::ranges::contains(placed, clause)) continue;
    placed.push_back(clause);
    const auto [space, excuse] = whereaboutsOf(dungeon, clause);
    if (!excuse.empty()) {
      prose.push_back({phrase(" ({})", excuse)});
    } else if (space != reader && clause.mechanic == Mechanic::Faction) {
      prose.back().link = space;
    } else if (space != reader) {
      prose.insert(prose.end(), {{" ("}, placeOf(dungeon, space, reader), {")"}});
    }
  }
  return prose;
}

RuleText relinked(std::string_view words, const RuleText& old) {
  RuleText text;
  for (words = trimmed(words); !words.empty();) {
    std::size_t first = words.size();
    const Clause* mention = nullptr;
    for (const Clause& clause : old) {
      if (!clause.isMention() || clause.words.empty()) continue;
      std::size_t at = words.find(clause.words);
      // Only the start of a sentence gets its capital back.
      if (const std::size_t opening = words.find(capitalised(clause.words));
          opening < at && endsSentence(opening == 0 && !text.empty() ? "-" : words.substr(0, opening)))
        at = opening;
      if (at >= first) continue;
      first = at;
      mention = &clause;
    }
    extend(text, plainText(std::string(words.substr(0, first))));
    if (mention == nullptr) break;
    text.push_back(*mention);
    words.remove_prefix(first + mention->words.size());
  }
  return text;
}

}  // namespace tenfoot
