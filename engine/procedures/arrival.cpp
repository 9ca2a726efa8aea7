#include "procedures/arrival.h"

#include "layout/passages.h"
#include "layout/stairs.h"
#include "layout/walls.h"

namespace tenfoot {

ExitId arrive(Work& work, ExitId way, const std::function<bool()>& makeRoom) {
  const Beyond beyond = work.dungeon[way].beyond;
  if (arriveInMappedSpace(work, way)) return ExitId::None;
  if (beyond == Beyond::Room || beyond == Beyond::SpecialRoom) {
    const Dice::Mark start = work.dice.mark();
    if (makeRoom()) return ExitId::None;
    work.dice.setAside(start, "No room fits there; there is a landing instead.");
  }
  return arriveOnLanding(work, way);
}

ExitId arriveOnLanding(Work& work, ExitId way) {
  const Beyond beyond = work.dungeon[way].beyond;
  SpaceId landing = digLanding(work, way);
  if (landing == SpaceId::None && moveToClearGround(work, way)) {
    if (arriveInMappedSpace(work, way)) return ExitId::None;
    landing = digLanding(work, way);
  }
  if (landing == SpaceId::None) {
    wallUp(work, way);
    return ExitId::None;
  }
  if (beyond == Beyond::DeadEnd) {
    work.dungeon.edit(landing).shape = "a dead end";
    return ExitId::None;
  }
  const auto site = findSiteInAnyWall(work, landing, {work.dungeon[landing].heading});
  if (!site) {
    work.dice.rule("The landing is hemmed in, and has no way on.");
    return ExitId::None;
  }
  if (!site->meeting) return openSite(work.dungeon, *site, {});
  work.dice.rule("The landing opens straight into mapped space.");
  openSite(work.dungeon, *site, {.kind = plainWayThrough(work.dungeon, *site->meeting)});
  return ExitId::None;
}

}  // namespace tenfoot
