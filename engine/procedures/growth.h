#pragma once

#include <map>
#include <queue>
#include <vector>

#include "procedures/procedure.h"

namespace tenfoot {

// Rolls exactly so many more rooms on one floor, a step at a time. It always takes the unexplored exit nearest the
// floor's heart, so that the map fills in and meets itself where a party's wandering would string it out.
class Growth {
 public:
  // With no procedure, the floor's own is used. The heart is the floor's first space.
  Growth(Work& work, int floor, int rooms, const Procedure* procedure);
  // Grows only from this exit and what comes of it, and finishes early if that is hemmed in.
  Growth(Work& work, ExitId wayIn, int rooms, const Procedure& procedure);

  bool finished() const { return hemmedIn_ || work_.dungeon.roomsOn(floor_) >= target_; }
  void step();

 private:
  // Nearest first; the id breaks ties, the same way everywhere.
  template <typename Id>
  using Queue = std::priority_queue<std::pair<Length, Id>, std::vector<std::pair<Length, Id>>, std::greater<>>;

  void noticeNewThings();
  ExitId nextExit();
  ExitId openStairs();
  ExitId openDoor();
  ExitId openSideDoor();
  bool joinIfCramped(ExitId exit);
  void forceRoom(ExitId exit);

  Work& work_;
  int floor_;
  int target_;
  const Procedure& procedure_;
  std::optional<Point> heart_;
  Queue<ExitId> exits_;
  Queue<SpaceId> hosts_;
  bool compact_;
  Queue<SpaceId> passages_;
  // In square feet: how far the passages rolled so far exceed their share of the floor.
  int surplusPassage_ = 0;
  std::uint32_t firstNewSpace_;
  std::uint32_t nextUnseenExit_ = 1;
  std::uint32_t nextUnseenSpace_ = 1;
  int stepsSinceRoom_ = 0;
  std::map<SpaceId, int> doorsTried_;
  bool mayFinishEarly_ = false;
  bool hemmedIn_ = false;
};

}  // namespace tenfoot
