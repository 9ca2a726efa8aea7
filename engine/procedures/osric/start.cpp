#include "layout/drawn_areas.h"
#include "procedures/osric/osric.h"
#include "stocking/stocking.h"

namespace tenfoot::osric {

void begin(Work& work) {
  const Row& area = work.roll("osric.1"_tag);
  const SpaceId id = addStartingArea(work.dungeon, area.means);
  work.dice.concern(id, 0);
  addContent(work, id, {.kind = ContentKind::Description, .seen = std::string(area.field("look"))});
  --work.roomsLeft;
  if (work.settings().isOn("osric.stock-start")) rollContents(work, id);
}

}  // namespace tenfoot::osric
