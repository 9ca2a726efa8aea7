#include "dungeon/briefing.h"

#include "dungeon/key.h"
#include "dungeon/rumours.h"
#include "dungeon/standing.h"
#include "dungeon/wandering_table.h"
#include "dungeon/wording.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// With more, the first page has only the two that the situation is about.
constexpr std::size_t mostFactionsAtTheFront = 5;

BriefingItem roleItem(const Dungeon& dungeon, PartChoice choice, RoleId id) {
  const Role& role = dungeon[id];
  RuleText text{mentionOf(dungeon, id), {"."}};
  const Content* thing = role.waiting ? &*role.waiting : playerOf(dungeon, id);
  if (const Treasure* prize = thing == nullptr ? nullptr : thing->as<Treasure>();
      prize != nullptr && !prize->items.empty()) {
    if (prize->value > 0) append(text, plainText(phrase("Worth {}.", moneyWording(prize->items.front().priced))));
    append(text, plainText(capitalised(wording(prize->items.front().power)) + '.'));
  }
  if (!role.weakness.empty()) append(text, plainText("Weakness:"));
  append(text, role.weakness);
  return {choice, capitalised(nameOf(choice.part)), proseOf(dungeon, text), role.name, role.locked};
}

BriefingSection situationSection(const Dungeon& dungeon, int floor) {
  const Situation& situation = dungeon[situationOf(floor)];
  BriefingSection section{floor == 0 ? "The situation" : situation.name};
  const auto add = [&](Part part, const char* label, const Telling& told) {
    // A hook is read to the players.
    const Prose text = part == Part::Hook && floor == 0 ? Prose{{wording(told.text)}} : proseOf(dungeon, told.text);
    if (!told.text.empty()) section.items.push_back({{part, floor}, label, text, wording(told.text), told.locked});
  };
  add(Part::History, "History",
      {situation.history.text.empty() ? plainText(dungeon.header.history) : situation.history.text,
       situation.history.locked});
  const bool isOver = dungeon[situation[Billing::Boss]].fate != Fate::None;
  add(Part::Present, isOver ? "Before the party came" : "Now", situation.present);
  add(Part::Doom, isOver ? "If nobody had come" : "If nobody comes", situation.doom);
  add(Part::Hook, floor == 0 ? "Hook" : "In the whole", situation.hook);
  section.items.push_back(roleItem(dungeon, {Part::Boss, floor}, situation[Billing::Boss]));
  section.items.push_back(roleItem(dungeon, {Part::Prize, floor}, situation[Billing::Prize]));
  return section;
}

Prose verdictOn(const Dungeon& dungeon, const Rumour& rumour) {
  const bool holds = isTrue(dungeon, rumour);
  Prose verdict{{.text = holds ? "True" : rumour.wasTrue ? "No longer true" : "False", .strong = true}};
  if (const SpaceId room = roomOf(dungeon, rumour); room != SpaceId::None)
    verdict.insert(verdict.end(), {{" ("}, placeOf(dungeon, room, SpaceId::None), {")"}});
  verdict.push_back({"."});
  if (!holds && rumour.claim == Claim::Told) append(verdict, {{rumour.detail}});
  return verdict;
}

BriefingSection rumourSection(const Dungeon& dungeon, int floor) {
  const std::vector<Rumour>& rumours = dungeon[situationOf(floor)].rumours;
  const bool hasDie = rumours.size() % 2 == 0;
  BriefingSection section{.title = hasDie ? phrase("Rumours (1d{})", rumours.size()) : "Rumours", .isTable = true};
  for (const Rumour& rumour : rumours) {
    const int row = static_cast<int>(section.items.size()) + 1;
    Prose text{{wording(rumour.told.text)}};
    append(text, verdictOn(dungeon, rumour));
    section.items.push_back({{Part::Rumour, floor, row},
                             std::to_string(row),
                             text,
                             text.front().text,
                             rumour.told.locked,
                             isTrue(dungeon, rumour)});
  }
  return section;
}

