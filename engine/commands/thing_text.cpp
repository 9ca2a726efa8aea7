#include "commands/thing_text.h"

#include "dungeon/content_wording.h"
#include "rules/stat_line.h"
#include "rules/statistics.h"
#include "stocking/creatures.h"
#include "support/text.h"
#include "tables/own/nouns.h"

namespace tenfoot {
namespace {

void setStat(Creature& creature, Stat stat, std::string_view text) {
  GivenFigures& given = creature.given;
  if (!trimmed(text).empty()) {
    if (!readStat(creature, stat, text))
      refuseField(nameOf(stat), phrase("{} is not {}", excerpt(text), statExample(stat)));
    return;
  }
  if (stat == Stat::HitPoints) given.hitPoints.clear();
  if (stat == Stat::AttackBonus) given.attackBonus.reset();
  if (stat == Stat::Saves) given.saves.clear();
  if (stat == Stat::Experience) given.xp.reset();
  if (stat == Stat::Challenge) creature.challenge.reset();
}

void giveName(Creature& creature, std::string_view name) {
  creature.name = trimmed(name);
  creature.plural = creature.name.empty() ? "" : pluralOf(creature.name);
}

// The figures that it shows become its own, so that changing one of them leaves the rest as they read.
void adoptAsWritten(Monster& monster) {
  Creature& creature = monster.creature;
  if (!std::exchange(creature.asWritten, true) && monster.statistics && monster.statistics->rules > Rules::Osric) {
    creature.attacks = monster.statistics->attacks;
    creature.given.armour = monster.statistics->armour;
    if (monster.statistics->rules == Rules::Fifth) creature.challenge = monster.statistics->grade;
  }
  creature.hasStatistics = true;
}

bool givesFigures(const ThingText& text) { return text.statLine || (text.stats && !text.stats->figures.empty()); }

void writeStatistics(const ThingText& text, Rules rules, Content& content, Monster& monster) {
  Creature& creature = monster.creature;
  const std::string before = wordsAfterStatistics(content);
  if (text.hidden || ((content.source == WordsFrom::Written || content.isImported()) && content.rewording)) {
    creature.trait = plainText(std::string(trimmed(text.hidden.value_or(before))));
    monster.notes.clear();
  }
  content.rewording.reset();
  if (givesFigures(text) || !creature.hasStatistics) adoptAsWritten(monster);
  if (text.statLine) {
    std::optional<Creature> read = readStatLine(*text.statLine, rules);
    if (!read)
      refuseField("statLine",
                  "a stat line needs an armour class, hit dice, a level or a challenge rating, as in AC 6, HD 2");
    giveName(*read, read->name.empty() ? creature.name : read->name);
    if (read->kin.empty()) read->kin = creature.kin;
    if (text.hidden || creature.name == read->name) append(read->trait, creature.trait);
    creature = std::move(*read);
  }
  if (!text.stats) return;
  if (text.stats->name && *text.stats->name != creature.name) giveName(creature, *text.stats->name);
  for (const auto& [stat, figure] : text.stats->figures) setStat(creature, stat, figure);
}

void writeMonster(const ThingText& text, Work& work, SpaceId space, Content& content) {
  const Scope scope(work, "own"_tag, space);
  Monster& monster = *content.as<Monster>();
  const HitDice before = monster.creature.hitDice;
  if (text.seen) monster.sighting = Sighting::Described;
  const bool hasPlus = text.hitDice && !parseInteger(trimmed(*text.hitDice));
  if (text.statLine || text.stats || hasPlus) {
    writeStatistics(text, work.dungeon.rules(), content, monster);
    if (!text.seen && !content.shows() && content.id == ContentId::None && !monster.creature.name.empty())
      monster.sighting = Sighting::Present;
  } else if (text.hidden) {
    content.rewording = trimmed(*text.hidden);
  }
  if (text.hitDice && (hasPlus || parseInteger(trimmed(*text.hitDice)) != before.dice))
    setStat(monster.creature, Stat::HitDice, *text.hitDice);
  monster.count = text.count.value_or(monster.count);
  // The referee's word is final, so the group is no longer suited to the party.
  monster.rolledCount = 0;
  if (monster.statistics && !givesFigures(text) && monster.creature.hitDice == before) {
    Random dice{work.chance().next()};
    fillHitPoints(*monster.statistics, monster.creature, monster.count, &dice);
  } else {
    giveStatistics(work, space, monster);
  }
}

std::string figureText(const std::optional<int>& figure) { return figure ? std::to_string(*figure) : ""; }

}  // namespace

void StatTexts::declare(JsonFields& fields) {
  if (const JsonValue* json = fields.source())
    json->allowOnly({namesOf(Stat{}).begin(), namesOf(Stat{}).end()}, {"name"});
  fields.optional("name", name, anyName);
  for (const std::string_view key : namesOf(Stat{})) {
    const Stat stat = named<Stat>(key).value_or(Stat::HitDice);
    std::optional<std::string> figure = figures.contains(stat) ? std::optional(figures[stat]) : std::nullopt;
    fields.optional(key, figure, anyNote);
    if (fields.source() != nullptr && figure) figures[stat] = *figure;
  }
}

StatTexts statTextsOf(Monster monster) {
  if (monster.creature.hasStatistics) adoptAsWritten(monster);
  const Creature& creature = monster.creature;
  StatTexts texts{creature.name, {{Stat::HitDice, creature.hitDice.text() + std::string(creature.specials, '*')}}};
  if (!creature.hasStatistics) return texts;
  const GivenFigures& given = creature.given;
  std::vector<std::string> speeds;
  std::vector<std::string> hitPoints;
  speeds.reserve(creature.speeds.size());
  hitPoints.reserve(given.hitPoints.size());
  for (const auto& [mode, feet] : creature.speeds) speeds.push_back(joined({mode, std::to_string(feet)}, " "));
  for (const int figure : given.hitPoints) hitPoints.push_back(std::to_string(figure));
  texts.figures.insert({
      {Stat::Armour,
       given.armour ? figureText(given.armour) : phrase("{} [{}]", creature.armour, 19 - creature.armour)},
      {Stat::HitPoints, joined(hitPoints, ", ")},
      {Stat::Attacks, attacksWording(creature.attacks)},
      {Stat::AttackBonus, figureText(given.attackBonus)},
      {Stat::Move, given.move.empty() ? joined(speeds, ", ") : given.move},
      {Stat::Saves, savesWording({.saves = given.saves})},
      {Stat::Morale, std::to_string(given.morale.value_or(creature.morale))},
      {Stat::Alignment, std::string(nameOf(creature.alignment))},
      {Stat::Experience, figureText(given.xp)},
      {Stat::Challenge, creature.challenge ? challengeWording(*creature.challenge) : ""},
  });
  return texts;
}

void ThingText::declare(JsonFields& fields) {
  fields.optional("seen", seen, anyNote);
  fields.optional("hidden", hidden, anyNote);
  fields.optional("count", count, {0, limits::monsters});
  fields.optional("hitDice", hitDice, anyName);
  fields.optional("value", value, {0, limits::gold});
  fields.optional("statLine", statLine, anyNote);
  fields.optional("stats", stats);
}

void ThingText::writeInto(Work& work, SpaceId space, Content& content) const {
  auto* treasure = content.as<Treasure>();
  const bool isMonster = content.kind() == ContentKind::Monster;
  if (!isMonster && (count || hitDice)) refuse("only monsters have a count and hit dice");
  if (!isMonster && (statLine || stats)) refuse("only monsters have statistics");
  if (treasure == nullptr && value) refuse("only treasure has a value");
  if (seen) content.look = trimmed(*seen);
  if (isMonster) {
    writeMonster(*this, work, space, content);
  } else if (hidden) {
    content.rewording = trimmed(*hidden);
  }
  // Its items no longer say what it holds, or what that is worth.
  if (treasure != nullptr && (hidden || value.value_or(treasure->value) != treasure->value)) {
    content.rewording = secretWording(content);
    *treasure = {.value = value.value_or(treasure->value)};
  }
  if (!content.shows() && secretWording(content).empty()) refuse("a thing needs some text, seen or hidden");
  content.own = true;
  content.source = WordsFrom::Written;
}

std::string wordsAfterStatistics(const Content& monster) {
  if (monster.rewording && monster.source != WordsFrom::Recovered) return *monster.rewording;
  return joined({wording(monster.as<Monster>()->creature.trait), wording(monster.as<Monster>()->notes)}, " ");
}

}  // namespace tenfoot
