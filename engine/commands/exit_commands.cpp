#include "commands/exit_commands.h"

#include <cmath>

#include "dungeon/wording.h"
#include "geometry/polygon.h"
#include "layout/furniture.h"
#include "layout/stairs.h"
#include "layout/walls.h"
#include "procedures/procedure.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// How far from the place that was asked for an exit may stand.
constexpr Length exitLeeway = feet(15);

ExitId addExitInWall(Work& work, SpaceId id, const Exit& way, const command::AddExit& wanted) {
  if (wanted.direction) refuseField("direction", "only a way between floors goes up or down");
  const std::string where = spaceReference(work.dungeon[id]);
  const std::optional<Point>& at = wanted.at;
  if (at.has_value() == wanted.wall.has_value()) refuse(R"(an exit in a wall needs either "wall" or "at")");
  std::optional<Site> site;
  if (at) {
    const Polygon& outline = work.dungeon[id].outline;
    if (squaredClearance(outline, *at) > exitLeeway * exitLeeway) refuse("that place is not by a wall of {}", where);
    site = findSiteNear(work, id, *at, exitLeeway);
    if (!site) refuse("{} has no room for an exit there", where);
  } else {
    const auto wall = wanted.wall.value_or(Heading::North);
    site = findSite(work, id, {wall, Facing::Rock});
    if (!site) site = findSite(work, id, {.wall = wall, .insists = true});
    if (!site) refuse("the {} wall of {} has no room for an exit", nameOf(wall), where);
  }
  return openSite(work.dungeon, *site, way);
}

ExitId addWayBetweenFloors(Work& work, SpaceId id, Exit way, const command::AddExit& wanted) {
  if (wanted.wall) refuseField("wall", R"(a way between floors stands on the floor; give "at", or neither)");
  using enum command::Direction;
  way.drop = wanted.direction.value_or(way.kind == ExitKind::Chimney ? Up : Down) == Up ? -1 : 1;
  const Space& space = work.dungeon[id];
  if (space.floor + way.drop > limits::floors) refuse("a dungeon has at most {} floors", limits::floors);

  const std::optional<Point>& at = wanted.at;
  if (at && sideOf(space.outline, *at) == Side::Outside) refuse("that place is not in {}", spaceReference(space));
  const auto spot = spotForStairs(work, id, at);
  if (!spot || (at && distance(*spot, *at) > exitLeeway))
    refuse("{} has no free square{}", spaceReference(space), at ? " there" : "");
  const ExitId added = addStairs(work, id, way);
  way = work.dungeon[added];
  way.at = *spot;
  work.dungeon.replace(added, way);
  return added;
}

}  // namespace

void command::AddExit::declare(JsonFields& fields) {
  fields.required("space", space);
  fields.optional("wall", wall);
  fields.optional("at", at, FeetCodec());
  fields.optional("kind", kind);
  fields.optional("secret", secret);
  fields.optional("direction", direction);
}

Task command::AddExit::start(Work& work) const {
  const SpaceId id = existing(work.dungeon, space);
  const Exit way{.kind = kind.value_or(direction ? ExitKind::Stairs : ExitKind::Door), .secret = secret};
  if (way.secret && way.kind < ExitKind::Door) refuse("an opening or an archway cannot be secret; add a door");
  work.dice.concern(id);
  const ExitId added = way.inWall() ? addExitInWall(work, id, way, *this) : addWayBetweenFloors(work, id, way, *this);
  const std::string what = lowered(exitWording(work.dungeon, added, id));
  work.dice.rule(phrase("The referee adds an exit: {}.", what));
  return {phrase("Add {} to {}", what, spaceReference(work.dungeon[id])), id};
}

}  // namespace tenfoot
