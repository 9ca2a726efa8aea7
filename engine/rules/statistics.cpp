#include "rules/statistics.h"

#include <algorithm>
#include <numeric>

namespace tenfoot {
namespace {

constexpr int fearless = 12;
constexpr std::size_t strength = 0;
constexpr std::size_t constitution = 2;
constexpr std::size_t intelligence = 3;

int doubledMean(const Expression& dice) { return dice.least() + dice.most(); }
int roundedRatio(long long top, long long bottom) { return static_cast<int>((2 * top + bottom) / (2 * bottom)); }

std::vector<Save> savesFrom(const Ladder& table, int key) {
  std::vector<Save> saves;
  for (const int figure : table[key]) saves.push_back({table.columns[saves.size() + 1], figure});
  return saves;
}

std::vector<Save> abilitiesOf(const Creature& creature, Rules rules, int grade) {
  std::vector<Save> abilities = savesFrom(ladder(rules, "abilities"_tag), static_cast<int>(creature.build));
  const int growth = ladder(rules, "growth"_tag)[grade][0];
  Save& best = *std::ranges::max_element(abilities, {}, &Save::figure);
  best.figure += growth;
  if (&best != &abilities[constitution]) abilities[constitution].figure += growth;
  abilities[strength].figure += ladder(rules, "size"_tag)[static_cast<int>(creature.size)][0];
  if (creature.mind != Mind::Thinking) abilities[intelligence].figure = creature.mind == Mind::Beast ? -3 : -4;
  return abilities;
}

Expression oldSchoolHitDice(const HitDice& hitDice) {
  Expression dice = hitDice.half || hitDice.dice == 0 ? d(1, 4) : d(hitDice.dice, 8);
  dice.modifier = hitDice.plus;
  return dice;
}

// The first routine, and then each that may be used in its place.
std::vector<std::span<Attack>> routinesOf(std::vector<Attack>& attacks) {
  std::vector<std::span<Attack>> routines;
  for (auto first = attacks.begin(); first != attacks.end();) {
    const auto end = std::ranges::find(first + 1, attacks.end(), true, &Attack::instead);
    routines.emplace_back(first, end);
    first = end;
  }
  return routines;
}

// As near to the mean as dice of that shape, or smaller, come. About a third of it is a flat bonus.
Expression diceAveraging(int doubled, int sides) {
  while (sides > 4 && sides + 1 > doubled) sides -= 2;
  if (doubled < 4) return d(1, 2);
  Expression dice = d(std::max(1, roundedRatio(2LL * doubled, 3LL * (sides + 1))), sides);
  dice.modifier = std::max(0, doubled - doubledMean(dice)) / 2;
  return dice;
}

void shareDamage(std::span<Attack> routine, int perRound) {
  long long doubledTotal = 0;
  for (const Attack& attack : routine) {
    if (attack.damage) doubledTotal += static_cast<long long>(attack.count) * std::max(1, doubledMean(*attack.damage));
  }
  for (Attack& attack : routine) {
    if (!attack.damage || doubledTotal <= 0) continue;
    const int share = roundedRatio(2LL * perRound * std::max(1, doubledMean(*attack.damage)), doubledTotal);
    attack.damage = diceAveraging(share, std::clamp<int>(attack.damage->sides, 4, 12));
  }
}

void fillBx(Statistics& stats, const Creature& creature) {
  constexpr int lastRow = 21;
  constexpr int xpForEachDieBeyond = 250;
  const HitDice& hitDice = creature.hitDice;
  stats.attackBonus = ladder(Rules::Bx, "attack"_tag)[hitDice.roundedUp()][0];
  stats.saves = savesFrom(ladder(Rules::Bx, "saves"_tag), hitDice.rank());
  const std::span<const int> xp = ladder(Rules::Bx, "xp"_tag)[hitDice.rank()];
  const int beyond = std::max(0, hitDice.dice - lastRow) * xpForEachDieBeyond;
  stats.xp = xp[0] + beyond + creature.specials * (xp[1] + beyond);
}

void fillOsric(Statistics& stats, const Creature& creature) {
  constexpr int unarmoured = 9;
  constexpr std::size_t death = 2;
  const HitDice& hitDice = creature.hitDice;
  if (creature.armour == unarmoured && !creature.asWritten) --stats.armour;
  stats.attackBonus = 20 - ladder(Rules::Osric, "thac0"_tag)[hitDice.rank()][0];
  const Ladder& saves = ladder(Rules::Osric, "saves"_tag);
  stats.saves = savesFrom(saves, creature.mind == Mind::Mindless ? (hitDice.roundedUp() + 1) / 2 : hitDice.roundedUp());
  stats.saves[death].figure = saves[hitDice.roundedUp()][death];
  stats.morale = creature.morale >= fearless ? 100 : std::min(100, 50 + 5 * (hitDice.half ? 0 : hitDice.dice));
  const std::span<const int> xp = ladder(Rules::Osric, "xp"_tag)[hitDice.rank() == 0 ? 0 : hitDice.roundedUp()];
  stats.xp = xp[0] + std::max(0, creature.specials - creature.exceptional) * xp[2] + creature.exceptional * xp[3];
  stats.xpPerHitPoint = creature.given.xp ? 0 : xp[1];
  const int worth = creature.given.xp.value_or(stats.xp + xp[1] * doubledMean(stats.hitDice) / 2);
  stats.grade = ladder(Rules::Osric, "level"_tag)[worth][0];
}

void fillShadowdark(Statistics& stats, const Creature& creature) {
  constexpr int moraleDc = 15;
  const std::span<const int> usual = ladder(Rules::Shadowdark, "level"_tag)[stats.grade];
  stats.attackBonus = usual[0];
  stats.dc = usual[2];
  stats.saves = abilitiesOf(creature, Rules::Shadowdark, stats.grade);
  stats.hitDice = d(stats.grade, 8);
  stats.hitDice.modifier = stats.saves[constitution].figure;
  stats.morale = creature.morale >= fearless ? 0 : moraleDc;
  // A breath or a spell that it uses in place of its blows is not repeated.
  const std::span<Attack> routine = routinesOf(stats.attacks).front();
  if (!creature.asWritten && routine.size() == 1) routine[0].count = std::max(routine[0].count, usual[1]);
}

void fillFifth(Statistics& stats, const Creature& creature) {
  const std::span<const int> usual = ladder(Rules::Fifth, "challenge"_tag)[stats.grade];
  stats.dc = usual[0];
  stats.attackBonus = usual[2];
  stats.xp = usual[4];
  stats.saves = abilitiesOf(creature, Rules::Fifth, stats.grade);
  const int sides = ladder(Rules::Fifth, "size"_tag)[static_cast<int>(creature.size)][1];
  const int bonus = stats.saves[constitution].figure;
  stats.hitDice = d(std::max(1, roundedRatio(2LL * usual[1], sides + 1 + 2 * bonus)), sides);
  stats.hitDice.modifier = stats.hitDice.count * bonus;
  if (creature.asWritten) return;
  stats.armour = std::clamp(stats.armour, usual[0] - 2, usual[0] + 2);
  for (const std::span<Attack> routine : routinesOf(stats.attacks)) shareDamage(routine, usual[3]);
}

}  // namespace

int usualGrade(const Creature& creature, Rules rules) {
  if (rules == Rules::Shadowdark) return std::max(1, creature.hitDice.dice);
  if (rules != Rules::Fifth) return 0;
  const std::span<const int> grades = ladder(rules, "challenge-by-hit-dice"_tag)[creature.hitDice.rank()];
  const int grade = creature.challenge.value_or(grades[creature.specials > 0 ? 1 : 0]);
  return creature.asWritten ? grade : std::min(grade, ladder(rules, "challenge"_tag).rows.back().front());
}

Statistics statisticsOf(const Creature& creature, Rules rules, int grade) {
  constexpr int usualSpeed = 120;
  Statistics stats{.rules = rules,
                   .armour = ladder(rules, "armour"_tag)[0][0] - creature.armour,
                   .hitDice = oldSchoolHitDice(creature.hitDice),
                   .attacks = creature.attacks.empty() ? std::vector<Attack>{{1, "blow", d(1, 6)}} : creature.attacks,
                   .speeds = creature.speeds.empty() ? std::vector<Speed>{{"", usualSpeed}} : creature.speeds,
                   .morale = creature.morale,
                   .grade = grade};
  switch (rules) {
    case Rules::Bx: fillBx(stats, creature); break;
    case Rules::Osric: fillOsric(stats, creature); break;
    case Rules::Shadowdark: fillShadowdark(stats, creature); break;
    case Rules::Fifth: fillFifth(stats, creature); break;
  }
  if (const Ladder* speeds = findLadder(rules, "speed"_tag)) {
    for (Speed& speed : stats.speeds) speed.feet = (*speeds)[speed.feet][0];
  }
  const GivenFigures& given = creature.given;
  stats.armour = given.armour.value_or(stats.armour);
  stats.attackBonus = given.attackBonus.value_or(stats.attackBonus);
  stats.morale = given.morale.value_or(stats.morale);
  stats.xp = given.xp.value_or(stats.xp);
  if (!given.saves.empty()) stats.saves = given.saves;
  return stats;
}

void fillHitPoints(Statistics& statistics, const Creature& creature, int count, Random* dice) {
  std::vector<int>& points = statistics.hitPoints;
  const std::vector<int>& given = creature.given.hitPoints;
  const Expression& hitDice = statistics.hitDice;
  while (std::ssize(points) < count) {
    int total = dice == nullptr ? doubledMean(hitDice) / 2 : hitDice.modifier;
    for (int die = 0; dice != nullptr && die < hitDice.count; ++die) total += dice->between(1, hitDice.sides);
    points.push_back(given.empty() ? std::max(1, total) : given[points.size() % given.size()]);
  }
  points.resize(static_cast<std::size_t>(count));
}

int experienceFor(const Statistics& statistics) {
  const std::vector<int>& points = statistics.hitPoints;
  if (points.empty()) return statistics.xp;
  const long long total = std::accumulate(points.begin(), points.end(), 0LL);
  return statistics.xp + roundedRatio(total * statistics.xpPerHitPoint, std::ssize(points));
}

}  // namespace tenfoot
