#pragma once

#include "dungeon/work.h"

namespace tenfoot {

// What a builder does last to a whole dungeon, a step at a time and each by a ruling. A second door to the same place
// is walled up. Passages that lead nowhere are filled in, but for a few with something at the end, and the rest are cut
// back to their last exit. A floor with too few loops is given more. Only the command's own spaces are touched. Door by
// door, nothing is added.
class Finishing {
 public:
  explicit Finishing(Work& work);

  bool finished() const { return pass_ == passes.size(); }
  void step();

 private:
  struct Wants {
    int deadEnds = 0;
    int loops = 0;
    int spareLoops = 0;
  };

  Wants& wantsOf(int floor);
  void dropDoubledExits(SpaceId id);
  void settleDeadEnd(SpaceId id);
  void trim(SpaceId id);
  // A long branch would have to be walked twice, so a room at its end is joined to another branch if one is near.
  void loopLongBranch(SpaceId id);
  void loopByDoor(SpaceId id);
  void loopByCorridor(SpaceId id);
  // Where every room opens on one web of passages, no loop can pass through three.
  void loopThroughTwoRooms(SpaceId id);
  void addCorridor(SpaceId id, int roomsExcused);
  // Long branches may have `spare` loops, beyond those wanted.
  bool wantsLoop(SpaceId id, bool spare = false);

  static constexpr std::array passes{
      &Finishing::dropDoubledExits,   &Finishing::settleDeadEnd, &Finishing::trim,
      &Finishing::loopLongBranch,     &Finishing::loopByDoor,    &Finishing::loopByCorridor,
      &Finishing::loopThroughTwoRooms};

  Work& work_;
  std::vector<SpaceId> spaces_;
  std::size_t pass_ = 0;
  std::size_t next_ = 0;
  std::map<int, Wants> wants_;
};

// Rolls what stands at the end of a passage that has only one way out.
void describeDeadEnd(Work& work, SpaceId passage);

}  // namespace tenfoot
