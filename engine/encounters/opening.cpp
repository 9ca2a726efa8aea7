// How an encounter begins, and who goes first.
#include "encounters/encounter.h"
#include "geometry/polygon.h"
#include "play/party.h"
#include "rules/stat_line.h"
#include "stocking/draw.h"

namespace tenfoot {
namespace {

// Shadowdark's distances, in feet.
constexpr int closeFeet = 5;
constexpr int nearFeet = 30;
constexpr int farFeet = 60;

bool goesBySides(Rules rules) { return rules <= Rules::Osric; }

int rollSurprise(Work& work, Tag table) {
  const int face = work.total(table);
  return face <= 2 ? face : 0;
}

int rollDistance(Work& work, const Fight& fight) {
  const Rules rules = work.dungeon.rules();
  const auto roll = [&](Expression dice) { return work.dice.cast(work.table("party.distance"_tag), dice).total(); };
  if (rules == Rules::Shadowdark) {
    const int face = roll(d(1, 6));
    return face == 1 ? closeFeet : face <= 4 ? nearFeet : farFeet;
  }
  const bool isSurprise = fight.partySurprise + fight.foesSurprise > 0;
  const int rolled = 10 * roll(rules != Rules::Osric ? d(2, 6)
                               : isSurprise          ? d(1, 3)
                                                     : Expression{.sides = 4, .modifier = 4});
  const Space& space = work.dungeon[fight.space];
  const Box bounds = boundsOf(space.outline);
  const int across = std::max(10, floorTo(std::max(bounds.width(), bounds.height()) / foot, 10));
  if (!space.isRoom() || rolled <= across) return rolled;
  work.dice.ruleOnLatest(phrase("The room is only {} ft across.", across));
  return across;
}

// The quickest of them, where the system has ability scores.
int dexterityOf(const Dungeon& dungeon) {
  std::optional<int> best;
  for (const Content* group : foesOf(dungeon)) {
    const std::optional<Statistics>& statistics = group->as<Monster>()->statistics;
    if (statistics && areAbilities(statistics->saves))
      best = std::max(best.value_or(statistics->saves[1].figure), statistics->saves[1].figure);
  }
  return best.value_or(0);
}

void rollInitiative(Work& work, Fight& fight) {
  const bool bySides = goesBySides(work.dungeon.rules());
  fight.partyInitiative = bySides ? work.total("party.initiative"_tag) : 0;
  const Expression dice = bySides ? d(1, 6) : Expression{.sides = 20, .modifier = dexterityOf(work.dungeon)};
  fight.foesInitiative = work.dice.cast(work.table("party.foes-initiative"_tag), dice).total();
}

std::string initiativeWording(const Fight& fight) {
  if (fight.partyInitiative == 0) return phrase("The monsters act on {}.", fight.foesInitiative);
  const int lead = fight.partyInitiative - fight.foesInitiative;
  return phrase("{} ({} to {}).",
                lead > 0   ? "The party first"
                : lead < 0 ? "The monsters first"
                           : "Both at once",
                std::max(fight.partyInitiative, fight.foesInitiative),
                std::min(fight.partyInitiative, fight.foesInitiative));
}

std::string surpriseWording(const Fight& fight, Rules rules) {
  if (rules == Rules::Shadowdark) return "Whoever is undetected takes a free turn, with advantage.";
  if (rules == Rules::Fifth) return "Whoever is unaware has disadvantage on initiative.";
  const bool bySegments = rules == Rules::Osric;
  const int lost = bySegments ? fight.partySurprise - fight.foesSurprise
                              : std::min(1, fight.partySurprise) - std::min(1, fight.foesSurprise);
  if (lost == 0) return fight.partySurprise > 0 ? "Both sides, so neither gains." : "Neither side.";
  return phrase("The {} {}.", lost > 0 ? "party loses" : "monsters lose",
                counted(std::abs(lost), bySegments ? "segment" : "round"));
}

std::string reactionWording(const Dungeon& dungeon) {
  for (const Content* group : foesOf(dungeon)) {
    if (!group->as<Monster>()->reaction.empty()) return group->as<Monster>()->reaction;
    if (group->as<Monster>()->atPeace) return "They have come to terms with the party.";
  }
  const auto isMindless = [](const Content* group) { return group->as<Monster>()->creature.mind == Mind::Mindless; };
  return std::ranges::all_of(foesOf(dungeon), isMindless) ? "Mindless: there is no reasoning with it."
                                                          : "Indifferent, until given cause; DC 15 to sway.";
}

}  // namespace

std::vector<const Content*> foesOf(const Dungeon& dungeon) {
  const std::optional<Fight>& fight = dungeon.header.party.fight;
  std::vector<const Content*> foes;
  if (!fight || dungeon.find(fight->space) == nullptr) return foes;
  for (const Content& content : dungeon[fight->space].contents) {
    if (content.as<Monster>() != nullptr && std::ranges::contains(fight->foes, content.id)) foes.push_back(&content);
  }
  return foes;
}

void rollReaction(Work& work, SpaceId id, Monster& monster, int modifier) {
  constexpr int percentEachPoint = 5;
  const Rules rules = work.dungeon.ownTables().inSlot("reactions") != nullptr ? Rules::Bx : work.dungeon.rules();
  work.dice.concern(id);
  const Row& row = rules == Rules::Osric        ? work.roll("party.reaction.osric"_tag, percentEachPoint * modifier)
                   : rules == Rules::Shadowdark ? work.roll("party.reaction.shadowdark"_tag, modifier)
                                                : work.roll("reactions"_tag, modifier);
  const int total = work.dice.last().total();
  const Dice::Mark roll = work.dice.mark() - 1;
  const Drawn reaction(work, row, work.dungeon[id].level);
  work.dungeon.log[roll].variant = reaction.variant();
  monster.reaction = phrase("({}) {}", total, reaction.text());
}

void beginEncounter(Work& work, SpaceId id, std::size_t thing) {
  Dungeon& dungeon = work.dungeon;
  std::vector<Content>& contents = dungeon.edit(id).contents;
  Fight& fight = dungeon.header.party.fight.emplace(Fight{id});
  Monster* speaker = nullptr;
  for (Content& content : contents) {
    Monster* monster = content.as<Monster>();
    const bool isAlly = monster != nullptr && content.isWanderer() == contents[thing].isWanderer() &&
                        isAtDisposal(dungeon, content) && (!monster->disguised || isFound(content));
    if (!isAlly && &content != &contents[thing]) continue;
    fight.foes.push_back(content.id);
    if (monster->creature.mind != Mind::Mindless && (speaker == nullptr || !monster->reaction.empty()))
      speaker = monster;
  }
  work.dice.concern(id);
  const bool haveMet = contents[thing].as<Monster>()->atPeace;
  if (goesBySides(dungeon.rules()) && !haveMet) {
    fight.partySurprise = rollSurprise(work, "party.surprised"_tag);
    fight.foesSurprise = rollSurprise(work, "party.surprises"_tag);
  }
  fight.distance = rollDistance(work, fight);
  if (!haveMet && speaker != nullptr && speaker->reaction.empty() && dungeon.rules() != Rules::Fifth)
    rollReaction(work, id, *speaker, 0);
  rollInitiative(work, fight);
}

std::string nextRound(Work& work) {
  Fight& fight = *work.dungeon.header.party.fight;
  fight.round = std::min(fight.round + 1, limits::turns);
  if (goesBySides(work.dungeon.rules())) rollInitiative(work, fight);
  return phrase("Round {}. {}", fight.round, initiativeWording(fight));
}

std::vector<std::pair<std::string, std::string>> openingWording(const Dungeon& dungeon) {
  const Fight fight = dungeon.header.party.fight.value_or(Fight());
  const std::string distance = dungeon.rules() != Rules::Shadowdark ? phrase("{} ft.", fight.distance)
                               : fight.distance <= closeFeet        ? "Close."
                               : fight.distance <= nearFeet         ? "Near."
                                                                    : "Far.";
  return {{"Surprise", surpriseWording(fight, dungeon.rules())},
          {"Distance", distance},
          {"Reaction", reactionWording(dungeon)},
          {phrase("Round {}", fight.round), initiativeWording(fight)}};
}

}  // namespace tenfoot
