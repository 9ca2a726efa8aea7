#include "layout/outskirts.h"

#include "geometry/polygon.h"
#include "layout/fit.h"
#include "layout/walls.h"

namespace tenfoot {

void Outskirts::add(const Dungeon& dungeon, SpaceId id) {
  hosts_.emplace(distance({}, boundsOf(dungeon[id].outline).centre()), id);
}

ExitId Outskirts::openTowardsRock(Work& work, Length side) {
  constexpr Length approach = feet(30);
  Dungeon& dungeon = work.dungeon;
  // A space that fails once is not tried again, which keeps the search linear.
  for (; !hosts_.empty(); hosts_.pop()) {
    const SpaceId host = hosts_.top().second;
    if (dungeon.find(host) == nullptr) continue;
    const int floor = dungeon[host].floor;
    const Box bounds = boundsOf(dungeon[host].outline);
    const int first = work.chance().below(4);
    for (int turn = 0; turn < 4; ++turn) {
      const Frame frame{cardinalHeadings[(first + turn) % 4]};
      const Length near =
          approach + std::max(frame.along({bounds.left, bounds.top}), frame.along({bounds.right, bounds.bottom}));
      const Length across = frame.across(bounds.centre());
      const Box rock = Box::between(frame.point(near, across - side / 2), frame.point(near + side, across + side / 2));
      if (!dungeon.touching(floor, rock).empty()) continue;
      const auto site = findSite(work, host, {frame.heading, Facing::Rock, bounds.centre()});
      if (!site) continue;
      const Span mouth = site->span.ahead(usualDepth(dungeon, site->span));
      if (exitsBlockedBy(dungeon, floor, mouth.doorstep(approach + 2 * square), {}) != std::vector<ExitId>()) continue;
      return openSite(dungeon, *site, {.kind = ExitKind::Door});
    }
  }
  return ExitId::None;
}

}  // namespace tenfoot
