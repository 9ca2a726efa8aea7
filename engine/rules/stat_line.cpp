#include "rules/stat_line.h"

#include <algorithm>

#include "support/text.h"

// Saves hold the figures and not these lines, so a change to a line changes what old dungeons say.
namespace tenfoot {
namespace {

template <typename Word>
std::string routineWording(const std::vector<Attack>& attacks, std::string_view together, Word word) {
  std::string words;
  for (const Attack& attack : attacks) {
    words += phrase("{}{}", words.empty() ? "" : attack.instead ? " or " : together, word(attack));
  }
  return words;
}

std::string harmWording(const Attack& attack) {
  return joined({attack.damage ? attack.damage->text() : "", attack.rider}, " ");
}

std::string inBrackets(const std::string& words) { return words.empty() ? "" : phrase("({})", words); }
std::string timesWording(const Attack& attack) { return attack.count > 1 ? std::to_string(attack.count) : ""; }

std::string attacksWithBonus(const Statistics& stats) {
  return routineWording(stats.attacks, " and ", [&](const Attack& attack) {
    const std::string count = stats.rules == Rules::Shadowdark ? std::to_string(attack.count) : timesWording(attack);
    return joined({count, attack.name, phrase("{:+}", stats.attackBonus), inBrackets(harmWording(attack))}, " ");
  });
}

std::string hitPointsWording(const Statistics& stats, std::string_view separator) {
  const std::vector<int>& points = stats.hitPoints;
  if (points.empty()) return "0";
  if (points.size() > 3 && std::ranges::count(points, points[0]) == std::ssize(points))
    return phrase("{} each", points[0]);
  std::vector<std::string> figures;
  figures.reserve(points.size());
  for (const int figure : points) figures.push_back(std::to_string(figure));
  return joined(figures, separator);
}

std::string speedsWording(const Creature& creature, const Statistics& stats, std::string_view feetMark) {
  if (!creature.given.move.empty()) return creature.given.move;
  std::vector<std::string> parts;
  for (const auto& [mode, feet] : stats.speeds) {
    const std::string far = stats.rules == Rules::Shadowdark ? (feet == 0    ? "none"
                                                                : feet < 30  ? "close"
                                                                : feet == 30 ? "near"
                                                                             : "double near")
                            : stats.rules == Rules::Bx       ? phrase("{}{} ({}{})", feet, feetMark, feet / 3, feetMark)
                                                             : phrase("{} ft", feet);
    parts.push_back(stats.rules == Rules::Shadowdark ? joined({far, inBrackets(mode)}, " ") : joined({mode, far}, " "));
  }
  return joined(parts, stats.rules == Rules::Shadowdark ? " or " : ", ");
}

std::string bxLine(const Creature& creature, const Statistics& stats) {
  const std::string attacks = routineWording(stats.attacks, ", ", [](const Attack& attack) {
    return joined({phrase("{} ×", attack.count), attack.name, inBrackets(harmWording(attack))}, " ");
  });
  return phrase("AC {}, HD {}{} (hp {}), Att {}, THAC0 {} [{:+}], MV {}, SV {}, ML {}, AL {}, XP {}.",
                armourWording(stats), creature.hitDice.text(), std::string(creature.specials, '*'),
                hitPointsWording(stats, ", "), attacks, 19 - stats.attackBonus, stats.attackBonus,
                speedsWording(creature, stats, "'"), savesWording(stats), stats.morale,
                alignmentWording(creature, Rules::Bx), withCommas(stats.xp));
}

std::string osricLine(const Creature& creature, const Statistics& stats) {
  constexpr std::array<std::string_view, 3> wits{"average", "animal", "none"};
  int blows = 0;
  for (std::size_t at = 0; at < stats.attacks.size() && !stats.attacks[at].instead; ++at)
    blows += stats.attacks[at].count;
  const bool clever = creature.mind == Mind::Thinking && creature.build == Build::Clever;
  return phrase(
      "AC {}; MV {}; HD {}; hp {}; THAC0 {} [{:+}]; #AT {}; D {}; SV {}; ML {}%; SZ {}; Int {}; AL {}; Level/XP "
      "{}/{}{}.",
      armourWording(stats), moveWording(creature, stats), creature.hitDice.text(), hitPointsWording(stats, ", "),
      20 - stats.attackBonus, stats.attackBonus, blows, attacksWording(stats.attacks), savesWording(stats),
      stats.morale, capitalised(nameOf(creature.size).substr(0, 1)),
      clever ? "high" : wits[static_cast<std::size_t>(creature.mind)], alignmentWording(creature, Rules::Osric),
      stats.grade, withCommas(stats.xp), stats.xpPerHitPoint == 0 ? "" : phrase("+{}/hp", stats.xpPerHitPoint));
}

std::string shadowdarkLine(const Creature& creature, const Statistics& stats) {
  return phrase("AC {}, HP {}, ATK {}, MV {}, {}, AL {}, LV {}, morale {}.", stats.armour, hitPointsWording(stats, "/"),
                attacksWithBonus(stats), moveWording(creature, stats), savesWording(stats),
                alignmentWording(creature, Rules::Shadowdark), stats.grade,
                stats.morale == 0 ? "fearless" : phrase("DC {} WIS", stats.morale));
}

std::string fifthLine(const Creature& creature, const Statistics& stats) {
  const std::string_view sort = creature.kin.empty()     ? "creature"
                                : creature.kin == "folk" ? "humanoid"
                                                         : std::string_view(creature.kin);
  const std::string dice = creature.given.hitPoints.empty() ? phrase(" ({})", stats.hitDice.text()) : "";
  return phrase("{} {}, {}; AC {}; HP {}{}; Speed {}; {}; CR {} ({} XP); {}; morale {}.",
                capitalised(nameOf(creature.size)), sort, nameOf(creature.alignment), stats.armour,
                hitPointsWording(stats, ", "), dice, moveWording(creature, stats), savesWording(stats),
                challengeWording(stats.grade), withCommas(stats.xp), attacksWithBonus(stats), stats.morale);
}

}  // namespace

std::string statLine(const Creature& creature, const Statistics& statistics) {
  constexpr std::array lines{bxLine, osricLine, shadowdarkLine, fifthLine};
  return lines[static_cast<std::size_t>(statistics.rules)](creature, statistics);
}

std::string saveName(const std::vector<Save>& saves, std::size_t which) {
  constexpr std::array abilities{"Str", "Dex", "Con", "Int", "Wis", "Cha"};
  if (areAbilities(saves)) return abilities[which];
  const std::string& name = saves[which].name;
  for (const char* whole : {"Death", "Wands", "Paralysis", "Breath", "Spells"}) {
    if (name.size() == 1 && name[0] == whole[0]) return whole;
  }
  return capitalised(name);
}

std::string armourWording(const Statistics& statistics) {
  if (statistics.rules > Rules::Osric) return std::to_string(statistics.armour);
  return phrase("{} [{}]", (statistics.rules == Rules::Bx ? 19 : 20) - statistics.armour, statistics.armour);
}

std::string attacksWording(const std::vector<Attack>& attacks) {
  return routineWording(attacks, ", ", [](const Attack& attack) {
    return joined({timesWording(attack), attack.name, harmWording(attack)}, " ");
  });
}

std::string moveWording(const Creature& creature, const Statistics& statistics) {
  return speedsWording(creature, statistics, "");
}

std::string savesWording(const Statistics& statistics) {
  std::vector<std::string> parts;
  parts.reserve(statistics.saves.size());
  for (const auto& [name, figure] : statistics.saves) {
    parts.push_back(areAbilities(statistics.saves) ? phrase("{} {:+}", name, figure)
                    : name.size() == 1             ? phrase("{}{}", name, figure)
                                                   : phrase("{} {}", name, figure));
  }
  return joined(parts,
                std::ranges::any_of(parts, [](const std::string& part) { return part.contains(' '); }) ? ", " : " ");
}

std::string alignmentWording(const Creature& creature, Rules rules) {
  constexpr std::array<std::string_view, 9> initials{"LG", "NG", "CG", "LN", "N", "CN", "LE", "NE", "CE"};
  // Where there are only three, good and evil count for more than order does.
  constexpr std::array<std::string_view, 9> threefold{"Lawful",  "Lawful",  "Neutral", "Lawful", "Neutral",
                                                      "Chaotic", "Chaotic", "Chaotic", "Chaotic"};
  const auto which = static_cast<std::size_t>(creature.alignment);
  switch (rules) {
    case Rules::Bx: return std::string(threefold[which]);
    case Rules::Osric: return std::string(initials[which]);
    case Rules::Shadowdark: return std::string(threefold[which].substr(0, 1));
    default: return std::string(nameOf(creature.alignment));
  }
}

std::string challengeWording(int eighths) {
  return eighths > 0 && eighths < 8 ? phrase("1/{}", 8 / eighths) : std::to_string(eighths / 8);
}

}  // namespace tenfoot
