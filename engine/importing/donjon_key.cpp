#include "importing/donjon_key.h"

#include "dungeon/content_wording.h"
#include "rules/stat_reader.h"
#include "rules/stat_scan.h"
#include "stocking/creatures.h"
#include "stocking/hoard_reader.h"
#include "support/json_reader.h"
#include "support/scan.h"
#include "support/sorting.h"
#include "support/text.h"
#include "tables/own/nouns.h"

namespace tenfoot::donjon {
namespace {

using scan::take;
using Paragraphs = std::vector<std::string>;

// "--" only separates them.
Paragraphs paragraphsOf(const JsonValue& detail, std::string_view key) {
  Paragraphs paragraphs;
  for (const JsonValue& item : detail.itemsOf(key)) {
    if (const std::string words = wordsOf(item); words != "--" && !words.empty()) paragraphs.push_back(words);
  }
  return paragraphs;
}

// "Acid Spray: DC 15 to find", "Fire Trap (4d6 damage)"
Trap trapOf(const std::string& words) {
  const std::size_t end = std::min({words.find(": "), words.find(" ("), words.size()});
  std::string_view effect = std::string_view(words).substr(std::min(end + 2, words.size()));
  if (scan::letterAt(words, end) == ' ' && effect.ends_with(')')) effect.remove_suffix(1);
  return {.name = effect.empty() ? stopped(words) : words.substr(0, end),
          .effect = plainText(stopped(capitalised(effect)))};
}

// Its creature types, and the kin that the themes' factions know them by.
std::string kinIn(std::string_view statistics) {
  constexpr auto kins = std::to_array<std::pair<std::string_view, std::string_view>>({{" vermin", "vermin"},
                                                                                      {" undead", "undead"},
                                                                                      {" animal", "beast"},
                                                                                      {" beast", "beast"},
                                                                                      {" ooze", "ooze"},
                                                                                      {" construct", "construct"},
                                                                                      {"goblinoid", "goblinoid"},
                                                                                      {" giant", "giant"},
                                                                                      {" plant", "fungus"},
                                                                                      {" outsider", "fiend"}});
  const std::string_view head = statistics.substr(0, statistics.find("HD "));
  const auto found = std::ranges::find_if(kins, [&](const auto& kin) { return head.contains(kin.first); });
  return found == kins.end() ? "" : std::string(found->second);
}

// "Dire rat: CR 1/3; Small animal; HD 1d8+1; hp 5; …; AC 15 (+1 size), touch 14; …; Atk +4 melee (1d4, bite)"
void readD20Block(std::string_view block, Creature& creature) {
  creature.asWritten = true;
  if (const std::string kin = kinIn(block); !kin.empty()) creature.kin = kin;
  for (std::string_view part : split(block.substr(block.find(':') + 1), ';')) {
    part = trimmed(part);
    if (take(part, "HD ")) {
      const std::string_view dice = trimmed(part.substr(0, part.find('d')));
      creature.hasStatistics = readStat(creature, Stat::HitDice, dice.contains('/') ? "1/2" : dice);
    }
    if (take(part, "CR ")) readStat(creature, Stat::Challenge, part);
    if (take(part, "hp ")) readStat(creature, Stat::HitPoints, part);
    if (take(part, "AC "))
      readStat(creature, Stat::Armour, phrase("{} ascending", part.substr(0, part.find_first_of(" ,"))));
    if (take(part, "Spd ")) readStat(creature, Stat::Move, part.substr(0, part.find(" (")));
    if (take(part, "AL ")) readStat(creature, Stat::Alignment, part);
    if (take(part, "Atk ")) {
      const auto [damage, length] = stat_scan::findDice(part);
      readStat(creature, Stat::Attacks,
               phrase("attack {} {}", part.substr(0, part.find(' ')), part.substr(damage, length)));
    }
  }
}

// For one that Tenfoot lacks: that of a creature which its name mentions.
std::string kinByName(const Theme& theme, std::string_view name) {
  for (const std::string_view word : split(name, ' ')) {
    if (const Row* row = rowNamed(theme, word)) return std::string(row->field("kin"));
    if (scan::isOneOf(word, {"dragon", "drake", "snake"})) return "reptile";
    if (scan::isOneOf(word, {"spider", "beetle", "centipede", "ant", "swarm"})) return "vermin";
    if (scan::isOneOf(word, {"mimic", "piercer", "darkmantle"})) return "aberration";
    if (scan::isOneOf(word, {"shrieker", "spore", "mold"})) return "fungus";
    if (scan::isOneOf(word, {"devil", "demon"})) return "fiend";
  }
  return "";
}

std::string nameOfKind(std::string_view written) {
  std::string name = lowered(written);
  if (const std::size_t rank = name.find(" level warrior "); rank != std::string::npos)
    name = name.substr(rank + 15) + " warrior";
  return singularOf(name);
}

// The figures that it lacks are those of Tenfoot's own creature of that name, if there is one.
Creature creatureOf(Work& work, std::string_view written, std::string_view aside, const Paragraphs& blocks) {
  const std::string name = nameOfKind(written);
  const Row* ours = rowNamed(work.theme(), name.starts_with("gray") ? "grey" + name.substr(4) : name);
  Creature creature = ours != nullptr ? creatureFrom(Drawn(work, *ours, work.dungeon.levelOf(1))) : Creature();
  const auto block = std::ranges::find_if(blocks, [&](const std::string& paragraph) {
    const std::string head = lowered(paragraph.substr(0, paragraph.find(':')));
    return paragraph.contains("; HD ") &&
           std::ranges::all_of(split(name, ' '), [&](std::string_view word) { return head.contains(word); });
  });
  std::string_view rating = aside.substr(0, aside.find(','));
  if (block != blocks.end()) {
    creature = {};
    readD20Block(*block, creature);
  } else if (take(rating, "cr ") && readStat(creature, Stat::Challenge, rating)) {
    if (ours == nullptr) creature.hitDice = hitDiceForChallenge(creature.challenge.value_or(0));
    creature.hasStatistics = true;
    creature.trait = plainText(phrase("Figures estimated from its rating ({}).", aside));
  } else if (const auto given = readStatLine(aside, work.dungeon.rules())) {
    creature = *given;
  } else if (name == "npc" && blocks.size() > 1) {
    // "Edac: Male Elf, 4th-level Fighter"
    const std::string_view leader = std::string_view(blocks[1]).substr(0, blocks[1].find("-level"));
    const std::vector<int> level = stat_scan::numbersIn(leader.substr(leader.rfind(' ') + 1));
    if (!level.empty()) creature.hitDice = {std::clamp(level[0], 1, limits::level)};
  }
  if (creature.kin.empty()) creature.kin = kinByName(work.theme(), name);
  creature.name = name == "npc" ? "adventurer" : name;
  creature.plural = pluralOf(creature.name);
  return creature;
}

struct Party {
  std::vector<Monster> groups;
  // What follows them: "deadly, 200 xp", "hunting for food".
  std::string remark;
};

// "Hobgoblin (cr 1/2, mm 186) and 2 x Goblin (cr 1/4, mm 166); deadly, 200 xp"
Party partyOf(Work& work, std::string_view text, const Paragraphs& blocks) {
  constexpr std::size_t mostGroups = 20;
  Party party;
  for (bool more = true; more && !text.empty() && party.groups.size() < mostGroups;) {
    const auto [end, length] = stat_scan::findOutsideBrackets(text, {", and ", " and ", ", ", "; "});
    std::string_view group = text.substr(0, end);
    const std::string_view separator = text.substr(end, length);
    text.remove_prefix(end + length);
    more = separator.ends_with("and ") ||
           (separator == ", " && parseInteger(text.substr(0, text.find(" x "))).has_value());
    const auto count = parseInteger(group.substr(0, group.find(" x ")));
    if (count && group.contains(" x ")) group.remove_prefix(group.find(" x ") + 3);
    const std::size_t bracket = std::min(group.find(" ("), group.size());
    party.groups.push_back(
        {.creature = creatureOf(work, group.substr(0, bracket), scan::stripped(group.substr(bracket), " ()"), blocks),
         .count = std::clamp(count.value_or(1), 1, limits::monsters),
         .sighting = Sighting::Present,
         .resident = true});
  }
  party.remark = text;
  return party;
}

void addImported(Work& work, SpaceId room, Content content) {
  content.source = WordsFrom::Imported;
  work.dungeon.edit(room).contents.push_back(std::move(content));
}

void addHoard(Work& work, SpaceId room, Treasure treasure, std::string_view words) {
  treasure.items = readHoard(words);
  appraise(treasure, {work.dungeon.rules()}, work.dungeon[room].level);
  addImported(work, room, {.body = std::move(treasure)});
}

void readMonsters(Work& work, SpaceId room, Paragraphs paragraphs, const std::string& headline) {
  Paragraphs hoards;
  std::erase_if(paragraphs, [&](std::string_view paragraph) {
    const bool isHoard = take(paragraph, "Treasure: ");
    if (isHoard) hoards.emplace_back(paragraph);
    return isHoard;
  });
  // The first names them, unless it is a block of statistics.
  if (!paragraphs.empty() && paragraphs.front().contains("; HD ") && !headline.empty())
    paragraphs.insert(paragraphs.begin(), headline);
  Party party = paragraphs.empty() ? Party() : partyOf(work, paragraphs.front(), paragraphs);
  for (Monster& group : party.groups) {
    // The rest of what the key says goes with the last of them.
    if (&group == &party.groups.back()) {
      paragraphs.front() = capitalised(party.remark);
      for (std::string& paragraph : paragraphs) paragraph = stopped(paragraph);
      group.notes = plainText(joined(paragraphs, "\n"));
    }
    giveStatistics(work, room, group);
    addImported(work, room, {.body = std::move(group)});
  }
  for (const std::string& hoard : hoards) addHoard(work, room, {}, hoard);
}

}  // namespace

std::string wordsOf(const std::optional<JsonValue>& json) {
  return json ? singleSpaced(readText(*json, limits::noteCharacters)) : "";
}

void readContents(Work& work, SpaceId room, const JsonValue& contents) {
  const auto detail = contents.find("detail");
  if (!detail) return;
  if (const std::string seen = wordsOf(detail->find("room_features")); !seen.empty())
    addImported(work, room, {.look = stopped(seen)});
  readMonsters(work, room, paragraphsOf(*detail, "monster"), wordsOf(contents.find("inhabited")));
  for (const std::string& trap : paragraphsOf(*detail, "trap")) addImported(work, room, {.body = trapOf(trap)});
  // Its container, any traps on that, and what it holds.
  if (Paragraphs hidden = paragraphsOf(*detail, "hidden_treasure"); !hidden.empty()) {
    const std::string hoard = hidden.back();
    hidden.pop_back();
    Treasure treasure{.place = hidden.empty() ? "Hidden" : hidden.front()};
    if (hidden.size() > 1) treasure.ward = plainText(stopped(joined({hidden.begin() + 1, hidden.end()}, ". ")));
    addHoard(work, room, std::move(treasure), hoard);
  }
}

Content corridorFeature(const std::string& words) {
  const std::string lower = lowered(words);
  const bool isTrap = lower.contains("disable") || (lower.contains("trap") && !lower.contains("trap door"));
  if (isTrap) return {.body = trapOf(words), .source = WordsFrom::Imported};
  return {.look = stopped(words), .source = WordsFrom::Imported};
}

Door readDoor(const JsonValue& json, Exit& exit) {
  const std::string description = wordsOf(json.find("desc"));
  const std::string trap = wordsOf(json.find("trap"));
  if (description.contains("Stuck") || description.contains("(stuck")) exit.state = ExitState::Stuck;
  if (description.contains("Locked")) exit.state = ExitState::Locked;
  exit.trapped = !trap.empty();
  Door door{.make = description, .tell = stopped(wordsOf(json.find("secret")))};
  if (exit.secret) door.opening = stopped(description);
  if (exit.trapped) door.trap = trapOf(trap);
  return door;
}

Wandering readWanderers(Work& work, const JsonValue& json) {
  constexpr std::size_t mostRows = 20;
  auto rows = json.members();
  if (rows.size() > mostRows) json.fail(phrase("more than the limit of {} rows", mostRows));
  sortBy(rows, [](const auto& row) { return parseInteger(row.first).value_or(0); });
  Wandering wandering;
  for (const auto& [roll, words] : rows) {
    const Party party = partyOf(work, wordsOf(words), {});
    if (party.groups.empty()) continue;
    std::vector<std::string> company;
    for (const Monster& group : std::span(party.groups).subspan(1))
      company.push_back(headcount(group.creature, group.count));
    const std::size_t rating = party.remark.find(" xp");
    const std::string doing(scan::stripped(party.remark.substr(rating == std::string::npos ? 0 : rating + 3), " ,."));
    const std::string told = joined({doing, company.empty() ? "" : "with " + listed(company)}, ", ");
    wandering.rows.push_back(
        {.told = {plainText(told.empty() ? "wandering" : told), true},
         .secret = plainText(rating == std::string::npos ? "" : capitalised(party.remark.substr(0, rating + 3)) + '.'),
         .creature = party.groups.front().creature,
         .number = exactly(party.groups.front().count)});
  }
  return wandering;
}

}  // namespace tenfoot::donjon
