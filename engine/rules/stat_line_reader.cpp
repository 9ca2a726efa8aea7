#include <algorithm>
#include "rules/stat_reader.h"

#include "rules/stat_scan.h"
#include "support/limits.h"
#include "support/scan.h"
#include "support/text.h"

namespace tenfoot {
namespace {

using namespace stat_scan;

// Labels that are read otherwise than as one statistic.
enum class Label : std::uint8_t { Stat, Thac0, Blows, Damage, Ability, Size, Derived, None };

struct Labelled {
  Label label = Label::None;
  Stat stat = Stat::HitDice;
  std::string value;
  std::string whole;
};

Labelled labelled(std::string_view part) {
  struct Spelling {
    std::string_view names;
    Label label;
    Stat stat = Stat::HitDice;
  };
  constexpr auto spellings = std::to_array<Spelling>({
      {"level/xp", Label::Derived},
      {"hit dice,hd,level,lvl,lv", Label::Stat, Stat::HitDice},
      {"armour class,armor class,ac", Label::Stat, Stat::Armour},
      {"hit points,hp", Label::Stat, Stat::HitPoints},
      {"attack bonus,ab,to hit", Label::Stat, Stat::AttackBonus},
      {"attacks,attack,att,atk", Label::Stat, Stat::Attacks},
      {"movement,move,speed,mv", Label::Stat, Stat::Move},
      {"saving throws,saves,sv", Label::Stat, Stat::Saves},
      {"morale,ml", Label::Stat, Stat::Morale},
      {"alignment,al", Label::Stat, Stat::Alignment},
      {"xp", Label::Stat, Stat::Experience},
      {"challenge,cr", Label::Stat, Stat::Challenge},
      {"thac0,thaco", Label::Thac0},
      {"#at,#att", Label::Blows},
      {"s +,s -,str", Label::Ability, Stat::Saves},
      {"damage,dmg,d", Label::Damage},
      {"size,sz", Label::Size},
  });
  const std::string lower = lowered(part);
  for (const auto& [names, label, stat] : spellings) {
    for (const std::string_view name : split(names, ',')) {
      if (!lower.starts_with(name) || lower.size() == name.size()) continue;
      const char next = lower[name.size()];
      if (next != ' ' && next != ':' && !scan::isDigit(next)) continue;
      const std::string_view value = label == Label::Ability ? part : scan::stripped(part.substr(name.size()), " :");
      if (label == Label::Damage && findDice(value).second == 0) continue;
      return {label, stat, std::string(value), std::string(part)};
    }
  }
  return {.value = std::string(part), .whole = std::string(part)};
}

// Whether a part with no label of its own, after a comma, goes on with the one before.
bool continues(const Labelled& before, std::string_view part) {
  if (before.label == Label::Damage) return findDice(part).second != 0;
  if (before.label != Label::Stat && before.label != Label::Ability) return false;
  if (before.stat == Stat::Attacks) return findDice(part).second != 0;
  if (before.stat == Stat::HitPoints) return parseInteger(beforeBracket(part)).has_value();
  const bool isShort = std::ranges::count(part, ' ') <= 2 && !numbersIn(part).empty();
  const bool isMode = std::ranges::any_of(std::array{"fly", "swim", "climb", "burrow"},
                                          [&](const char* mode) { return lowered(part).starts_with(mode); });
  return before.stat == Stat::Move ? isMode
                                   : before.stat == Stat::Saves && isShort && numbersIn(before.value).size() < 6;
}

class LineReader {
 public:
  explicit LineReader(Rules rules) : rules_(rules) {}

  std::optional<Creature> read(std::string_view line) {
    std::vector<Labelled> parts;
    for (bool afterComma = false; !line.empty();) {
      const auto [end, length] = findOutsideBrackets(line, {", ", ";", "\n", "\t", "|", ". "});
      const std::string_view text = scan::stripped(line.substr(0, end), " \r.,");
      const Labelled part = labelled(text);
      if (afterComma && !parts.empty() && part.label == Label::None && continues(parts.back(), text)) {
        parts.back().value += phrase(", {}", text);
        parts.back().whole += phrase(", {}", text);
      } else if (!text.empty()) {
        parts.push_back(part);
      }
      const std::string_view separator = line.substr(end, length);
      afterComma = separator == ", ";
      line.remove_prefix(end + length);
      // A sentence after the statistics is kept whole.
      if (separator == ". " && enough(parts) && labelled(line).label == Label::None) break;
    }
    if (!enough(parts)) return std::nullopt;
    for (const Labelled& part : parts) {
      if (!take(part)) unread_.push_back(part.whole);
    }
    finish(line);
    return creature_;
  }

