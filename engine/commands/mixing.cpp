#include "commands/mixing.h"

#include <cmath>

#include "dungeon/wording.h"
#include "geometry/polygon.h"
#include "layout/furnishing.h"
#include "layout/stairs.h"
#include "layout/walls.h"
#include "procedures/procedure.h"
#include "support/json_reader.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// How far from the place that was asked for an exit may stand.
constexpr Length exitLeeway = feet(15);

std::optional<Point> readPlace(const JsonValue& command) {
  const auto at = command.find("at");
  return at ? std::optional(readPoint(*at)) : std::nullopt;
}

ExitId addExitInWall(Work& work, SpaceId id, const Exit& way, const JsonValue& json) {
  if (json.find("direction")) json["direction"].fail("only a way between floors goes up or down");
  const std::string where = spaceReference(work.dungeon[id]);
  const auto at = readPlace(json);
  if (at.has_value() == json.find("wall").has_value()) refuse(R"(an exit in a wall needs either "wall" or "at")");
  std::optional<Site> site;
  if (at) {
    const Polygon& outline = work.dungeon[id].outline;
    if (squaredClearance(outline, *at) > exitLeeway * exitLeeway) refuse("that place is not by a wall of {}", where);
    site = findSiteNear(work, id, *at, exitLeeway);
    if (!site) refuse("{} has no room for an exit there", where);
  } else {
    const auto wall = json["wall"].choice<Heading>();
    site = findSite(work, id, {wall, Facing::Rock});
    if (!site) site = findSite(work, id, {wall});
    if (!site) refuse("the {} wall of {} has no room for an exit", nameOf(wall), where);
  }
  return openSite(work.dungeon, *site, way);
}

ExitId addWayBetweenFloors(Work& work, SpaceId id, Exit way, const JsonValue& json) {
  if (json.find("wall")) json["wall"].fail(R"(a way between floors stands on the floor; give "at", or neither)");
  const std::string direction = json.textOr("direction", way.kind == ExitKind::Chimney ? "up" : "down");
  if (direction != "up" && direction != "down")
    json["direction"].fail(phrase("{} is not up or down", excerpt(direction)));
  way.drop = direction == "up" ? -1 : 1;
  const Space& space = work.dungeon[id];
  if (space.floor + way.drop > limits::floors) refuse("a dungeon has at most {} floors", limits::floors);

  const auto at = readPlace(json);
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

Task setFloorProcedure(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "floor", "procedure"});
  const int floor = json["floor"].integer(1, limits::floors);
  const std::string& id = json["procedure"].text();
  work.dungeon.floor(floor).procedure = id.empty() ? "" : procedureNamed(id).id;
  return {phrase("Roll floor {} {}", floor, id.empty() ? "as it was begun" : phrase("by {}", procedureNamed(id).name))};
}

Task addExit(Work& work, const JsonValue& json) {
  json.allowOnly({"command", "space", "wall", "at", "kind", "secret", "direction"});
  const SpaceId id = readSpace(work.dungeon, json["space"]);
  Exit way{.kind = json.find("direction") ? ExitKind::Stairs : ExitKind::Door, .secret = json.flag("secret")};
  if (const auto kind = json.find("kind")) way.kind = kind->choice<ExitKind>();
  if (way.secret && way.kind < ExitKind::Door) refuse("an opening or an archway cannot be secret; add a door");
  work.dice.concern(id);
  const ExitId added = way.inWall() ? addExitInWall(work, id, way, json) : addWayBetweenFloors(work, id, way, json);
  const std::string what = lowered(exitWording(work.dungeon, added, id));
  work.dice.rule(phrase("The referee adds an exit: {}.", what));
  return {phrase("Add {} to {}", what, spaceReference(work.dungeon[id])), id};
}

}  // namespace tenfoot
