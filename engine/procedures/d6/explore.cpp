#include "layout/fit.h"
#include "layout/stairs.h"
#include "procedures/arrival.h"
#include "procedures/d6/d6.h"

namespace tenfoot::d6 {
namespace {

// Another procedure's exits are read by their looks.
Beyond whatLiesBeyond(const Exit& exit) {
  if (exit.beyond != Beyond::Unknown) return exit.beyond;
  if (exit.kind == ExitKind::HeavyDoor || exit.kind == ExitKind::Portcullis) return Beyond::SpecialRoom;
  return exit.kind == ExitKind::Door || exit.kind == ExitKind::TrapDoor ? Beyond::Room : Beyond::Passage;
}

bool isPortal(const Exit& exit) {
  return whatLiesBeyond(exit) == Beyond::Room || whatLiesBeyond(exit) == Beyond::SpecialRoom;
}

}  // namespace

void explore(Work& work, ExitId id) {
  const Exit exit = work.dungeon[id];
  if (!exit.inWall() && arriveInMappedSpace(work, id)) return;

  const Dice::Mark start = work.dice.mark();
  const Table* chamber =
      isPortal(exit) ? rollChamber(work, whatLiesBeyond(exit) == Beyond::SpecialRoom, levelBeyond(work.dungeon, id))
                     : nullptr;
  if (chamber != nullptr) {
    if (digChamber(work, id, *chamber)) return;
    work.dice.setAside(start, "No chamber fits there; a tunnel runs as far as it can.");
  }

  const ExitId mouth = exit.inWall() ? id : arriveOnLanding(work, id);
  if (mouth != ExitId::None) rollSegment(work, mouth);
}

// Portals come before any tunnel, and a tunnel's own ends before the archways in its sides.
int delayOf(const Exit& exit) {
  if (!exit.inWall()) return 300;
  if (isPortal(exit)) return -limits::mapReach;
  return exit.kind == ExitKind::Open ? 0 : 150;
}

}  // namespace tenfoot::d6
