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

}  // namespace tenfoot
