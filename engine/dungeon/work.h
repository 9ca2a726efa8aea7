#pragma once

#include "dungeon/dice.h"
#include "dungeon/dropped_dice.h"
#include "dungeon/dungeon.h"
#include "dungeon/scope.h"

namespace tenfoot {

// What procedures, layout and stocking share while one command runs.
struct Work {
  Dungeon& dungeon;
  Dice dice;
  Scopes scopes{dungeon.header};
  // How many more rooms may be made.
  int roomsLeft = limits::rooms;
  // A whole dungeon is being rolled, with no party in it.
  bool atOnce = false;
  // The last floor that it is to have; 0 door by door.
  int deepestFloor = 0;
  // Spaces from this one on are the command's own.
  SpaceId firstSpace{dungeon.header.nextSpace};
  int roomsAtFirst = dungeon.roomCount();
  int loopsAtFirst = dungeon.loopCount();
  // While a megadungeon is built: the chunk that new spaces belong to, and its level.
  std::optional<Chunk> chunk;
  int chunkLevel = 1;
  // How many ways the dice have given between each floor and those below it. Floor 0 is the outside.
  std::map<int, int> waysBelow;
  DroppedDice drop;
  // Rooms are being restocked: no result may add stairs or a room.
  bool keepsMap = false;
  // How often each row of a table has been dealt lately, and the rooms that this command has dressed.
  std::map<const Table*, std::vector<int>> dealt;
  std::vector<SpaceId> dressed;
  // Older rooms that the referee has had stocked afresh.
  std::vector<SpaceId> rerolled;
  // The party has been told what monsters the new rooms hold, so an adventure may not alter them.
  bool monstersTold = false;
  // The procedure has said how these stand, so an adventure may not lock them.
  std::set<ExitId> doorsRolled;
  // The party is stopped by doors and monsters, and need not know the way.
  bool heeds = false;
  // It has chanced this one's trap, and got away with it.
  ExitId braved = ExitId::None;
  // Time is passing between visits.
  bool restocking = false;

  Work(Dungeon& target, Script script) : dungeon(target), dice(target.header.dice, target.log, std::move(script)) {}

  Random& chance() { return scopes.chance(); }
  Settings settings() const { return dungeon.settings(); }
  // That of the floor which the dice now concern.
  const Theme& theme() const {
    const Space* space = dungeon.find(dice.concerned());
    return dungeon.themeOn(space == nullptr ? 0 : space->floor);
  }
  const Table& table(Tag name) const { return theme()[name]; }
  const Row& roll(Tag name, int modifier = 0) { return dice.roll(table(name), modifier); }
  int total(Tag name) { return dice.total(table(name)); }
  // A bare number is no roll, and is not logged.
  int amount(const Expression& number, Tag purpose) {
    return number.count == 0 ? number.least() : dice.cast(table(purpose), number).total();
  }
};

}  // namespace tenfoot
