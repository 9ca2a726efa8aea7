#include "dungeon/key.h"

#include <numeric>

#include "dungeon/wording.h"
#include "support/sorting.h"
#include "support/text.h"

namespace tenfoot {
namespace {

Prose linkNote(const Dungeon& dungeon, SpaceId id, const Content& half) {
  const bool isClue = half.half() == Half::Clue;
  const auto place = otherHalf(dungeon, id, half);
  if (!place && dungeon.header.awaited.clue == id)
    return {{phrase("It points to a room not yet rolled. ({})", dungeon.header.awaited.look)}};
  if (!place) return {{isClue ? "What it pointed to is gone." : "Its clue is gone."}};
  const std::string seen = stopped(dungeon[half.linked()].contents[*place].look);
  return {{isClue ? "It points to " : "Its clue is in "},
          placeOf(dungeon, half.linked(), id),
          {seen.empty() ? "." : phrase(". ({})", seen)}};
}

Prose signNote(const Dungeon& dungeon, SpaceId id, const Feature& sign) {
  for (const Content& content :
       dungeon.find(sign.linked) == nullptr ? std::span<const Content>() : dungeon[sign.linked].contents) {
    const Monster* monster = content.as<Monster>();
    if (monster == nullptr || monster->creature.name != sign.leftBy) continue;
    const Creature& creature = monster->creature;
    const std::string who =
        creature.plural.empty() ? creature.name : "the " + (monster->count == 1 ? creature.name : creature.plural);
    return {{phrase("From {} in ", who)}, placeOf(dungeon, sign.linked, id), {"."}};
  }
  return {{"What left it is gone."}};
}

Prose lockNote(const Dungeon& dungeon, SpaceId id, ExitId door) {
  if (dungeon.find(door) == nullptr) return {{"Its lock is gone."}};
  const Exit& exit = dungeon[door];
  const bool fromBeyond =
      exit.joinsTwoSpaces() && (exit.to == id || (!dungeon[exit.from].isRoom() && dungeon[exit.to].isRoom()));
  const SpaceId side = fromBeyond ? exit.to : exit.from;
  const std::string opens = phrase("It fits the {}", lowered(exitWording(dungeon, door, side)));
  return side == id ? Prose{{opens + '.'}} : Prose{{opens + " of "}, placeOf(dungeon, side, id), {"."}};
}

// On a page, a note has a heading, the rest of its entry and the page of factions to lean on.
enum class Layout : std::uint8_t { Alone, OnPage };

// A leader's ways are those of the led, whose note follows.
Content withoutSharedTrait(const Space& room, Content leader) {
  RuleText& trait = leader.as<Monster>()->creature.trait;
  const auto hasIt = [&](const Content& other) {
    return other.role == RoleId::None && !other.rewording && other.as<Monster>() != nullptr &&
           other.as<Monster>()->creature.trait == trait;
  };
  if (std::ranges::any_of(room.contents, hasIt)) trait.clear();
  return leader;
}

// What the adventure has to say of a thing, besides what the thing says of itself.
void addRoleNote(RuleText& note, const Dungeon& dungeon, const Role& role, Layout layout) {
  appendLine(note, "Weakness:", role.weakness);
  if (const Area* faction = dungeon.find(role.area);
      faction != nullptr && role.leads() && dungeon.find(faction->leader) == &role) {
    appendLine(note, "Leads", {mentionOf(dungeon, role.area), {"."}});
    if (layout == Layout::Alone) append(note, termsOf(*faction));
  }
  if (const Situation* situation = dungeon.find(role.situation); situation != nullptr && role.billing == Billing::Clue)
    append(note, {{"It is the weakness of "}, mentionOf(dungeon, (*situation)[Billing::Boss]), {"."}});
}

Prose hiddenProse(const Dungeon& dungeon, SpaceId id, const Content& content, Layout layout) {
  Prose prose = content.isLink()             ? linkNote(dungeon, id, content)
                : content.isSignOfMonsters() ? signNote(dungeon, id, *content.as<Feature>())
                                             : Prose();
  const Role* role = dungeon.find(content.role);
  const bool leads = role != nullptr && content.as<Monster>() != nullptr && !content.rewording;
  RuleText secret = plainText(leads && layout == Layout::Alone ? capitalised(role->name) + '.' : "");
  append(secret, leads && layout == Layout::OnPage ? secretText(withoutSharedTrait(dungeon[id], content))
                                                   : secretText(content, layout == Layout::Alone));
  if (role != nullptr) addRoleNote(secret, dungeon, *role, layout);
  append(prose, proseOf(dungeon, secret, id));
  if (role != nullptr && role->billing == Billing::Key) append(prose, lockNote(dungeon, id, role->door));
  if (role != nullptr && role->carried && !hasMonsters(dungeon[id]))
    append(prose, {{"Its bearer is gone, and has left it here."}});
  return prose;
}

std::string_view subjectOf(const Content& content) {
  const Monster* monster = content.as<Monster>();
  if (monster == nullptr || monster->sighting == Sighting::Described) return content.subject;
  return monster->count == 1 || monster->creature.plural.empty() ? monster->creature.name : monster->creature.plural;
}

Prose withBold(const std::string& sentence, std::string_view subject) {
  const std::size_t at = subject.empty() ? std::string::npos : sentence.find(subject);
  if (at == std::string::npos) return {{sentence}};
  return {
      {sentence.substr(0, at)}, {.text = std::string(subject), .strong = true}, {sentence.substr(at + subject.size())}};
}

KeyEntry::Line noteOn(const Dungeon& dungeon, SpaceId id, std::size_t thing) {
  const Content& content = dungeon[id].contents[thing];
  KeyEntry::Line line{thingLabel(dungeon, content), hiddenWording(dungeon, id, content), thing};
  const Monster* monster = content.as<Monster>();
  const bool hasRole = dungeon.find(content.role) != nullptr;
  const bool isNamed = monster != nullptr && !content.rewording && (hasRole || !monster->creature.plural.empty());
  line.prose = hiddenProse(dungeon, id, content, Layout::OnPage);
  if (isNamed) {
    line.heading = capitalised(headcount(monster->creature, monster->count));
  } else if (!content.subject.empty() && content.look.contains(content.subject)) {
    line.heading = capitalised(content.subject);
  }
  const bool isPlain = monster != nullptr ? !hasRole
                                          : content.kind() <= ContentKind::Feature && !content.isLink() &&
                                                (!hasRole || dungeon[content.role].isRoom());
  if (line.heading.empty()) {
    line.heading = line.label;
  } else if (!isPlain) {
    line.aside = lowered(line.label);
  }
  if (monster == nullptr) return line;
  if (!monster->reaction.empty()) {
    line.text = joined({stopped(line.text), "Reaction " + monster->reaction}, "\n");
    append(line.prose, {{"Reaction " + monster->reaction}});
  }
  if (line.text.empty()) line.text = "No statistics are given.";
  if (line.prose.empty()) line.prose = {{"No statistics are given."}};
  return line;
}

KeyEntry::Struck struckNote(const Dungeon& dungeon, SpaceId id, const Gone& gone) {
  const Content& thing = gone.thing;
  std::vector<std::string> parts;
  if (const Monster* monster = thing.as<Monster>()) parts = {headcount(monster->creature, monster->count)};
  if (const Treasure* treasure = thing.as<Treasure>()) {
    for (const Item& item : treasure->items) parts.push_back(wording(item));
  }
  std::string text = joined(parts, "; ");
  if (text.empty()) text = dungeon.orBlank(thing.role).name;
  if (thing.own || text.empty()) text = joined({stopped(seenWording(thing)), secretWording(thing)}, " ");
  const std::string refuge =
      dungeon.find(gone.refuge) == nullptr ? "" : " to " + placeOf(dungeon, gone.refuge, id).text;
  return {capitalised(text), phrase("{}{}, visit {}", nameOf(gone.fate), refuge, gone.visit)};
}

}  // namespace

std::vector<std::size_t> keyOrder(const Space& space) {
  std::vector<std::size_t> order(space.contents.size());
  for (std::size_t thing = 0; thing < order.size(); ++thing) order[thing] = thing;
  sortBy(order, [&](std::size_t thing) { return placeInEntry(space.contents[thing].kind()); });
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
    } else if (dungeon.find(content.role) != nullptr && !dungeon[content.role].isRoom()) {
      parts.push_back(dungeon[content.role].billing == Billing::Key ? "key" : dungeon[content.role].name);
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
  return plainly(hiddenProse(dungeon, id, content, Layout::Alone));
}

std::string thingLabel(const Dungeon& dungeon, const Content& content) {
  const Role* role = dungeon.find(content.role);
  if (role == nullptr || role->isRoom()) {
    const bool isSign =
        content.isSignOfMonsters() || (content.as<Feature>() != nullptr && content.as<Feature>()->recurs);
    return isSign ? "Sign" : thingLabel(content);
  }
  return role->isWanted() ? "Wanted" : role->billing == Billing::Clue ? "Weakness" : capitalised(nameOf(role->billing));
}

RuleText termsOf(const Area& faction) {
  RuleText terms;
  for (const auto& [opening, words] :
       {std::pair("They want to", &faction.aim), std::pair("They offer", &faction.offer)}) {
    if (words->empty()) continue;
    append(terms, plainText(opening));
    append(terms, *words);
    if (!wording(*words).ends_with('.')) extend(terms, plainText("."));
  }
  return terms;
}

KeyEntry keyEntry(const Dungeon& dungeon, SpaceId id) {
  KeyEntry entry;
  const std::vector<Content>& contents = dungeon[id].contents;
  for (const std::size_t thing : keyOrder(dungeon[id])) {
    KeyEntry::Line line = noteOn(dungeon, id, thing);
    append(entry.opening,
           withBold(stopped(seenWording(contents[thing])), line.text.empty() ? "" : subjectOf(contents[thing])));
    if (!line.text.empty()) entry.hidden.push_back(std::move(line));
  }
  entry.seen = plainly(entry.opening);
  for (const Gone& gone : dungeon[id].gone) {
    if (gone.thing.own || gone.visit == dungeon[id].gone.back().visit)
      entry.struck.push_back(struckNote(dungeon, id, gone));
  }
  // What can hurt comes first. What is read aloud keeps a trap's clue among the rest.
  std::ranges::stable_partition(entry.hidden, [&](const KeyEntry::Line& line) {
    return contents[line.thing].kind() == ContentKind::Monster || contents[line.thing].kind() == ContentKind::Trap;
  });
  return entry;
}

std::span<const Event> recentHistory(const std::vector<Event>& history) {
  constexpr int mostVisits = 3;
  auto first = history.end();
  for (int visits = 0; visits < mostVisits && first != history.begin(); ++visits)
    first = std::ranges::find(history, std::prev(first)->visit, &Event::visit);
  return {first, history.end()};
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
