#pragma once

#include "dice/dice.h"
#include "dungeon/dungeon.h"

namespace tenfoot {

// What procedures, layout and stocking share while one command runs.
struct Work {
  Dungeon& dungeon;
  Dice dice;
  // How many more rooms may be made.
  int roomsLeft = limits::rooms;
  // A whole dungeon is being rolled, with no party in it.
  bool atOnce = false;

  Work(Dungeon& target, Script script) : dungeon(target), dice(target.header.dice, target.log, std::move(script)) {}

  Random& chance() const { return dungeon.header.chance; }
  Settings settings() const { return {dungeon.header.settings, dungeon.theme().settings()}; }
  const Table& table(Tag name) const { return dungeon.theme()[name]; }
  const Row& roll(Tag name, int modifier = 0) { return dice.roll(table(name), modifier); }
  int total(Tag name) { return dice.total(table(name)); }
};

}  // namespace tenfoot
