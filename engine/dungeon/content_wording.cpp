#include "dungeon/content_wording.h"

#include "dungeon/wording.h"
#include "rules/stat_line.h"
#include "support/text.h"

namespace tenfoot {
namespace {

std::string sightingWording(const Monster& monster) {
  const Creature& creature = monster.creature;
  const bool one = monster.count == 1;
  const bool numbered = !creature.plural.empty();
  std::string who = capitalised(!numbered ? creature.name
                                : one     ? withArticle(creature.name)
                                          : phrase("{} {}", inWords(monster.count), creature.plural));
  if (!monster.activity.empty())
    return phrase("{}{} {}.", who, !numbered ? "," : one ? " is" : " are", monster.activity);
  if (monster.sighting == Sighting::InWater) return who + ", in the water.";
  if (monster.sighting == Sighting::Approaching && numbered)
    return who + (one ? " comes this way." : " come this way.");
  return who;
}

std::string woundsWording(const Monster& monster) {
  std::vector<std::string> hurt;
  for (std::size_t which = 0; which < monster.wounds.size() && which < monster.heads(); ++which) {
    if (monster.wounds[which] > 0)
      hurt.push_back(phrase("{} of {}", monster.hitPointsLeft(which), monster.hitPoints(which)));
  }
  return hurt.empty() ? "" : phrase("Wounded: {} hp left.", listed(hurt));
}

RuleText secretOf(const Description& description) { return description.secret; }
RuleText secretOf(const Terrain& /*terrain*/) { return {}; }
RuleText secretOf(const Feature& feature) { return feature.secret; }
RuleText secretOf(const Special& special) { return special.secret; }
RuleText secretOf(const Boxed<Treasure>& treasure) { return plainText(wording(*treasure)); }
RuleText secretOf(const Trap& trap) { return plainText(trapWording(trap)); }

RuleText secretOf(const Boxed<Monster>& boxed) {
  const Monster& monster = *boxed;
  RuleText text = plainText(monster.statistics ? statLine(monster.creature, *monster.statistics) : "");
  append(text, plainText(woundsWording(monster)));
  if (monster.atPeace) append(text, plainText("Has come to terms with the party."));
  append(text, monster.creature.trait);
  append(text, monster.notes);
  return text;
}

}  // namespace

std::string seenWording(const Content& content) {
  const Monster* monster = content.as<Monster>();
  return monster == nullptr || monster->sighting == Sighting::Described ? content.look : sightingWording(*monster);
}

std::string secretWording(const Content& content) { return wording(secretText(content)); }

RuleText secretText(const Content& content, bool withHeadcount) {
  if (content.rewording) return plainText(*content.rewording);
  const Monster* monster = content.as<Monster>();
  const bool counts = withHeadcount && monster != nullptr && !monster->creature.plural.empty();
  RuleText text = plainText(counts ? headcount(monster->creature, monster->count) + '.' : "");
  append(text, std::visit([](const auto& body) { return secretOf(body); }, content.body));
  if (!text.empty() && text.front().words.starts_with('\n')) text.front().words.erase(0, 1);
  return text;
}

std::string trapWording(const Trap& trap) {
  if (trap.trigger.empty() && trap.effect.empty()) return trap.name;
  return joined({trap.name + '.', wording(trap.trigger), wording(trap.effect)}, " ");
}

std::string thingLabel(const Content& content) {
  return capitalised(content.isLink() ? nameOf(content.half()) : nameOf(content.kind()));
}

std::string headcount(const Creature& creature, int count) {
  return creature.plural.empty() ? creature.name
                                 : phrase("{} {}", withCommas(count), count == 1 ? creature.name : creature.plural);
}

}  // namespace tenfoot
