#include "procedures/exploring.h"

namespace tenfoot {

SpaceId exploreExit(Work& work, ExitId exit, const Procedure& procedure) {
  Dungeon& dungeon = work.dungeon;
  const SpaceId from = dungeon[exit].from;
  const Dice::Mark start = work.dice.mark();
  work.dice.concern(from);
  const std::uint32_t firstNew = dungeon.header.nextSpace;
  procedure.explore(work, exit);
  for (auto number = firstNew; number < dungeon.header.nextSpace; ++number) {
    const Space* made = dungeon.find(SpaceId{number});
    if (made != nullptr && procedureOf(dungeon, SpaceId{number}).id != procedure.id)
      dungeon.edit(SpaceId{number}).chunk.procedure = procedure.id;
  }

  const Exit* after = dungeon.find(exit);
  if (after == nullptr || !after->joinsTwoSpaces()) return from;
  // These were rolled before the space that they describe existed.
  for (Dice::Mark at = start; at < dungeon.log.size() && dungeon.log[at].space == from; ++at)
    dungeon.log[at].space = after->to;
  return after->to;
}

}  // namespace tenfoot
