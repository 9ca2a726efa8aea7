// What a referee reads before the rooms. The booklet, the Markdown and the app all lay out these same sections.
#pragma once

#include "dungeon/prose.h"

namespace tenfoot {

enum class Part : std::uint8_t { Situation, History, Present, Doom, Hook, Boss, Prize, Faction, Rumour, Wandering };
inline Names namesOf(Part) {
  static constexpr std::array<std::string_view, 10> names{"situation", "history", "present", "doom",   "hook",
                                                          "boss",      "prize",   "faction", "rumour", "wandering"};
  return names;
}

// One part of an adventure.
struct PartChoice {
  Part part = Part::Situation;
  // Of a wandering table, or of a megadungeon's floor with a situation of its own.
  int floor = 0;
  // From 1; 0 for all the rumours, or the whole table.
  int row = 0;
  AreaId area = AreaId::None;

  bool operator==(const PartChoice&) const = default;
};

struct BriefingItem {
  PartChoice choice;
  // "Hook", a faction's name, or a roll.
  std::string label;
  Prose text;
  // As they would be edited: without rooms or verdicts.
  std::string words;
  bool locked = false;
  // Of a rumour.
  bool isTrue = false;
};

struct BriefingSection {
  std::string title;
  std::vector<BriefingItem> items;
  // Its labels are rolls.
  bool isTable = false;
};

// The situation, factions and rumours of the whole (floor 0), or what one floor has besides those: its own situation
// and its other factions. Empty sections are left out.
std::vector<BriefingSection> briefingOf(const Dungeon& dungeon, int floor);
// The dungeon's own history, unless the situation gives it.
std::string historyApart(const Dungeon& dungeon);
BriefingSection wanderingSection(const Dungeon& dungeon, int floor);
// All that bears on one floor; nothing for a dungeon without an adventure.
std::vector<BriefingSection> wholeBriefing(const Dungeon& dungeon, int floor);
// Who leads it, what it wants and offers, and what it thinks of the others.
Prose factionProse(const Dungeon& dungeon, AreaId id);

}  // namespace tenfoot
