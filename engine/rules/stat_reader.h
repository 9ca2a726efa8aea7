#pragma once

#include "rules/creature.h"

// Statistics as themes and referees write them.
namespace tenfoot {

enum class Stat : std::uint8_t {
  HitDice,
  Armour,
  HitPoints,
  Attacks,
  AttackBonus,
  Move,
  Saves,
  Morale,
  Alignment,
  Experience,
  Challenge
};
inline Names namesOf(Stat) {
  static constexpr std::array<std::string_view, 11> names{
      "hitDice", "ac", "hp", "attacks", "attackBonus", "move", "saves", "morale", "alignment", "xp", "cr"};
  return names;
}

// False, and the creature is as it was, if the text is no such thing. A bare armour class of 9 or less is descending.
bool readStat(Creature& creature, Stat stat, std::string_view text);
// "17" or "17 [+2]". False if the text is no such thing.
bool readThac0(Creature& creature, std::string_view text, Rules rules);
// For a creature of which only that is known, in eighths.
HitDice hitDiceForChallenge(int challenge);
// "hit dice such as 3, 2+1 or 1/2"
std::string_view statExample(Stat stat);

// A whole line of any of the four systems. What is no statistic is kept, as the creature's trait. Empty if the text has
// neither hit dice, a level, a challenge rating nor an armour class.
std::optional<Creature> readStatLine(std::string_view line, Rules rules);

}  // namespace tenfoot
