#pragma once

#include <optional>

#include "dice/expression.h"
#include "dice/hit_dice.h"
#include "rules/rule_text.h"

namespace tenfoot {

enum class Alignment : std::uint8_t {
  LawfulGood,
  NeutralGood,
  ChaoticGood,
  LawfulNeutral,
  Neutral,
  ChaoticNeutral,
  LawfulEvil,
  NeutralEvil,
  ChaoticEvil
};
inline Names namesOf(Alignment) {
  static constexpr std::array<std::string_view, 9> names{"lawful good",    "neutral good", "chaotic good",
                                                         "lawful neutral", "neutral",      "chaotic neutral",
                                                         "lawful evil",    "neutral evil", "chaotic evil"};
  return names;
}

enum class Size : std::uint8_t { Medium, Small, Large, Huge };
inline Names namesOf(Size) {
  static constexpr std::array<std::string_view, 4> names{"medium", "small", "large", "huge"};
  return names;
}

enum class Mind : std::uint8_t { Thinking, Beast, Mindless };
inline Names namesOf(Mind) {
  static constexpr std::array<std::string_view, 3> names{"thinking", "beast", "mindless"};
  return names;
}

// What it is best at, for the systems that have ability scores.
enum class Build : std::uint8_t { Plain, Strong, Quick, Tough, Clever, Frail };
inline Names namesOf(Build) {
  static constexpr std::array<std::string_view, 6> names{"plain", "strong", "quick", "tough", "clever", "frail"};
  return names;
}

struct Attack {
  int count = 1;
  std::string name;
  std::optional<Expression> damage;
  // "+ paralysis"
  std::string rider;
  // It begins another routine, to be used in place of those before it.
  bool instead = false;

  bool operator==(const Attack&) const = default;
};

struct Speed {
  // "fly"; empty for walking.
  std::string mode;
  int feet = 0;

  bool operator==(const Speed&) const = default;
};

// A saving throw or, where abilities serve as those, a modifier.
struct Save {
  std::string name;
  int figure = 0;

  bool operator==(const Save&) const = default;
};

// What a referee gave outright, and so holds in every system.
struct GivenFigures {
  // Ascending.
  std::optional<int> armour;
  // Taken in turn, and then again from the first.
  std::vector<int> hitPoints;
  std::optional<int> attackBonus;
  std::string move;
  std::vector<Save> saves;
  std::optional<int> morale;
  std::optional<int> xp;

  bool operator==(const GivenFigures&) const = default;
};

// A sort of monster, in no one system, with enough facts to bring it back whatever has become of the theme.
struct Creature {
  std::string name;
  // Empty where the name holds its own number, as in a pasted "2d4 goblins".
  std::string plural;
  std::string kin;
  HitDice hitDice;
  RuleText trait;
  // Listening does not give it away.
  bool silent = false;

  // The rest mean nothing without this.
  bool hasStatistics = false;
  // The referee's own: no system alters its armour or its attacks.
  bool asWritten = false;
  // Descending, where 9 is unarmoured.
  int armour = 7;
  std::vector<Attack> attacks;
  // In feet a turn. Empty if they are not known.
  std::vector<Speed> speeds;
  // On 2d6.
  int morale = 7;
  Alignment alignment = Alignment::Neutral;
  // How many special abilities it has, and how many of those are exceptional.
  int specials = 0;
  int exceptional = 0;
  Size size = Size::Medium;
  Mind mind = Mind::Thinking;
  Build build = Build::Plain;
  // Its challenge rating in eighths, where that does not follow from its hit dice.
  std::optional<int> challenge;
  GivenFigures given;

  bool operator==(const Creature&) const = default;
};

// A group's figures in one system. They are stored, so that no later change to the system's tables can alter them.
struct Statistics {
  Rules rules = Rules::Bx;
  // Ascending.
  int armour = 10;
  // One for each creature.
  std::vector<int> hitPoints;
  Expression hitDice;
  int attackBonus = 0;
  std::vector<Attack> attacks;
  // In the system's own feet.
  std::vector<Speed> speeds;
  std::vector<Save> saves;
  // B/X and 5e: on 2d6. OSRIC: in percent. Shadowdark: a DC, or 0 if it never checks.
  int morale = 0;
  // For one creature, and in OSRIC for each of its hit points.
  int xp = 0;
  int xpPerHitPoint = 0;
  // OSRIC's monster level, Shadowdark's level, or 5e's challenge rating in eighths.
  int grade = 0;
  // Of a save against its tricks, where the system has them.
  int dc = 0;

  bool operator==(const Statistics&) const = default;
};

}  // namespace tenfoot
