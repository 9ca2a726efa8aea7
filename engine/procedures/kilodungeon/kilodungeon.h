#pragma once

#include <optional>
#include <vector>

#include "layout/shapes.h"
#include "procedures/procedure.h"
#include "stocking/draw.h"

// Kilodungeon. Its tables are in assets/procedures/kilodungeon.json, and the rulings in docs/kilodungeon.md.
namespace tenfoot::kilodungeon {

void begin(Work& work);
void explore(Work& work, ExitId id);
void stock(Work& work, SpaceId room);

// A row of the chart, read against the dungeon's tables.
struct Result {
  // A monster, a trap or a special, and what the chart called it.
  std::optional<Drawn> thing;
  ContentKind kind = ContentKind::Feature;
  int index = 0;
  int monsters = 0;
  bool treasure = false;
  std::vector<const Row*> features;
  int exits = 0;
};
// The d1000.
Result rollResult(Work& work, int level);
// A result of just this monster, trap or special.
Result resultOf(Work& work, ContentKind kind, int index, int level);
void fillRoom(Work& work, SpaceId room, const Result& result);

// As big as the result needs, and shaped to suit it.
RoomPlan planFor(const Result& result, Random& chance);
void nameRoom(Work& work, SpaceId room, const Result& result, Tag lairs = "kilodungeon.lair"_tag);

// One of the flat percentages. The words are what the log shows for each outcome.
bool rollPercent(Work& work, Tag table, std::string_view setting, std::string_view yes, std::string_view no);

// In walls of these spaces, spread about.
void addExits(Work& work, const std::vector<SpaceId>& spaces, int count);

// Spreads a room's monster, trap or special over so many more linked rooms, or as many as fit. Returns how many.
int spread(Work& work, SpaceId room, int rooms);
// What the chart put there, if it is there still.
std::optional<ContentKind> spreadableIn(const Dungeon& dungeon, SpaceId room);

// Rolls for a secret door, or takes the next result of the list rolled ahead.
void search(Work& work, SpaceId space);
void rollSecretDoorsAhead(Work& work);

inline Procedure procedure() {
  return {
      .id = "kilodungeon",
      .name = "Kilodungeon",
      .credit = "Kilodungeon, by Coop, on Tom Moldvay's stocking odds.",
      .begin = begin,
      .explore = explore,
      .stock = stock,
      // Following corridors out first gives knots of rooms with rock between them, and not one solid mass.
      .delayOf = [](const Dungeon& dungeon, const Exit& exit) { return dungeon[exit.from].isRoom() ? 80 : 0; },
      .rollSecretDoor = search,
      .hasRolledSecretDoor = [](const Dungeon& dungeon, SpaceId id) { return dungeon.orBlank(chartedOf(id)).searched; },
  };
}

}  // namespace tenfoot::kilodungeon
