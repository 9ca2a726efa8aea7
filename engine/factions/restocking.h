#pragma once

#include "factions/areas.h"
#include "factions/restock_rule.h"

// Overloaded restocking. Its tables are in assets/procedures/restocking.json, and the rulings in docs/restocking.md.
namespace tenfoot {

// The cleared ones and, if the settings say so, the weakened.
std::vector<AreaId> areasDue(const Dungeon& dungeon, const Settings& settings);
// The greater of its level and its first holders' hit dice.
int thresholdOf(const Dungeon& dungeon, AreaId id);

// Rolls for one of the areas that are due, carries the result out, and writes it in the histories.
void restockArea(Work& work, AreaId id, std::span<const AreaId> due, const std::vector<int>& realDice);

// Whatever the variant: wounds heal, wanderers go, and forced doors stick again.
void letTimePass(Work& work);

// The rooms variant.

bool isEmptied(const Space& room);
std::vector<SpaceId> emptiedRooms(const Dungeon& dungeon);
bool hasSurvivors(const Dungeon& dungeon, AreaId id);
// For a boss's fall and a prize's theft. A faction with nobody left is then no more.
void answerDeeds(Work& work);
void restockRoom(Work& work, SpaceId room);
// Some of the faction's rank and file take the room. Returns who they are.
std::string spreadInto(Work& work, SpaceId room, AreaId area);

struct RoomChange {
  SpaceId room = SpaceId::None;
  std::string text;
};
// What the restocking before the latest visit did, room by room.
std::vector<RoomChange> changesBeforeVisit(const Dungeon& dungeon);

// Each of these returns sentences for the report.

struct Arrival {
  Band band;
  const Row* story = nullptr;
  const Row* contents = nullptr;
  // How the newcomers stand with survivors; empty if there are none.
  std::string terms;
};
// Also writes in the history of each room that it alters, under the area's roll.
std::string moveIn(Work& work, AreaId id, const Arrival& arrival, int roll);
// Empty if no room of the area can be pulled down.
std::string rebuild(Work& work, AreaId id, int roll);
std::string rerollExits(Work& work, AreaId id, int roll);

// Joins what one restocking does to a room into one line of its history.
void recordRestock(Dungeon& dungeon, SpaceId room, int roll, const std::string& text);

}  // namespace tenfoot
