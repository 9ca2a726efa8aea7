#include "dungeon/reach.h"

namespace tenfoot {

std::vector<SpaceId> cutOffWithout(const Dungeon& dungeon, ExitId exit, SpaceId room) {
  std::vector<bool> reached(dungeon.header.nextSpace);
  std::vector<SpaceId> waiting;
  for (const ExitId id : dungeon.exits()) {
    if (dungeon[id].to == SpaceId::Outside) waiting.push_back(dungeon[id].from);
  }
  while (!waiting.empty()) {
    const SpaceId at = waiting.back();
    waiting.pop_back();
    if (at == room || reached[numberOf(at)]) continue;
    reached[numberOf(at)] = true;
    for (const ExitId id : dungeon.exitsOf(at)) {
      if (id != exit && dungeon[id].joinsTwoSpaces() && dungeon[id].opensFrom(at))
        waiting.push_back(dungeon[id].otherSide(at));
    }
  }
  std::vector<SpaceId> lost = dungeon.spaces();
  std::erase_if(lost, [&](SpaceId id) { return reached[numberOf(id)]; });
  return lost;
}

}  // namespace tenfoot
