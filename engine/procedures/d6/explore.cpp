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

// Portals come before any tunnel. A tunnel's own ends come before the archways in its sides, which leaves blocks of
// rock large enough for chambers.
int delayOf(const Dungeon& /*dungeon*/, const Exit& exit) {
  constexpr int sideTunnel = 150;
  if (!exit.inWall()) return 2 * sideTunnel;
  if (isPortal(exit)) return -limits::mapReach;
  return exit.kind == ExitKind::Open ? 0 : sideTunnel;
}

}  // namespace tenfoot::d6
