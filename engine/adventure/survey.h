// How far into a dungeon its rooms lie.
#pragma once

#include <map>

#include "dungeon/dungeon.h"

namespace tenfoot {

class Survey {
 public:
  explicit Survey(const Dungeon& dungeon) : dungeon_(dungeon) {}

  // Floor 0 stands for all of them.
  const std::vector<SpaceId>& roomsOn(int floor);
  // From 0 to 100, among those rooms. It is the least of several measures, so that a deep room is deep by any.
  int depthOf(SpaceId room, int floor);

 private:
  const Dungeon& dungeon_;
  std::vector<std::vector<long long>> distances_;
  std::map<int, std::vector<SpaceId>> rooms_;
  // For each floor, by the id of each space.
  std::map<int, std::vector<std::uint8_t>> depths_;
};

struct Reached {
  SpaceId room = SpaceId::None;
  // The room before it on the way.
  SpaceId from = SpaceId::None;
};

// The rooms of its floor that are nearest to it on foot, nearest first.
std::vector<Reached> roomsAround(const Dungeon& dungeon, SpaceId room, std::size_t most);

}  // namespace tenfoot
