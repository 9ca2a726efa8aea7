#pragma once

#include "dungeon/dungeon.h"

namespace tenfoot::test {

// How well floors are laid out, summed over any number of them.
struct PlanFigures {
  void add(const Dungeon& dungeon);

  // Of wall more than 5 ft from an exit, the share that has other floor less than 4 ft behind it.
  double thinWall() const { return thinFeet / wallFeet; }
  double crowdedRooms() const { return static_cast<double>(roomsOverFiveExits) / rooms; }
  // A threshold is part of its door, and counts as neither room nor passage.
  double roomShare() const { return roomFloor / (roomFloor + passageFloor); }

  double wallFeet = 0;
  double thinFeet = 0;
  // Sharper than 60 degrees, whether of floor or of rock, in the outline of the whole floor.
  int sharpCorners = 0;
  int rooms = 0;
  int roomsOverFiveExits = 0;
  double roomFloor = 0;
  double passageFloor = 0;
  double thresholdFloor = 0;
  // Exits that join two spaces that another joins already.
  int doubledExits = 0;
  int deadEnds = 0;
  int emptyDeadEnds = 0;
  // For each dungeon.
  std::vector<int> loops;
};

}  // namespace tenfoot::test