std::vector<AreaId> factionsAtTheFront(const Dungeon& dungeon) {
  if (!dungeon.hasAdventure()) return {};
  std::vector<AreaId> areas = dungeon.areas();
  std::erase_if(areas, [&](AreaId id) { return dungeon.find(dungeon[id].leader) == nullptr; });
  if (areas.size() > mostFactionsAtTheFront)
    std::erase_if(areas, [&](AreaId id) { return dungeon[dungeon[id].leader].situation != SituationId::Whole; });
  return areas;
}

BriefingSection factionSection(const Dungeon& dungeon, int floor) {
  std::vector<AreaId> areas = factionsAtTheFront(dungeon);
  if (floor != 0) {
    const std::vector<AreaId> told = std::exchange(areas, areasOn(dungeon, floor));
    std::erase_if(areas, [&](AreaId id) { return std::ranges::contains(told, id); });
  }
  BriefingSection section{"Factions"};
  for (const AreaId id : areas) {
    const std::vector<SpaceId>& rooms = dungeon.roomsOf(id);
    const std::string& kind = dungeon[id].leader == RoleId::None ? "" : dungeon[id].holders.creature.plural;
    std::string where = rooms.empty() ? "" : roomsWording(dungeon, id);
    if (!rooms.empty() && floor == 0 && dungeon.floors().size() > 1)
      where += phrase(" on floor {}", dungeon[rooms[0]].floor);
    Prose text{{capitalised(joined({kind, where}, ", in ")) + '.'}};
    append(text, factionProse(dungeon, id));
    section.items.push_back({{.part = Part::Faction, .area = id}, dungeon[id].name, text, "", dungeon[id].locked});
  }
  return section;
}

}  // namespace

Prose factionProse(const Dungeon& dungeon, AreaId id) {
  const Area& faction = dungeon[id];
  if (dungeon.find(faction.leader) == nullptr) return {{areaWording(dungeon, id)}};
  RuleText text{{"Led by "}, mentionOf(dungeon, faction.leader), {"."}};
  append(text, termsOf(faction));
  append(text, faction.views);
  if (const Standing standing = standingOf(dungeon, id); standing != Standing::Held)
    append(text, plainText(capitalised(nameOf(standing)) + '.'));
  return proseOf(dungeon, text);
}

std::vector<BriefingSection> briefingOf(const Dungeon& dungeon, int floor) {
  std::vector<BriefingSection> sections{factionSection(dungeon, floor)};
  if (dungeon.find(situationOf(floor)) != nullptr) {
    sections.insert(sections.begin(), situationSection(dungeon, floor));
    sections.push_back(rumourSection(dungeon, floor));
  }
  std::erase_if(sections, [](const BriefingSection& section) { return section.items.empty(); });
  return sections;
}

std::string historyApart(const Dungeon& dungeon) {
  return dungeon.hasAdventure() && dungeon[SituationId::Whole].history.text.empty() ? "" : dungeon.header.history;
}

BriefingSection wanderingSection(const Dungeon& dungeon, int floor) {
  const WanderingTable table = wanderingTable(dungeon, floor);
  BriefingSection section{.title = phrase("Wandering ({})", table.dice.text()), .isTable = true};
  for (const auto& [from, to, row] : table.lines) {
    const RuleText words = wandererText(dungeon, *row);
    Prose text = proseOf(dungeon, words);
    // That is where their statistics are.
    if (row->creature && dungeon.find(row->home) != nullptr)
      append(text, {{"See "}, placeOf(dungeon, row->home, row->home), {"."}});
    section.items.push_back({{Part::Wandering, floor, static_cast<int>(section.items.size()) + 1},
                             rangeText(from, to),
                             text,
                             wording(words),
                             row->told.locked});
  }
  return section;
}

std::vector<BriefingSection> wholeBriefing(const Dungeon& dungeon, int floor) {
  if (!dungeon.hasAdventure()) return {};
  std::vector<BriefingSection> sections = briefingOf(dungeon, 0);
  for (BriefingSection& section : briefingOf(dungeon, floor)) {
    section.title = phrase("Floor {}: {}", floor, section.title);
    sections.push_back(std::move(section));
  }
  if (BriefingSection wandering = wanderingSection(dungeon, floor); !wandering.items.empty())
    sections.push_back(std::move(wandering));
  return sections;
}

}  // namespace tenfoot
