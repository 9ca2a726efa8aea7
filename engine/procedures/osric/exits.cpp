#include "layout/walls.h"
#include "procedures/osric/osric.h"
#include "support/text.h"

namespace tenfoot::osric {
namespace {

Exit oddDoor(Tag outcome) {
  return {.kind = ExitKind::Door, .secret = outcome == "secret"_tag, .oneWay = outcome == "one-way"_tag};
}

}  // namespace

void placeExit(Work& work, SpaceId id, Heading wall, ExitKind kind, std::optional<Point> near) {
  auto site = findSiteInAnyWall(work, id, {wall, Facing::Anything, near});
  if (!site) {
    work.dice.ruleOnLatest("No wall has room for this exit, so it is left out.");
    return;
  }
  if (site->span.heading() != wall) {
    work.dice.ruleOnLatest(
        phrase("The {} wall has no room; moved to the {} wall.", nameOf(wall), nameOf(site->span.heading())));
  }
  if (!site->meeting) {
    openSite(work.dungeon, *site, {.kind = kind});
    return;
  }

  const Tag outcome = work.roll("osric.6.mapped"_tag).means;
  if (outcome != "moved"_tag) {
    openSite(work.dungeon, *site, oddDoor(outcome));
  } else if (const auto opposite = findSite(work, id, {reversed(site->span.heading()), Facing::Rock, near})) {
    openSite(work.dungeon, *opposite, {.kind = kind});
  } else {
    work.dice.ruleOnLatest("The opposite wall has no room either, so it stays, as a plain way through.");
    openSite(work.dungeon, *site,
             {.kind = kind == ExitKind::Door ? kind : plainWayThrough(work.dungeon, *site->meeting)});
  }
}

void joinMappedSpace(Work& work, const Meeting& meeting, ExitId exit) {
  const Tag outcome = work.roll("osric.6.mapped"_tag).means;
  Exit way = oddDoor(outcome);
  if (outcome == "moved"_tag) {
    work.dice.ruleOnLatest("A passage's end has no opposite wall, so it opens plainly into the mapped space.");
    const bool atDoor = exit != ExitId::None && work.dungeon[exit].isDoor();
    way = atDoor ? work.dungeon[exit] : Exit{.kind = plainWayThrough(work.dungeon, meeting)};
  }
  join(work.dungeon, meeting, way, exit);
}

void checkForSecretDoors(Work& work, SpaceId id) {
  for (const int turn : {-90, 0, 90, 180}) {
    const auto site = findSite(work, id, {turned(work.dungeon[id].heading, turn), Facing::MappedSpace});
    if (site && work.roll("osric.5.secret"_tag).means == "secret"_tag)
      openSite(work.dungeon, *site, oddDoor("secret"_tag));
  }
}

}  // namespace tenfoot::osric
