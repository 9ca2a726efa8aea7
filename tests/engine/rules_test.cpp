#include <catch2/catch_test_macros.hpp>

#include "rules/encounter.h"
#include "rules/stat_line.h"
#include "rules/stat_reader.h"
#include "rules/statistics.h"
#include "support/text.h"

// The figures here were worked from the systems' published tables, and not copied from the engine.
namespace tenfoot::test {
namespace {

Creature creatureOf(std::string_view hitDice, int specials = 0) {
  return {.hitDice = parseHitDice(hitDice).value_or(HitDice{}),
          .hasStatistics = true,
          .armour = 6,
          .attacks = {{1, "bite", d(1, 8)}},
          .speeds = {{"", 90}},
          .morale = 8,
          .alignment = Alignment::ChaoticEvil,
          .specials = specials};
}

Statistics workedOut(const Creature& creature, Rules rules) {
  Statistics statistics = statisticsOf(creature, rules, usualGrade(creature, rules));
  fillHitPoints(statistics, creature, 1, nullptr);
  return statistics;
}

std::string saveFigures(const Statistics& statistics) {
  std::vector<std::string> figures;
  figures.reserve(statistics.saves.size());
  for (const Save& save : statistics.saves) figures.push_back(std::to_string(save.figure));
  return joined(figures, " ");
}

Creature pasted(std::string_view line, Rules rules = Rules::Bx) {
  const auto creature = readStatLine(line, rules);
  REQUIRE(creature);
  return creature.value_or(Creature{});
}

}  // namespace

TEST_CASE("a B/X monster of each hit die", "[rules]") {
  // Hit dice, attack bonus, saves, XP, and XP with one special ability.
  const std::vector<std::tuple<std::string, int, std::string, int, int>> worked{
      {"1/2", 0, "14 15 16 17 18", 5, 6},   {"1-1", 0, "14 15 16 17 18", 5, 6},
      {"1", 0, "12 13 14 15 16", 10, 13},   {"1+1", 1, "12 13 14 15 16", 15, 19},
      {"2", 1, "12 13 14 15 16", 20, 25},   {"2+2", 2, "12 13 14 15 16", 25, 35},
      {"3", 2, "12 13 14 15 16", 35, 50},   {"3+1", 3, "12 13 14 15 16", 50, 75},
      {"4", 3, "10 11 12 13 14", 75, 125},  {"4+1", 4, "10 11 12 13 14", 125, 200},
      {"5", 4, "10 11 12 13 14", 175, 300}, {"5+1", 5, "10 11 12 13 14", 225, 400},
      {"6", 5, "10 11 12 13 14", 275, 500}, {"6+2", 6, "10 11 12 13 14", 350, 650},
      {"7", 6, "8 9 10 10 12", 450, 850},   {"8", 7, "8 9 10 10 12", 650, 1200},
      {"9", 7, "8 9 10 10 12", 900, 1600},  {"10", 8, "6 7 8 8 10", 900, 1600},
      {"11", 8, "6 7 8 8 10", 1100, 1900},  {"12", 9, "6 7 8 8 10", 1100, 1900},
      {"13", 9, "4 5 6 5 8", 1350, 2300},   {"14", 10, "4 5 6 5 8", 1350, 2300},
      {"15", 10, "4 5 6 5 8", 1350, 2300},  {"16", 11, "2 3 4 3 6", 1350, 2300},
      {"19", 12, "2 2 2 2 4", 2000, 3150},  {"23", 14, "2 2 2 2 2", 3000, 5500}};
  for (const auto& [hitDice, bonus, saves, xp, xpWithSpecial] : worked) {
    CAPTURE(hitDice);
    const Statistics stats = workedOut(creatureOf(hitDice), Rules::Bx);
    CHECK(std::tuple(stats.armour, stats.attackBonus, saveFigures(stats), stats.xp) ==
          std::tuple(13, bonus, saves, xp));
    CHECK(workedOut(creatureOf(hitDice, 1), Rules::Bx).xp == xpWithSpecial);
  }
}

TEST_CASE("an OSRIC 3.0 monster of each hit die", "[rules]") {
  // Hit dice, THAC0, saves, morale, average hit points, and XP for those with one special ability.
  const std::vector<std::tuple<std::string, int, std::string, int, int, int>> worked{
      {"1/2", 21, "16 17 14 15 17", 50, 2, 5 + 2 + 3},      {"1-1", 20, "16 17 14 15 17", 55, 3, 10 + 3 + 5},
      {"1", 19, "16 17 14 15 17", 55, 4, 10 + 4 + 5},       {"1+1", 18, "16 17 14 15 17", 55, 5, 30 + 5 + 10},
      {"2", 16, "16 17 14 15 17", 60, 9, 30 + 9 + 10},      {"3", 16, "15 16 13 14 16", 65, 13, 50 + 26 + 15},
      {"3+1", 16, "15 16 13 14 16", 65, 14, 75 + 42 + 30},  {"4", 15, "15 16 13 14 16", 70, 18, 75 + 54 + 30},
      {"5", 15, "13 13 11 12 14", 75, 22, 110 + 88 + 45},   {"6", 13, "13 13 11 12 14", 80, 27, 160 + 162 + 70},
      {"7", 13, "12 12 10 11 13", 85, 31, 225 + 248 + 120}, {"8", 12, "12 12 10 11 13", 90, 36, 350 + 360 + 200},
      {"9", 12, "10 9 8 9 11", 95, 40, 600 + 480 + 300},    {"10", 10, "10 9 8 9 11", 100, 45, 700 + 585 + 400},
      {"11", 10, "9 8 7 8 10", 100, 49, 900 + 686 + 500},   {"12", 9, "9 8 7 8 10", 100, 54, 1200 + 864 + 700},
      {"13", 9, "7 5 5 6 8", 100, 58, 1500 + 986 + 800},    {"14", 8, "7 5 5 6 8", 100, 63, 1800 + 1134 + 950},
      {"15", 8, "6 4 4 5 7", 100, 67, 2100 + 1273 + 1100},  {"16", 7, "6 4 4 5 7", 100, 72, 2400 + 1440 + 1250}};
  for (const auto& [hitDice, thac0, saves, morale, hitPoints, xp] : worked) {
    CAPTURE(hitDice);
    const Statistics stats = workedOut(creatureOf(hitDice, 1), Rules::Osric);
    CHECK(std::tuple(stats.armour, 20 - stats.attackBonus, saveFigures(stats)) == std::tuple(14, thac0, saves));
    CHECK(std::tuple(stats.morale, stats.hitPoints[0], experienceFor(stats)) == std::tuple(morale, hitPoints, xp));
  }
}

TEST_CASE("a Shadowdark monster of each hit die", "[rules]") {
  // Level, attack bonus, attacks, and the median hit points, which a Constitution of +0 to +2 comes near.
  const std::vector<std::tuple<int, int, int, int>> worked{
      {1, 1, 1, 4},  {2, 2, 1, 10}, {3, 3, 2, 14}, {4, 3, 2, 19},  {5, 4, 2, 24},  {6, 5, 2, 29},
      {7, 6, 2, 34}, {8, 6, 2, 38}, {9, 7, 3, 43}, {10, 7, 3, 48}, {11, 7, 3, 53}, {12, 8, 3, 58}};
  for (const auto& [level, bonus, attacks, hitPoints] : worked) {
    CAPTURE(level);
    const Statistics stats = workedOut(creatureOf(std::to_string(level)), Rules::Shadowdark);
    CHECK(std::tuple(stats.armour, stats.grade, stats.attackBonus, stats.attacks[0].count, stats.xp) ==
          std::tuple(13, level, bonus, attacks, 0));
    CHECK(stats.hitPoints[0] == 9 * level / 2 + stats.saves[2].figure);
    CHECK(std::abs(stats.hitPoints[0] - hitPoints) <= 2);
  }
}

TEST_CASE("a 5e monster of each hit die", "[rules]") {
  // Hit dice, then its challenge rating with that one's XP, DC, attack bonus, hit points and damage a round.
  const std::vector<std::tuple<std::string, std::string, int, int, int, int, int>> worked{
      {"1/2", "1/8", 25, 11, 3, 9, 3},   {"1", "1/4", 50, 11, 3, 13, 5},     {"2", "1/2", 100, 12, 4, 22, 8},
      {"3", "1", 200, 12, 5, 33, 12},    {"4", "3", 700, 13, 5, 65, 23},     {"5", "3", 700, 13, 5, 65, 23},
      {"6", "3", 700, 13, 5, 65, 23},    {"7", "4", 1100, 14, 6, 84, 28},    {"8", "5", 1800, 15, 7, 95, 35},
      {"9", "6", 2300, 15, 7, 112, 41},  {"10", "7", 2900, 15, 7, 130, 47},  {"11", "8", 3900, 15, 7, 136, 53},
      {"12", "9", 5000, 16, 8, 145, 59}, {"13", "10", 5900, 17, 9, 155, 65}, {"14", "11", 7200, 17, 9, 165, 71},
      {"15", "12", 8400, 17, 9, 175, 77}};
  for (const auto& [hitDice, rating, xp, dc, bonus, hitPoints, damage] : worked) {
    CAPTURE(hitDice);
    const Statistics stats = workedOut(creatureOf(hitDice), Rules::Fifth);
    CHECK(std::tuple(challengeWording(stats.grade), stats.xp, stats.dc, stats.attackBonus) ==
          std::tuple(rating, xp, dc, bonus));
    CHECK(stats.hitDice.modifier == stats.hitDice.count * stats.saves[2].figure);
    CHECK(std::abs(stats.hitPoints[0] - hitPoints) <= 4);
    const Expression blow = stats.attacks[0].damage.value_or(d(1, 1));
    CHECK(std::abs(blow.least() + blow.most() - 2 * damage) <= 1);
  }
}

// Saves keep the figures and not the lines, so these must never change.
TEST_CASE("each system's customary line", "[rules]") {
  const Creature creature = creatureOf("3+1", 1);
  const auto line = [&](Rules rules) { return statLine(creature, workedOut(creature, rules)); };
  CHECK(line(Rules::Bx) ==
        "AC 6 [13], HD 3+1* (hp 14), Att 1 × bite (1d8), THAC0 16 [+3], MV 90' (30'), SV D12 W13 P14 B15 S16, ML 8, AL "
        "Chaotic, XP 75.");
  CHECK(
      line(Rules::Osric) ==
      "AC 6 [14]; MV 90 ft; HD 3+1; hp 14; THAC0 16 [+4]; #AT 1; D bite 1d8; SV aimed 15, breath 16, "
      "death/paralysis/poison 13, petrifaction 14, spells 16; ML 65%; SZ M; Int average; AL CE; Level/XP 3/105+3/hp.");
  CHECK(
      line(Rules::Shadowdark) ==
      "AC 13, HP 13, ATK 2 bite +3 (1d8), MV near, S +1, D +0, C +0, I +0, W +0, Ch +0, AL C, LV 3, morale DC 15 WIS.");
  CHECK(line(Rules::Fifth) ==
        "Medium creature, chaotic evil; AC 13; HP 44 (8d8+8); Speed 25 ft; Str +2, Dex +0, Con +1, Int +0, Wis +0, "
        "Cha +0; CR 2 (450 XP); bite +5 (3d8+3); morale 8.");
}

TEST_CASE("a line that Tenfoot writes is read back as the same figures", "[rules]") {
  for (const Rules rules : {Rules::Bx, Rules::Osric, Rules::Shadowdark, Rules::Fifth}) {
    Creature creature = creatureOf("5");
    REQUIRE(readStat(creature, Stat::Attacks, "2 claws 1d4, bite 2d4 or 4 spikes 1d6"));
    REQUIRE(readStat(creature, Stat::Move, "90, fly 180"));
    const Statistics stats = workedOut(creature, rules);
    const std::string line = statLine(creature, stats);
    CAPTURE(line);
    const Creature again = pasted("Cliff hag: " + line, rules);
    const Statistics read = workedOut(again, rules);
    CHECK(again.name == "Cliff hag");
    CHECK(std::tie(read.armour, read.hitPoints, read.attackBonus, read.xp, read.morale) ==
          std::tie(stats.armour, stats.hitPoints, stats.attackBonus, stats.xp, stats.morale));
    CHECK(attacksWording(read.attacks) == attacksWording(stats.attacks));
    CHECK(savesWording(read) == savesWording(stats));
  }
}

TEST_CASE("a pasted stat line loses no word", "[rules]") {
  const Creature toad = pasted(
      "**Well toad**: ac 7, hd 2+2, att 1 x bite (1d4 + poison), mv 60' (20'), NA 1d4 (1d6), TT C. It hops, and it "
      "sulks.");
  CHECK(std::tuple(toad.name, toad.armour, toad.hitDice.text(), toad.given.move) ==
        std::tuple("Well toad", 7, "2+2", "60' (20')"));
  CHECK(attacksWording(toad.attacks) == "bite 1d4 + poison");
  CHECK(wording(toad.trait) == "NA 1d4 (1d6); TT C. It hops, and it sulks.");
  const Creature moth = pasted(
      "Grave moth\r\nLarge monstrosity, unaligned\r\nArmor Class 15 (hide)\r\nHit Points 45 (7d8+14)\r\nSpeed 10 ft., "
      "fly 40 ft.\r\nChallenge 2 (450 XP)\r\ntwo bites +5 (1d10+3, DC 12 Con or sleep)");
  const Statistics stats = workedOut(moth, Rules::Fifth);
  CHECK(std::tuple(moth.name, stats.armour, stats.hitPoints[0], stats.xp, stats.attackBonus) ==
        std::tuple("Grave moth", 15, 45, 450, 5));
  CHECK(attacksWording(moth.attacks) == "2 bites 1d10+3 DC 12 Con or sleep");
  CHECK(moth.given.move == "10 ft, fly 40 ft");
  CHECK(pasted("AC −1; HD 9; #AT 3; D 1d6").attacks[0].count == 3);
  CHECK(pasted("AC −1; HD 9").armour == -1);
  CHECK(!readStatLine("A toad: large, damp and sulky.", Rules::Bx));
}

TEST_CASE("saves and harm are put into each system, and other braces stay", "[rules]") {
  RuleText text = readRuleText("{save dodge} or take {harm d6} damage; {ac 8} {sic}.", {Rules::Bx, 3});
  CHECK(wording(text) == "Save vs breath or take 3d6 damage; AC 8 [11] {sic}.");
  applyRules(text, {Rules::Shadowdark, 3});
  CHECK(wording(text) == "Pass a DC 12 DEX check or take 3d6 damage; AC 11 {sic}.");
  applyRules(text, {Rules::Fifth, 5});
  CHECK(wording(text) == "Make a DC 14 Dexterity save or take 4d10 damage; AC 11 {sic}.");
}

TEST_CASE("numbers give way to the party before strength does", "[rules]") {
  // Four characters of level 1 have 200 to 400 XP, or 3 to 5 levels. A grade of 2 is CR 1/4, at 50 XP.
  const Opposition fifth{Rules::Fifth, 4, 1};
  CHECK(suitedToParty({6, 2}, fifth, 50) == Encounter{6, 2});
  CHECK(suitedToParty({12, 2}, fifth, 50) == Encounter{8, 2});
  CHECK(suitedToParty({2, 2}, fifth, 50) == Encounter{4, 2});
  CHECK(suitedToParty({2, 2}, fifth, 2) == Encounter{2, 4});
  CHECK(suitedToParty({1, 2}, fifth, 0) == Encounter{1, 2});
  CHECK(suitedToParty({2, 24}, fifth, 50) == Encounter{2, 8});
  CHECK(suitedToParty({9, 1}, {Rules::Shadowdark, 4, 1}, 50) == Encounter{5, 1});
  CHECK(suitedToParty({2, 12}, {Rules::Shadowdark, 4, 1}, 50) == Encounter{1, 8});
  CHECK(suitedToParty({30, 0}, {Rules::Bx, 1, 1}, 50) == Encounter{30, 0});
}

}  // namespace tenfoot::test
