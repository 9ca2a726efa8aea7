#pragma once

#include <string>

#include "dungeon/dungeon.h"

// What is true of every dungeon, checked without the engine's geometry, index or integrity code. Each check gives one
// line for each fault, and so nothing for a sound dungeon.
namespace tenfoot::test {

// No two spaces of one floor overlap, and each is a simple polygon.
std::string overlapFaults(const Dungeon& dungeon);
// An exit in a wall lies on the boundary of both its spaces, and shares none of its width with another.
std::string wallExitFaults(const Dungeon& dungeon);
// Every space can be reached from an entrance, respecting one-way doors.
std::string reachFaults(const Dungeon& dungeon);
// Both ends of a way between floors exist, at one position.
std::string stairFaults(const Dungeon& dungeon);
// Every room has a number, the same on the map and in the key, and no other room of its floor has it.
std::string numberFaults(const Dungeon& dungeon);
// Every logged result is what its table gives for its faces, or else a ruling says why not.
std::string logFaults(const Dungeon& dungeon);
// The first five, for an old save: its log was rolled on the tables of its day.
std::string mapFaults(const Dungeon& dungeon);
// All six.
std::string faults(const Dungeon& dungeon);

std::string roomCountFaults(const Dungeon& dungeon, int wanted);

// Everything that makes a dungeon the same dungeon, with the state of its dice.
struct Snapshot {
  explicit Snapshot(const Dungeon& dungeon);

  Header header;
  template <typename Id>
  using Records = std::vector<std::pair<Id, RecordOf<Id>>>;
  template <typename Id>
  const Records<Id>& of() const {
    return std::get<Records<Id>>(records);
  }

  OnePerKind<Records> records;
  std::vector<std::string> log;
  std::vector<std::string> actions;
};

std::string differences(const Snapshot& expected, const Dungeon& dungeon);

}  // namespace tenfoot::test
