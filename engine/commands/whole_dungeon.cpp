#include "commands/whole_dungeon.h"

#include "layout/loops.h"
#include "layout/stairs.h"
#include "procedures/edge.h"
#include "procedures/finishing.h"
#include "procedures/growth.h"

namespace tenfoot {
namespace {

// Grows each floor in turn, goes round the edge, and puts the finishing touches.
class WholeDungeon {
 public:
  WholeDungeon(Work& work, Order order)
      : work_(work),
        order_(std::move(order)),
        roomsBefore_(work.dungeon.roomCount()),
        firstNew_{work.dungeon.header.nextSpace} {
    work.atOnce = true;
    for (const int rooms : order_.rooms) roomsWanted_ += rooms;
  }

  double step() {
    if (order_.megadungeon && !order_.megadungeon->finished()) {
      order_.megadungeon->step();
    } else if (growth_ && !growth_->finished()) {
      growth_->step();
    } else if (!order_.megadungeon && floorsBegun_ < std::ssize(order_.rooms)) {
      growth_.emplace(work_, order_.firstFloor + floorsBegun_, order_.rooms[floorsBegun_], order_.procedure);
      ++floorsBegun_;
    } else if (nextExit_ < work_.dungeon.header.nextExit) {
      finishExit(ExitId{nextExit_++});
    } else if (!finishing_ && isPlanned(work_)) {
      finishing_.emplace(work_);
    } else if (finishing_ && !finishing_->finished()) {
      finishing_->step();
    } else {
      return 1;
    }
    return (work_.dungeon.roomCount() - roomsBefore_) / (roomsWanted_ + 1.0);
  }

 private:
  void finishExit(ExitId id) {
    const Exit* exit = work_.dungeon.find(id);
    if (exit == nullptr || !exit->unexplored()) return;
    if (order_.closesEdge) {
      closeOff(work_, id, firstNew_);
    } else if (!exit->inWall() && exit->from >= firstNew_) {
      const Scope scope(work_, "arrive"_tag, id);
      arriveInMappedSpace(work_, id);
    }
  }

  Work& work_;
  Order order_;
  int roomsBefore_;
  SpaceId firstNew_;
  int roomsWanted_ = 0;
  int floorsBegun_ = 0;
  std::optional<Growth> growth_;
  std::optional<Finishing> finishing_;
  std::uint32_t nextExit_ = 1;
};

}  // namespace

std::function<double()> stepsOf(Work& work, Order order) {
  return [job = std::make_shared<WholeDungeon>(work, std::move(order))] { return job->step(); };
}

}  // namespace tenfoot
