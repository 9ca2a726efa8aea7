#include "procedures/exit_explorer.h"

namespace tenfoot {

SpaceId exploreExit(Work& work, ExitId exit, const Procedure& procedure) {
  Dungeon& dungeon = work.dungeon;
  const Scope scope(work, "explore"_tag, exit);
  const SpaceId from = dungeon[exit].from;
  const Dice::Mark start = work.dice.mark();
  work.dice.concern(from);
  const SpaceId firstNew{dungeon.header.nextSpace};
  procedure.explore(work, exit);
  for (const SpaceId id : dungeon.idsFrom(firstNew)) {
    if (procedureOf(dungeon, id).id != procedure.id) dungeon.edit(id).chunk.procedure = procedure.id;
  }

  const Exit* after = dungeon.find(exit);
  if (after == nullptr || !after->joinsTwoSpaces()) return from;
  // These were rolled before the space that they describe existed.
  for (Dice::Mark at = start; at < dungeon.log.size() && dungeon.log[at].space == from; ++at)
    dungeon.log[at].space = after->to;
  return after->to;
}

ExitId onlyWayOn(const Dungeon& dungeon, SpaceId passage, ExitId cameBy) {
  if (dungeon[passage].isRoom() || std::ranges::any_of(dungeon[passage].contents, &Content::shows)) return ExitId::None;
  std::vector<ExitId> ways = dungeon.exitsOf(passage);
  std::erase_if(ways, [&](ExitId id) { return id == cameBy || dungeon[id].hidden(); });
  return ways.size() == 1 && dungeon[ways[0]].inWall() && dungeon[ways[0]].to != SpaceId::Outside ? ways[0]
                                                                                                  : ExitId::None;
}

ExitId nextToRoll(const Dungeon& dungeon, ExitId exit) {
  if (dungeon.find(exit) == nullptr) return ExitId::None;
  SpaceId at = dungeon[exit].from;
  for (int steps = 0; steps < mostStepsOnward && exit != ExitId::None && dungeon[exit].joinsTwoSpaces(); ++steps) {
    at = dungeon[exit].otherSide(at);
    exit = onlyWayOn(dungeon, at, exit);
  }
  return exit != ExitId::None && dungeon[exit].unexplored() ? exit : ExitId::None;
}

}  // namespace tenfoot
