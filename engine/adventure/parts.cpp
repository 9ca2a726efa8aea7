#include "adventure/parts.h"

#include "adventure/doors.h"
#include "adventure/factions.h"
#include "adventure/roles.h"
#include "adventure/rumour_mill.h"
#include "adventure/situations.h"
#include "adventure/wandering.h"
#include "dungeon/rumours.h"
#include "dungeon/wandering_table.h"

namespace tenfoot {
namespace {

constexpr std::size_t mostWanderers = 20;

SituationId situationIn(const Dungeon& dungeon, const PartChoice& choice) {
  if (!dungeon.hasAdventure()) refuse("the dungeon has no adventure; give it one first");
  if (dungeon.find(situationOf(choice.floor)) == nullptr) refuse("floor {} has no situation of its own", choice.floor);
  return situationOf(choice.floor);
}

int floorIn(const Dungeon& dungeon, const PartChoice& choice) {
  const int floor = std::max(1, choice.floor);
  if (dungeon.find(wanderingOf(floor)) == nullptr) refuse("floor {} has no wandering table", floor);
  return floor;
}

AreaId factionIn(const Dungeon& dungeon, const PartChoice& choice) {
  if (dungeon.find(choice.area) == nullptr || dungeon[choice.area].leader == RoleId::None)
    refuse(R"(give the "area" of a faction that has a leader)");
  return choice.area;
}

template <typename Item>
std::span<Item> rowsIn(std::vector<Item>& rows, const PartChoice& choice) {
  if (std::cmp_greater(choice.row, rows.size())) refuse("there is no row {}; there are {}", choice.row, rows.size());
  return choice.row == 0 ? std::span(rows) : std::span(rows).subspan(choice.row - 1, 1);
}

Rumour& rumourIn(Dungeon& dungeon, const PartChoice& choice) {
  if (choice.part != Part::Rumour || choice.row == 0) refuse(R"(give the "row" of a rumour)");
  return rowsIn(dungeon.edit(situationIn(dungeon, choice)).rumours, choice).front();
}

// Null for a part that is no one text.
Telling* tellingIn(Dungeon& dungeon, const PartChoice& choice) {
  switch (choice.part) {
    case Part::History: return &dungeon.edit(situationIn(dungeon, choice)).history;
    case Part::Present: return &dungeon.edit(situationIn(dungeon, choice)).present;
    case Part::Doom: return &dungeon.edit(situationIn(dungeon, choice)).doom;
    case Part::Hook: return &dungeon.edit(situationIn(dungeon, choice)).hook;
    case Part::Rumour: return choice.row == 0 ? nullptr : &rumourIn(dungeon, choice).told;
    case Part::Wandering:
      return choice.row == 0 ? nullptr
                             : &rowsIn(dungeon.edit(wanderingOf(floorIn(dungeon, choice))).rows, choice).front().told;
    default: return nullptr;
  }
}

RoleId roleIn(const Dungeon& dungeon, const PartChoice& choice) {
  return dungeon[situationIn(dungeon, choice)][choice.part == Part::Boss ? Billing::Boss : Billing::Prize];
}

void expectUnkept(bool isKept) {
  if (isKept) refuse("that is locked or your own writing, which no reroll touches");
}

void retellFaction(Work& work, AreaId id) {
  const Dungeon& dungeon = work.dungeon;
  expectUnkept(dungeon[id].locked);
  const Role leader = dungeon.orBlank(dungeon[id].leader);
  if (dungeon.find(leader.situation) != nullptr) {
    tellSide(work, leader.situation, leader.billing);
  } else if (!dungeon.roomsOf(id).empty()) {
    tellFaction(work, id, true);
  }
}

void retellWandering(Work& work, const PartChoice& choice) {
  const int floor = floorIn(work.dungeon, choice);
  for (std::size_t place = 0; place < work.dungeon[wanderingOf(floor)].rows.size(); ++place) {
    const bool isChosen = choice.row == 0 || std::cmp_equal(choice.row, place + 1);
    if (isChosen && !work.dungeon[wanderingOf(floor)].rows[place].told.locked) retellWanderer(work, floor, place);
  }
}

// It is still a row of those creatures if it still names them, and its first word may say how many.
void rewordWanderer(const Dungeon& dungeon, Wanderer& row, std::string_view words) {
  row.told.text = relinked(words, wandererText(dungeon, row));
  row.secret.clear();
  row.reworded = true;
  const std::string plain = lowered(words);
  const auto names = [&](const std::string& name) { return !name.empty() && plain.contains(lowered(name)); };
  if (row.creature && (names(row.creature->name) || names(row.creature->plural))) {
    row.number = parseExpression(split(trimmed(words), ' ').front()).value_or(row.number);
  } else {
    row = {.told = row.told, .reworded = true};
  }
}

void rename(Dungeon& dungeon, RoleId id, const std::string& name) {
  const auto renameIn = [&](Content& thing) {
    if (auto* monster = thing.as<Monster>()) monster->creature.name = name;
    if (auto* prize = thing.as<Treasure>(); prize != nullptr && !prize->items.empty()) prize->items.front().text = name;
  };
  Role& role = dungeon.edit(id);
  role.name = name;
  role.locked = true;
  if (role.waiting) renameIn(*role.waiting);
  if (playerOf(dungeon, id) != nullptr)
    renameIn(*std::ranges::find(dungeon.edit(role.space).contents, id, &Content::role));
}

}  // namespace

void retellPart(Work& work, const PartChoice& choice) {
  Dungeon& dungeon = work.dungeon;
  if (const Telling* told = tellingIn(dungeon, choice)) expectUnkept(told->locked);
  if (choice.part == Part::Boss || choice.part == Part::Prize) expectUnkept(isKept(dungeon, roleIn(dungeon, choice)));
  switch (choice.part) {
    case Part::Situation: retellSituation(work, situationIn(dungeon, choice)); break;
    case Part::Hook: tellHook(work, situationIn(dungeon, choice)); break;
    case Part::Boss: tellBoss(work, situationIn(dungeon, choice)); break;
    case Part::Prize: tellPrize(work, situationIn(dungeon, choice), true); break;
    case Part::Faction: retellFaction(work, factionIn(dungeon, choice)); break;
    case Part::Wandering: retellWandering(work, choice); break;
    case Part::Rumour:
      choice.row == 0 ? retellRumours(work, situationIn(dungeon, choice))
                      : retellRumour(work, situationIn(dungeon, choice), choice.row - 1);
      break;
    default: tellOf(work, situationIn(dungeon, choice), nameOf(choice.part)); break;
  }
}

void rewordPart(Work& work, const PartChoice& choice, std::string_view words) {
  Dungeon& dungeon = work.dungeon;
  if (trimmed(words).empty()) refuse("that part needs some words");
  PartChoice chosen = choice;
  if (choice.part == Part::Wandering && choice.row == 0) {
    std::vector<Wanderer>& rows = dungeon.edit(wanderingOf(floorIn(dungeon, choice))).rows;
    if (rows.size() >= mostWanderers) refuse("a wandering table has at most {} rows", mostWanderers);
    rows.emplace_back();
    chosen.row = static_cast<int>(rows.size());
  }
  if (choice.part == Part::Boss || choice.part == Part::Prize) {
    if (characterCount(words) > limits::nameCharacters)
      refuse("a name has at most {} characters", limits::nameCharacters);
    rename(dungeon, roleIn(dungeon, choice), std::string(trimmed(words)));
    return;
  }
  Telling* told = tellingIn(dungeon, chosen);
  if (told == nullptr) refuse(R"(only one text can be reworded: give a rumour's "row", or edit a faction as an area)");
  told->locked = true;
  if (choice.part == Part::Wandering) {
    rewordWanderer(dungeon, dungeon.edit(wanderingOf(floorIn(dungeon, choice))).rows[chosen.row - 1], words);
  } else if (choice.part == Part::History && told->text.empty()) {
    dungeon.header.history = trimmed(words);
  } else {
    RuleText names = told->text;
    for (const RoleId role : dungeon[situationIn(dungeon, choice)].roles) {
      if (!dungeon[role].isRoom()) names.push_back(mentionOf(dungeon, role));
      if (dungeon[role].leads()) names.push_back(mentionOf(dungeon, dungeon[role].area));
    }
    told->text = relinked(words, names);
  }
}

void lockPart(Work& work, const PartChoice& choice, bool locked) {
  Dungeon& dungeon = work.dungeon;
  if (Telling* told = tellingIn(dungeon, choice)) {
    told->locked = locked;
  } else if (choice.part == Part::Boss || choice.part == Part::Prize) {
    dungeon.edit(roleIn(dungeon, choice)).locked = locked;
  } else if (choice.part == Part::Faction) {
    dungeon.edit(factionIn(dungeon, choice)).locked = locked;
  } else if (choice.part == Part::Rumour) {
    for (Rumour& rumour : dungeon.edit(situationIn(dungeon, choice)).rumours) rumour.told.locked = locked;
  } else if (choice.part == Part::Wandering) {
    for (Wanderer& row : dungeon.edit(wanderingOf(floorIn(dungeon, choice))).rows) row.told.locked = locked;
  } else {
    for (const Part part : {Part::History, Part::Present, Part::Doom}) lockPart(work, {part, choice.floor}, locked);
  }
}

void ruleOnRumour(Work& work, const PartChoice& choice, bool isTrue) {
  Rumour& rumour = rumourIn(work.dungeon, choice);
  if (tenfoot::isTrue(work.dungeon, rumour) == isTrue) return;
  rumour = {.told = {rumour.told.text, true}, .wasTrue = isTrue, .space = roomOf(work.dungeon, rumour)};
}

void retellRole(Work& work, RoleId id) {
  const Role& role = work.dungeon[id];
  const bool hasSituation = work.dungeon.find(role.situation) != nullptr;
  if (role.billing == Billing::Key) {
    retellKey(work, id);
  } else if (hasSituation && role.billing == Billing::Boss) {
    tellBoss(work, role.situation);
  } else if (hasSituation && role.billing == Billing::Prize) {
    tellPrize(work, role.situation, true);
  } else if (hasSituation && role.billing == Billing::Clue) {
    expectUnkept(work.dungeon[work.dungeon[role.situation][Billing::Boss]].locked);
    tellWeakness(work, role.situation);
  } else if (const Area* faction = work.dungeon.find(role.area);
             faction != nullptr && (faction->leader == id || faction->wanted == id)) {
    retellFaction(work, role.area);
  } else {
    refuse("the faction that it belonged to is gone, so it can only be reworded or removed");
  }
}

}  // namespace tenfoot
