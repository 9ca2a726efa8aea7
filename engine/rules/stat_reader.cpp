#include "rules/stat_reader.h"

#include <algorithm>

#include "rules/stat_scan.h"
#include "support/limits.h"
#include "support/scan.h"
#include "support/text.h"

namespace tenfoot {
namespace {

using namespace stat_scan;

int takeCount(std::string_view& text) {
  constexpr int mostBlows = 100;
  constexpr std::array<std::string_view, 4> inWords{"one", "two", "three", "four"};
  const std::string word = lowered(text.substr(0, text.find_first_of(" x×")));
  const auto spelt = std::ranges::find(inWords, word) - inWords.begin();
  const int count = spelt < std::ssize(inWords) ? static_cast<int>(spelt) + 1 : parseInteger(word).value_or(0);
  if (count < 1 || count > mostBlows) return 1;
  text = trimmed(text.substr(word.size()));
  for (const std::string_view times : {"× ", "x "}) {
    if (text.starts_with(times)) text.remove_prefix(times.size());
  }
  return count;
}

// "2 claws 1d4", "1 × bite (1d8 + paralysis)", "two bites +5 (1d10+3, DC 12 Con or paralysed)"
Attack readAttack(std::string_view text, GivenFigures& given) {
  Attack attack{.count = takeCount(text)};
  const auto [at, length] = findDice(text);
  attack.damage = parseExpression(text.substr(at, length));
  if (!attack.damage) {
    attack.name = text;
    return attack;
  }
  std::string_view name = scan::stripped(text.substr(0, at), " ([");
  if (const std::size_t sign = name.find_last_of("+-"); sign != nowhere && (sign == 0 || name[sign - 1] == ' ')) {
    if (const auto bonus = parseInteger(name.substr(sign + 1)); bonus && *bonus <= limits::level) {
      given.attackBonus = name[sign] == '-' ? -*bonus : *bonus;
      name = trimmed(name.substr(0, sign));
    }
  }
  attack.name = name;
  const std::string_view rider = scan::stripped(text.substr(at + length), " ,");
  attack.rider = text.substr(0, at).find_first_of("([") == nowhere ? rider : scan::stripped(rider, " )]");
  return attack;
}

bool readAttacks(Creature& creature, std::string_view text) {
  constexpr std::size_t mostAttacks = 20;
  std::vector<Attack> attacks;
  GivenFigures given = creature.given;
  for (bool instead = false; !text.empty();) {
    const auto [end, length] = findOutsideBrackets(text, {", or ", ",", " or ", " and "});
    if (const std::string_view part = trimmed(text.substr(0, end)); !part.empty()) {
      attacks.push_back(readAttack(part, given));
      attacks.back().instead = instead && attacks.size() > 1;
    }
    instead = text.substr(end, length).ends_with("or ");
    text.remove_prefix(end + length);
  }
  if (attacks.empty() || attacks.size() > mostAttacks) return false;
  creature.attacks = std::move(attacks);
  creature.given = std::move(given);
  return true;
}

// "6", "13", "6 [13]", "15 (natural armour)"
bool readArmour(Creature& creature, std::string_view text) {
  constexpr int unarmoured = 9;
  constexpr int greatest = 40;
  const std::vector<int> figures = numbersIn(text);
  if (figures.empty() || std::abs(figures[0]) > greatest) return false;
  const int sum = figures.size() > 1 ? figures[0] + figures[1] : 0;
  const bool both = sum == 19 || sum == 20;
  const std::string way = lowered(text);
  const bool descends = both || way.contains("desc") || (figures[0] <= unarmoured && !way.contains("asc"));
  const int figure = both ? std::min(figures[0], figures[1]) : figures[0];
  creature.armour = descends ? figure : 19 - figure;
  creature.given.armour = descends || !creature.asWritten ? std::nullopt : std::optional(figure);
  return true;
}

// "3+1**", "3+1* (14hp)", "3d8+1"
bool readHitDice(Creature& creature, std::string_view text) {
  constexpr int mostSpecials = 10;
  const std::string_view written = beforeBracket(text);
  auto hitDice = parseHitDice(written);
  if (const auto dice = hitDice ? std::nullopt : parseExpression(written); dice && dice->count > 0)
    hitDice = parseHitDice(phrase("{}{:+}", dice->count, dice->modifier));
  if (!hitDice) return false;
  creature.hitDice = *hitDice;
  if (const auto stars = std::ranges::count(written, '*'); stars > 0 || creature.asWritten)
    creature.specials = static_cast<int>(std::min<std::ptrdiff_t>(stars, mostSpecials));
  if (const std::string_view rest = text.substr(written.size()); lowered(rest).contains("hp"))
    readStat(creature, Stat::HitPoints, scan::stripped(rest, " ()[]"));
  return true;
}

// A theme's are in feet a turn: "90, fly 180". A referee's stand as they were typed.
bool readMove(Creature& creature, std::string_view text) {
  std::vector<Speed> speeds;
  for (const std::string_view part : split(text, ',')) {
    const std::string_view words = trimmed(part);
    const std::size_t figure = words.rfind(' ') + 1;
    const int feet = parseInteger(words.substr(figure)).value_or(-1);
    if (feet < 0 || feet > limits::spaceSize) {
      creature.given.move = text;
      return true;
    }
    speeds.push_back({std::string(trimmed(words.substr(0, figure))), feet});
  }
  creature.speeds = std::move(speeds);
  creature.given.move.clear();
  return true;
}

// "D12 W13 P14 B15 S16 (3)", "Str +3, Dex +1, Con +2, Int -2, Wis +0, Cha -2"
bool readSaves(Creature& creature, std::string_view text) {
  std::vector<Save> saves;
  for (text = beforeBracket(text); !text.empty();) {
    const std::size_t start = text.find_first_of("+-0123456789");
    if (start == nowhere) return false;
    const std::size_t end = std::min(text.find_first_not_of(digits, start + 1), text.size());
    const std::vector<int> figure = numbersIn(text.substr(start, end - start));
    const std::string_view name = scan::stripped(text.substr(0, start), " ,:");
    if (name.empty() || figure.empty()) return false;
    saves.push_back({std::string(name), figure[0]});
    text = scan::stripped(text.substr(end), " ,");
  }
  if (saves.size() != 5 && saves.size() != 6) return false;
  creature.given.saves = std::move(saves);
  return true;
}

bool readMorale(Creature& creature, std::string_view text) {
  constexpr int fearless = 12;
  const std::vector<int> figures = lowered(text) == "fearless" ? std::vector{fearless} : numbersIn(text);
  if (figures.empty() || figures[0] < 2 || figures[0] > 100) return false;
  creature.given.morale = figures[0] > fearless ? std::optional(figures[0]) : std::nullopt;
  if (figures[0] <= fearless) creature.morale = figures[0];
  return true;
}

bool readAlignment(Creature& creature, std::string_view text) {
  constexpr std::array<std::string_view, 9> spellings{
      "lg", "ng,good", "cg", "ln,l,law,lawful", "n,tn,neutrality,true neutral,unaligned,any", "cn,c,chaos,chaotic",
      "le", "ne,evil", "ce"};
  const std::string written = lowered(text);
  for (std::size_t which = 0; which < spellings.size(); ++which) {
    if (written != namesOf(Alignment{})[which] && !std::ranges::contains(split(spellings[which], ','), written))
      continue;
    creature.alignment = static_cast<Alignment>(which);
    return true;
  }
  return false;
}

// "1/4", "2 (450 XP)"
bool readChallenge(Creature& creature, std::string_view text) {
  constexpr int highest = 30;
  const std::vector<int> figures = numbersIn(beforeBracket(text));
  const bool isPart = figures.size() == 2 && figures[0] == 1 && (figures[1] == 2 || figures[1] == 4 || figures[1] == 8);
  if (!isPart && (figures.size() != 1 || figures[0] < 0 || figures[0] > highest)) return false;
  creature.challenge = isPart ? 8 / figures[1] : 8 * figures[0];
  readStat(creature, Stat::Experience, text.substr(beforeBracket(text).size()));
  return true;
}

bool readFigure(std::optional<int>& figure, std::string_view text, int least, int most) {
  const std::vector<int> figures = numbersIn(text);
  if (figures.empty() || figures[0] < least || figures[0] > most) return false;
  figure = figures[0];
  return true;
}

}  // namespace

bool readStat(Creature& creature, Stat stat, std::string_view text) {
  text = trimmed(text);
  switch (stat) {
    case Stat::HitDice: return readHitDice(creature, text);
    case Stat::Armour: return readArmour(creature, text);
    case Stat::HitPoints: {
      const std::vector<int> points = numbersIn(beforeBracket(text));
      if (points.empty() || std::ranges::min(points) < 1 || findDice(beforeBracket(text)).second != 0) return false;
      creature.given.hitPoints = points;
      return true;
    }
    case Stat::Attacks: return readAttacks(creature, text);
    case Stat::AttackBonus: return readFigure(creature.given.attackBonus, text, -limits::level, limits::level);
    case Stat::Move: return !text.empty() && readMove(creature, text);
    case Stat::Saves: return readSaves(creature, text);
    case Stat::Morale: return readMorale(creature, text);
    case Stat::Alignment: return readAlignment(creature, text);
    case Stat::Experience: return readFigure(creature.given.xp, text, 0, greatestFigure);
    default: return readChallenge(creature, text);
  }
}

bool readThac0(Creature& creature, std::string_view text, Rules rules) {
  const std::vector<int> figures = numbersIn(text);
  if (figures.empty() || std::abs(figures.back()) > limits::level) return false;
  creature.given.attackBonus = figures.size() > 1 ? figures[1] : (rules == Rules::Osric ? 20 : 19) - figures[0];
  return true;
}

HitDice hitDiceForChallenge(int challenge) {
  return {challenge < 4 ? 1 : challenge < 8 ? 2 : challenge < 24 ? 3 : challenge / 8 + 3};
}

std::string_view statExample(Stat stat) {
  constexpr std::array<std::string_view, 11> examples{"hit dice such as 3, 2+1 or 1/2",
                                                      "an armour class such as 6, 13 or 6 [13]",
                                                      "hit points such as 14, or 9, 12",
                                                      "attacks such as 2 claws 1d4, bite 1d8",
                                                      "an attack bonus such as +3",
                                                      "a move such as 120, fly 180",
                                                      "five saves such as D12 W13 P14 B15 S16, or six abilities",
                                                      "a morale score such as 8",
                                                      "an alignment such as neutral or CE",
                                                      "XP such as 75",
                                                      "a challenge rating such as 1/4 or 3"};
  return examples[static_cast<std::size_t>(stat)];
}

}  // namespace tenfoot
