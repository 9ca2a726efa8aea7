#pragma once

#include <optional>
#include <vector>

#include "layout/outskirts.h"
#include "procedures/growth.h"

namespace tenfoot {

// Builds a complex of chunks, floor by floor and a step at a time. Each chunk has its own size, procedure and level.
// The tables are in assets/procedures/megadungeon.json, and the rulings in docs/megadungeons.md.
class Megadungeon {
 public:
  // Makes the entrance, by the procedure given. `rooms` says how many each floor is to have, from the top down.
  Megadungeon(Work& work, const Procedure& first, std::vector<int> rooms);

  bool finished() const { return floor_ > std::ssize(rooms_); }
  void step();

 private:
  int roomsLeftOnFloor() const { return rooms_[floor_ - 1] - work_.dungeon.roomsOn(floor_); }
  int rollChunkSize();
  const Procedure& rollProcedure(std::string_view neighbours);
  void startChunk();
  void enterChunk(const Procedure& procedure, int level, int rooms);
  void finishChunk();
  void finishFloor();
  void linkToFloorAbove();
  ExitId openFloor();

  Work& work_;
  std::vector<int> rooms_;
  int floor_ = 1;
  int floorLevel_;
  int floorsLeftAtLevel_ = 0;
  int chunks_ = 0;
  std::optional<Growth> growth_;
  SpaceId firstOfChunk_{1};
  Point wayIntoChunk_;
  Outskirts outskirts_;
  std::vector<SpaceId> roomsHere_;
  std::vector<SpaceId> roomsAbove_;
};

}  // namespace tenfoot
