#include "stocking/creatures.h"

#include "dungeon/content_wording.h"
#include "rules/encounter.h"
#include "rules/stat_line.h"
#include "rules/stat_reader.h"
#include "rules/statistics.h"
#include "support/scan.h"
#include "support/text.h"
#include "tables/columns.h"

namespace tenfoot {
namespace {

void readNature(const Row& row, Creature& creature) {
  constexpr int mostSpecials = 10;
  const auto countOf = [&](std::string_view name, int otherwise) {
    return std::clamp(parseInteger(row.field(name)).value_or(otherwise), 0, mostSpecials);
  };
  creature.specials = countOf("special", creature.specials);
  creature.exceptional = countOf("exceptional", 0);
  creature.size = named<Size>(row.field("size")).value_or(creature.size);
  creature.mind = named<Mind>(row.field("mind")).value_or(Mind::Thinking);
  creature.build = named<Build>(row.field("build")).value_or(Build::Plain);
}

// What a referee's row gives in one piece. Figures that a theme's rows never have mark it as of some one system.
Creature readOwnLine(const Drawn& drawn) {
  constexpr int unarmoured = 9;
  const Row& row = drawn.row();
  const std::string line = row.field("stats").empty() ? "" : drawn.field("stats");
  Creature creature =
      line.empty() ? Creature() : readStatLine(line, drawn.rules()).value_or(Creature{.trait = plainText(line)});
  if (!row.field("thac0").empty()) readThac0(creature, row.field("thac0"), drawn.rules());
  creature.asWritten = creature.asWritten || !row.field("hp").empty() || !row.field("xp").empty() ||
                       parseInteger(row.field("ac")).value_or(0) > unarmoured;
  return creature;
}

// From its level, its challenge rating or its hit points.
void inferHitDice(const Row& row, Creature& creature) {
  if (readStat(creature, Stat::HitDice, row.field("level"))) return;
  if (creature.challenge) {
    creature.hitDice = hitDiceForChallenge(*creature.challenge);
  } else if (!creature.given.hitPoints.empty()) {
    creature.hitDice = {std::clamp((2 * creature.given.hitPoints.front() + 4) / 9, 1, limits::level)};
  }
}

std::string suitingWording(const Monster& monster, const Encounter& suited, const Opposition& party, int usual) {
  const std::string grade = suited.grade == usual         ? ""
                            : party.rules == Rules::Fifth ? ", of CR " + challengeWording(suited.grade)
                                                          : phrase(", of level {}", suited.grade);
  return phrase("For a party of {} at level {}, {} become{} {}{}.", party.partySize, party.partyLevel,
                headcount(monster.creature, monster.rolledCount), monster.rolledCount == 1 ? "s" : "", suited.count,
                grade);
}

}  // namespace

Creature creatureFrom(const Drawn& drawn) {
  constexpr auto columns = std::to_array<std::pair<std::string_view, Stat>>({{"hd", Stat::HitDice},
                                                                             {"ac", Stat::Armour},
                                                                             {"hp", Stat::HitPoints},
                                                                             {"attacks", Stat::Attacks},
                                                                             {"bonus", Stat::AttackBonus},
                                                                             {"saves", Stat::Saves},
                                                                             {"morale", Stat::Morale},
                                                                             {"cr", Stat::Challenge},
                                                                             {"xp", Stat::Experience},
                                                                             {"move", Stat::Move},
                                                                             {"alignment", Stat::Alignment}});
  const Row& row = drawn.row();
  Creature creature = readOwnLine(drawn);
  if (creature.kin.empty()) creature.kin = row.field("kin");
  creature.silent = !row.field("silent").empty();
  for (const auto& [column, stat] : columns) {
    std::string text = row.field(column).empty() ? "" : drawn.field(column);
    if (stat == Stat::Attacks && !row.field("damage").empty()) text = joined({text, drawn.field("damage")}, " ");
    if (text.empty()) continue;
    if (readStat(creature, stat, text)) {
      creature.hasStatistics = creature.hasStatistics || (stat != Stat::Move && stat != Stat::Alignment);
    } else {
      append(creature.trait, plainText(phrase("{} {}.", columnHeader(column), text)));
    }
  }
  if (creature.hasStatistics && row.field("hd").empty() && row.field("stats").empty()) inferHitDice(row, creature);
  readNature(row, creature);
  append(creature.trait, drawn.ruleText("trait"));
  append(creature.trait, drawn.ruleText("bane"));
  return creature;
}

std::optional<Creature> kindFromBestiary(Work& work, int level) {
  if (!work.dungeon.ownTables().replacesBestiary()) return std::nullopt;
  const Drawn drawn = Drawn(work, "monsters"_tag, level, {"level", std::to_string(level)}).results().front();
  Creature creature = creatureFrom(drawn);
  creature.name = scan::stripped(drawn.text(), ".");
  creature.plural = drawn.field("plural");
  return creature;
}

void completeFromTheme(const Theme& theme, Creature& creature) {
  if (!creature.hasStatistics || creature.asWritten || !creature.speeds.empty()) return;
  const Row* row = rowNamed(theme, creature.name);
  if (row == nullptr || parseHitDice(row->field("hd")) != creature.hitDice) return;
  readNature(*row, creature);
  readStat(creature, Stat::Move, row->field("move"));
  readStat(creature, Stat::Alignment, row->field("alignment"));
  readStat(creature, Stat::Challenge, row->field("cr"));
}

const Row* rowNamed(const Theme& theme, std::string_view name) {
  for (const Table* table :
       {theme.find("monsters"_tag), theme.find("water-monsters"_tag), theme.find("common.monsters"_tag),
        theme.find("common.water-monsters"_tag), &classicMonsters()}) {
    for (const Row& row : table == nullptr ? std::span<const Row>() : table->rows) {
      if (row.text == name) return &row;
    }
  }
  return nullptr;
}

int mostThatLiveIn(int area, Size size) {
  // They need room to live and to fight, and a referee can run only so many.
  constexpr int elbowRoom = 3;
  constexpr int largestGroup = 20;
  return std::clamp(area / (elbowRoom * squareFeetNeededBy(size)), 1, largestGroup);
}

int squareFeetNeededBy(Size size) {
  constexpr std::array squareFeetBySize{25, 15, 100, 600};
  return squareFeetBySize[static_cast<std::size_t>(size)];
}

void giveStatistics(Work& work, SpaceId id, Monster& monster) {
  const Space& space = work.dungeon[id];
  const Opposition party{work.dungeon.rules(), work.settings().number("party.size"), space.level};
  Creature& creature = monster.creature;
  if (creature.hasStatistics) {
    const int usual = usualGrade(creature, party.rules);
    Encounter suited{monster.count, usual};
    if (monster.rolledCount > 0) {
      const int room = monster.resident ? space.floorArea() / squareFeetNeededBy(creature.size) : limits::monsters;
      const Encounter rolled{monster.rolledCount, usual};
      suited = suitedToParty(rolled, party, monster.neverAddedTo ? 0 : std::clamp(room, 1, limits::monsters));
      if (suited != rolled) work.dice.rule(suitingWording(monster, suited, party, usual));
    }
    Statistics statistics = statisticsOf(creature, party.rules, suited.grade);
    if (monster.statistics && monster.statistics->hitDice == statistics.hitDice && creature.given.hitPoints.empty())
      statistics.hitPoints = monster.statistics->hitPoints;
    if (statistics.hitPoints.empty()) monster.wounds.clear();
    monster.count = suited.count;
    // One draw for them all, so that the rules in use alter no other choice.
    Random dice{work.chance().next()};
    fillHitPoints(statistics, creature, monster.count, &dice);
    monster.statistics = std::move(statistics);
  }
  const Threat threat{party.rules, space.level, monster.statistics ? monster.statistics->dc : 0};
  applyRules(creature.trait, threat);
  applyRules(monster.notes, threat);
}

}  // namespace tenfoot
