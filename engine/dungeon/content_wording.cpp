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

std::string secretOf(const Description& /*description*/) { return ""; }
std::string secretOf(const Terrain& /*terrain*/) { return ""; }
std::string secretOf(const Feature& feature) { return wording(feature.secret); }
std::string secretOf(const Special& special) { return wording(special.secret); }
std::string secretOf(const Boxed<Treasure>& treasure) { return wording(*treasure); }

std::string secretOf(const Trap& trap) {
  if (trap.trigger.empty() && trap.effect.empty()) return trap.name;
  return joined({trap.name + '.', wording(trap.trigger), wording(trap.effect)}, " ");
}

std::string secretOf(const Boxed<Monster>& boxed) {
  const Monster& monster = *boxed;
  const Creature& creature = monster.creature;
  return joined({creature.plural.empty() ? "" : headcount(creature, monster.count) + '.',
                 monster.statistics ? statLine(creature, *monster.statistics) : "", wording(creature.trait),
                 wording(monster.notes)},
                " ");
}

}  // namespace

std::string seenWording(const Content& content) {
  const Monster* monster = content.as<Monster>();
  return monster == nullptr || monster->sighting == Sighting::Described ? content.look : sightingWording(*monster);
}

std::string secretWording(const Content& content) {
  return content.rewording ? *content.rewording
                           : std::visit([](const auto& body) { return secretOf(body); }, content.body);
}

std::string thingLabel(const Content& content) {
  return capitalised(content.isLink() ? nameOf(content.half()) : nameOf(content.kind()));
}

std::string headcount(const Creature& creature, int count) {
  return creature.plural.empty() ? creature.name
                                 : phrase("{} {}", withCommas(count), count == 1 ? creature.name : creature.plural);
}

}  // namespace tenfoot
