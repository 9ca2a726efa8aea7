// What is rolled and ticked off during a fight.
#include "encounters/encounter.h"
#include "rules/stat_line.h"
#include "support/text.h"

namespace tenfoot {
namespace {

enum Losses : std::uint8_t { NoLosses, FirstDeath, HalfDown };

bool isFearless(const Monster& monster) {
  constexpr int highestOnTwoDice = 12;
  if (!monster.statistics) return false;
  const int morale = monster.statistics->morale;
  switch (monster.statistics->rules) {
    case Rules::Shadowdark: return morale == 0;
    case Rules::Osric: return morale >= 100;
    default: return morale >= highestOnTwoDice;
  }
}

// A leader is listed first.
const Monster* firstToWaver(const Dungeon& dungeon) {
  for (const Content* group : foesOf(dungeon)) {
    const Monster& monster = *group->as<Monster>();
    if (monster.statistics && monster.standing() > 0 && !isFearless(monster)) return &monster;
  }
  return nullptr;
}

Losses lossesOf(const Dungeon& dungeon) {
  const std::vector<const Content*> foes = foesOf(dungeon);
  std::size_t heads = 0;
  std::size_t standing = 0;
  for (const Content* group : foes) {
    heads += group->as<Monster>()->heads();
    standing += group->as<Monster>()->standing();
  }
  if (heads == 1) {
    const Monster& alone = *foes[0]->as<Monster>();
    return 2 * alone.hitPointsLeft(0) <= alone.hitPoints(0) ? HalfDown : NoLosses;
  }
  if (2 * standing <= heads) return HalfDown;
  return standing < heads && dungeon.rules() <= Rules::Osric ? FirstDeath : NoLosses;
}

int rollD20(Work& work, Tag table, int modifier) {
  return work.dice.cast(work.table(table), {.sides = 20, .modifier = modifier}).total();
}

}  // namespace

std::string wound(Work& work, Content& group, std::size_t which, int damage) {
  Monster& monster = *group.as<Monster>();
  const int left = std::clamp(monster.hitPointsLeft(which) - damage, 0, monster.hitPoints(which));
  monster.wounds.resize(monster.heads());
  monster.wounds[which] = monster.hitPoints(which) - left;
  if (std::ranges::max(monster.wounds) == 0) monster.wounds.clear();
  monster.atPeace = monster.atPeace && damage <= 0;
  group.known = Known::Wholly;
  const std::string name = monster.creature.name.empty() ? "The monster" : capitalised(monster.creature.name);
  const std::string who = monster.heads() > 1 ? phrase("{} {}", name, which + 1) : name;
  const std::string due = moraleDue(work.dungeon);
  return joined({left == 0 ? who + " is down." : phrase("{} has {} of {} hp.", who, left, monster.hitPoints(which)),
                 due.empty() ? "" : "Check morale."},
                " ");
}

std::string rollAttack(Work& work, const Monster& monster, std::size_t which) {
  constexpr int mostAtOnce = 12;
  constexpr int unarmoured = 10;
  if (!monster.statistics || which >= monster.statistics->attacks.size()) refuse("it has no such attack");
  const Attack& attack = monster.statistics->attacks[which];
  Statistics target{.rules = monster.statistics->rules};
  std::vector<std::string> blows;
  for (int blow = 0; blow < std::min(attack.count, mostAtOnce); ++blow) {
    target.armour = rollD20(work, "party.attack"_tag, monster.statistics->attackBonus);
    const int face = work.dice.last().faces[0];
    const bool misses = face == 1 || (face != 20 && target.armour < unarmoured);
    std::string words = misses       ? phrase("rolls {}, a miss", face)
                        : face == 20 ? "rolls 20, a sure hit"
                        : target.rules > Rules::Osric
                            ? phrase("{} to hit", target.armour)
                            : phrase("rolls {}, hitting AC {} or worse", face, armourWording(target));
    if (!misses && attack.damage) {
      Expression dice = *attack.damage;
      // Where a 20 is a critical hit, it doubles the dice.
      if (face == 20 && target.rules > Rules::Osric) dice.count = std::min(2 * dice.count, limits::dice);
      const int damage = dice.count == 0 ? dice.least() : work.dice.cast(work.table("party.damage"_tag), dice).total();
      words += phrase(", for {}", std::max(1, damage));
    }
    blows.push_back(joined({words, misses ? "" : attack.rider}, " "));
  }
  return phrase("{}: {}.", capitalised(attack.name), joined(blows, "; "));
}

std::string rollSave(Work& work, const Monster& monster, std::size_t which) {
  if (!monster.statistics || which >= monster.statistics->saves.size()) refuse("it has no such save");
  const std::string name = saveName(monster.statistics->saves, which);
  const int figure = monster.statistics->saves[which].figure;
  if (areAbilities(monster.statistics->saves))
    return phrase("{} check: {}.", name, rollD20(work, "party.save"_tag, figure));
  const int total = rollD20(work, "party.save"_tag, 0);
  return phrase("{}: {} against {}, so it {}.", name, total, figure, total >= figure ? "saves" : "fails");
}

std::string rollMorale(Work& work, const Monster* monster) {
  constexpr std::size_t wisdom = 4;
  if (monster == nullptr) monster = firstToWaver(work.dungeon);
  if (monster != nullptr && !monster->statistics) refuse("it has no morale to check");
  work.dungeon.header.party.fight->lossesChecked = lossesOf(work.dungeon);
  if (monster == nullptr || isFearless(*monster)) return "Morale: they never check it.";
  const Statistics& stats = *monster->statistics;
  const bool isCheck = stats.rules == Rules::Shadowdark;
  const Expression dice =
      isCheck ? Expression{.sides = 20, .modifier = areAbilities(stats.saves) ? stats.saves[wisdom].figure : 0}
      : stats.rules == Rules::Osric ? d(1, 100)
                                    : d(2, 6);
  const int total = work.dice.cast(work.table("party.morale"_tag), dice).total();
  const bool holds = isCheck ? total >= stats.morale : total <= stats.morale;
  return phrase("Morale: {} against {}{}. {}", total, isCheck ? "DC " : "", stats.morale,
                holds ? "They fight on." : "They break, and flee or yield.");
}

std::string moraleDue(const Dungeon& dungeon) {
  const std::optional<Fight>& fight = dungeon.header.party.fight;
  if (!fight || firstToWaver(dungeon) == nullptr || lossesOf(dungeon) <= fight->lossesChecked) return "";
  return lossesOf(dungeon) == FirstDeath ? "The first has fallen" : "Half are lost";
}

}  // namespace tenfoot
