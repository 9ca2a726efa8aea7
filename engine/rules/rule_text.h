#pragma once

#include <string>
#include <vector>

#include "rules/rules.h"

// Words that call on the rules: "The bitten {save poison} or take {harm d6} damage."
namespace tenfoot {

// The last three are no rules, but mentions of what an adventure has put in the dungeon.
enum class Mechanic : std::uint8_t { None, Save, Harm, Armour, Drain, Role, Faction, Room };
inline Names namesOf(Mechanic) {
  static constexpr std::array<std::string_view, 8> names{"none",  "save", "harm",    "ac",
                                                         "drain", "role", "faction", "room"};
  return names;
}

struct Clause {
  // As they are read. For a mechanic, that is in the system that it was last put into.
  std::string words;
  Mechanic mechanic = Mechanic::None;
  // What the theme gave, in no system: "poison", "d6", "8".
  std::string given;
  // Of a save, where the system has them.
  int dc = 0;
  // Of a mention: the id of what it names.
  std::uint32_t subject = 0;

  bool operator==(const Clause&) const = default;
  bool isMention() const { return mechanic >= Mechanic::Role; }
};

using RuleText = std::vector<Clause>;

// How dangerous the source of a text is.
struct Threat {
  Rules rules = Rules::Bx;
  int level = 1;
  // 0 for that of a trap on the level.
  int dc = 0;
};

// Nothing in the words is taken for markup.
RuleText plainText(std::string words);
// Braces that hold no mechanic stay as they are.
RuleText readRuleText(std::string_view markup, const Threat& threat);
void applyRules(RuleText& text, const Threat& threat);
// As a further sentence.
void append(RuleText& text, const RuleText& more);
// On a line of its own, after a label such as "Tactics:".
void appendLine(RuleText& text, std::string_view label, const RuleText& more);
// With no space between.
void extend(RuleText& text, const RuleText& more);
RuleText withoutMentions(const RuleText& text);
// Whether what comes after these words begins a sentence.
bool endsSentence(std::string_view words);
std::string wording(const RuleText& text);

}  // namespace tenfoot
