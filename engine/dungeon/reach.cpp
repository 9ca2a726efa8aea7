#include "dungeon/reach.h"

namespace tenfoot {
namespace {

// By id.
std::vector<bool> reachedWithout(const Dungeon& dungeon, ExitId exit, SpaceId room) {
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
  return reached;
}

}  // namespace

std::vector<SpaceId> cutOff(const Dungeon& dungeon) {
  const std::vector<bool> reached = reachedWithout(dungeon, ExitId::None, SpaceId::None);
  std::vector<SpaceId> lost = dungeon.spaces();
  std::erase_if(lost, [&](SpaceId id) { return reached[numberOf(id)]; });
  return lost;
}

std::vector<SpaceId> reachedOnlyBy(const Dungeon& dungeon, ExitId exit, SpaceId room) {
  const std::vector<bool> with = reachedWithout(dungeon, ExitId::None, SpaceId::None);
  const std::vector<bool> without = reachedWithout(dungeon, exit, room);
  std::vector<SpaceId> lost = dungeon.spaces();
  std::erase_if(lost, [&](SpaceId id) { return id != room && with[numberOf(id)] == without[numberOf(id)]; });
  return lost;
}

}  // namespace tenfoot
