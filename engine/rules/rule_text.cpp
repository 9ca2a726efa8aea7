#include "rules/rule_text.h"

#include <algorithm>

#include "dice/expression.h"
#include "support/limits.h"
#include "support/text.h"

namespace tenfoot {
namespace {

std::string withFigure(std::string_view pattern, int figure) {
  std::string words(pattern);
  if (const std::size_t at = words.find('#'); at != std::string::npos) words.replace(at, 1, std::to_string(figure));
  return words;
}

// Dice without a count, such as d6, are so many for each level.
Expression harmOf(Expression dice, bool byLevel, const Threat& threat) {
  const Ladder* harm = findLadder(threat.rules, "harm"_tag);
  int count = byLevel ? threat.level : dice.count;
  if (harm != nullptr) {
    const std::span<const int> figures = (*harm)[threat.level];
    count = byLevel ? figures[dice.sides <= 4 ? 0 : dice.sides <= 8 ? 1 : 2] : count * figures[3];
    if (byLevel) dice.sides = 10;
  }
  dice.count = static_cast<std::uint16_t>(std::min(count, limits::dice));
  return dice;
}

// False if what was given is no such thing.
bool putIntoRules(Clause& clause, const Threat& threat) {
  const auto number = parseInteger(clause.given);
  switch (clause.mechanic) {
    case Mechanic::Save: {
      const std::string_view pattern = rulesPhrase(threat.rules, tagOf("save " + clause.given));
      if (pattern.empty()) return false;
      const Ladder* traps = findLadder(threat.rules, "trap-dc"_tag);
      clause.dc = traps == nullptr ? 0 : threat.dc != 0 ? threat.dc : (*traps)[threat.level][0];
      clause.words = withFigure(pattern, clause.dc);
      return true;
    }
    case Mechanic::Harm: {
      const auto dice = parseExpression(clause.given);
      if (!dice || dice->count == 0) return false;
      clause.words = harmOf(*dice, clause.given.starts_with('d'), threat).text();
      return true;
    }
    case Mechanic::Armour: {
      if (!number || std::abs(*number) > limits::level) return false;
      const int ascending = ladder(threat.rules, "armour"_tag)[0][0] - *number;
      clause.words =
          threat.rules <= Rules::Osric ? phrase("AC {} [{}]", *number, ascending) : phrase("AC {}", ascending);
      return true;
    }
    case Mechanic::Drain:
      if (!number) return false;
      clause.words = withFigure(rulesPhrase(threat.rules, *number == 1 ? "drain one"_tag : "drain more"_tag), *number);
      return true;
    default: return false;
  }
}

void addWords(RuleText& text, std::string_view words) {
  if (words.empty()) return;
  if (text.empty() || text.back().mechanic != Mechanic::None) text.emplace_back();
  text.back().words += words;
}

}  // namespace

RuleText plainText(std::string words) { return words.empty() ? RuleText() : RuleText{{std::move(words)}}; }

RuleText readRuleText(std::string_view markup, const Threat& threat) {
  RuleText text;
  for (std::size_t close = markup.find('}'); close != std::string_view::npos; close = markup.find('}')) {
    const std::size_t open = markup.rfind('{', close);
    const std::string_view inside = open == std::string_view::npos ? "" : markup.substr(open + 1, close - open - 1);
    const std::string_view name = inside.substr(0, inside.find(' '));
    Clause clause{.mechanic = named<Mechanic>(lowered(name)).value_or(Mechanic::None),
                  .given = lowered(trimmed(inside.substr(name.size())))};
    const bool known = putIntoRules(clause, threat);
    addWords(text, markup.substr(0, known ? open : close + 1));
    if (known) text.push_back(std::move(clause));
    markup.remove_prefix(close + 1);
  }
  addWords(text, markup);
  return text;
}

void applyRules(RuleText& text, const Threat& threat) {
  for (Clause& clause : text) putIntoRules(clause, threat);
}

void append(RuleText& text, const RuleText& more) {
  if (!text.empty() && !more.empty() && !more.front().words.starts_with('\n')) addWords(text, " ");
  extend(text, more);
}

void appendLine(RuleText& text, std::string_view label, const RuleText& more) {
  if (more.empty()) return;
  addWords(text, phrase("{}{} ", text.empty() ? "" : "\n", label));
  extend(text, more);
}

RuleText withoutMentions(const RuleText& text) {
  RuleText plain;
  for (const Clause& clause : text) {
    if (!clause.isMention()) {
      extend(plain, {clause});
    } else {
      addWords(plain, endsSentence(wording(plain)) ? capitalised(clause.words) : clause.words);
    }
  }
  return plain;
}

bool endsSentence(std::string_view words) {
  return words.empty() || words.ends_with(". ") || words.ends_with("! ") || words.ends_with("? ") ||
         words.ends_with(".\" ");
}

void extend(RuleText& text, const RuleText& more) {
  for (const Clause& clause : more) {
    clause.mechanic == Mechanic::None ? addWords(text, clause.words) : text.push_back(clause);
  }
}

std::string wording(const RuleText& text) {
  std::string words;
  for (const Clause& clause : text) {
    const bool opensSentence = clause.mechanic != Mechanic::None && endsSentence(words);
    words += opensSentence ? capitalised(clause.words) : clause.words;
  }
  return words;
}

}  // namespace tenfoot
