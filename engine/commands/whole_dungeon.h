#pragma once

#include "procedures/megadungeon/megadungeon.h"
#include "procedures/procedure.h"

namespace tenfoot {

// Rooms that are to be rolled at once.
struct Order {
  int firstFloor = 1;
  // How many rooms to add to each floor, from the first down.
  std::vector<int> rooms;
  const Procedure* procedure = nullptr;
  bool closesEdge = false;
  // If set, this grows the floors.
  std::shared_ptr<Megadungeon> megadungeon;
};

// For a Task.
std::function<double()> stepsOf(Work& work, Order order);

}  // namespace tenfoot