 private:
  static bool enough(const std::vector<Labelled>& parts) {
    return std::ranges::any_of(parts, [](const Labelled& part) {
      Creature trial;
      const bool counts = part.stat == Stat::HitDice || part.stat == Stat::Armour || part.stat == Stat::Challenge;
      return part.label == Label::Stat && counts && readStat(trial, part.stat, part.value);
    });
  }

  bool take(const Labelled& part) {
    const std::vector<int> figures = numbersIn(part.value);
    switch (part.label) {
      case Label::Stat:
      case Label::Ability:
        hasHitDice_ = hasHitDice_ || part.stat == Stat::HitDice;
        return readStat(creature_, part.stat, part.value);
      case Label::Thac0: return readThac0(creature_, part.value, rules_);
      case Label::Blows: blows_ = figures.empty() ? 0 : figures[0]; return blows_ > 0;
      case Label::Damage: return readStat(creature_, Stat::Attacks, part.value);
      case Label::Size: return takeSize(part.value, true);
      case Label::Derived: return true;
      default: return takeUnlabelled(part.value);
    }
  }

  bool takeSize(std::string_view text, bool byInitial) {
    const std::string word = lowered(text.substr(0, text.find(' ')));
    for (const std::string_view name : namesOf(Size{})) {
      if (word != name && !(byInitial && word == name.substr(0, 1))) continue;
      creature_.size = named<Size>(name).value_or(Size::Medium);
      if (!byInitial) creature_.kin = lowered(trimmed(text.substr(word.size())));
      return true;
    }
    return false;
  }

  bool takeUnlabelled(std::string_view text) {
    if (readStat(creature_, Stat::Alignment, text) || (std::ranges::count(text, ' ') == 1 && takeSize(text, false)))
      return true;
    if (findDice(text).second == 0 || text.starts_with("NA ")) return false;
    const std::vector<Attack> before = creature_.attacks;
    if (!readStat(creature_, Stat::Attacks, text)) return false;
    creature_.attacks.insert(creature_.attacks.begin(), before.begin(), before.end());
    return true;
  }

  void finish(std::string_view rest) {
    constexpr int mostBlows = 100;
    if (creature_.attacks.size() == 1 && creature_.attacks[0].count == 1)
      creature_.attacks[0].count = std::clamp(blows_, 1, mostBlows);
    if (!hasHitDice_ && creature_.challenge) creature_.hitDice = hitDiceForChallenge(*creature_.challenge);
    const std::string unread = joined(unread_, "; ");
    creature_.trait =
        plainText(joined({unread.empty() ? "" : capitalised(unread) + '.', std::string(trimmed(rest))}, " "));
  }

  Rules rules_;
  Creature creature_{.hasStatistics = true, .asWritten = true};
  std::vector<std::string> unread_;
  bool hasHitDice_ = false;
  int blows_ = 1;
};

}  // namespace

std::optional<Creature> readStatLine(std::string_view line, Rules rules) {
  std::string text(trimmed(line));
  // Books set a minus sign or a dash where a keyboard has a hyphen.
  for (const std::string_view dash : {"−", "–"}) {
    for (std::size_t at = text.find(dash); at != nowhere; at = text.find(dash, at)) text.replace(at, dash.size(), "-");
  }
  // Markdown's bold, which would be taken for special abilities.
  if (text.starts_with("**")) std::erase(text, '*');
  const std::string_view whole = text;
  const std::string_view head = trimmed(whole.substr(0, whole.find_first_of(":\n")));
  const bool isNamed = head.size() < whole.size() && characterCount(head) <= limits::nameCharacters &&
                       labelled(head).label == Label::None && labelled(phrase("{} 1d1", head)).label == Label::None;
  auto creature = LineReader(rules).read(isNamed ? whole.substr(whole.find_first_of(":\n") + 1) : whole);
  if (creature && isNamed) creature->name = head;
  return creature;
}

}  // namespace tenfoot
