#include "dungeon/thresholds.h"
#include "layout/drawn_areas.h"
#include "procedures/osric/osric.h"
#include "stocking/stocking.h"

namespace tenfoot::osric {

namespace {

SpaceId rollStartingArea(Work& work) {
  const Row& area = work.roll("osric.1"_tag);
  const SpaceId id = addStartingArea(work.dungeon, area.means);
  work.dice.concern(id, 0);
  addContent(work, id, {.body = Description{}, .look = std::string(area.field("look"))});
  --work.roomsLeft;
  return id;
}

}  // namespace

void begin(Work& work) {
  const bool fromArea =
      work.settings().text("osric.start") == "area" && !isAllCaves(work, 1) && !isAllCaverns(work.dungeon, 1);
  const SpaceId id = fromArea ? rollStartingArea(work) : rollFirstRoom(work);
  if (work.settings().isOn("osric.stock-start")) rollContents(work, id);
  if (!fromArea) dress(work, id);
}

}  // namespace tenfoot::osric
