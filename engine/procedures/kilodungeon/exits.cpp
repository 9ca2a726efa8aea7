#include "geometry/polygon.h"
#include "layout/walls.h"
#include "procedures/kilodungeon/kilodungeon.h"
#include "support/sorting.h"
#include "support/text.h"

namespace tenfoot::kilodungeon {
namespace {

// A passage's sides or a room's walls: those with fewest exits first, and otherwise in any order.
std::vector<std::pair<SpaceId, Heading>> wallsOf(Work& work, const std::vector<SpaceId>& spaces) {
  const Dungeon& dungeon = work.dungeon;
  std::vector<std::pair<SpaceId, Heading>> walls;
  for (const SpaceId id : spaces) {
    for (const int turn : dungeon[id].isRoom() ? std::vector{0, 90, 180, 270} : std::vector{90, 270})
      walls.emplace_back(id, turned(dungeon[id].heading, turn));
  }
  work.chance().shuffle(walls);
  sortBy(walls, [&](const auto& wall) {
    const auto inThisWall = [&](ExitId id) {
      return dungeon[id].inWall() && dungeon[id].spanFrom(wall.first).heading() == wall.second;
    };
    return std::pair(isDiagonal(wall.second), std::ranges::count_if(dungeon.exitsOf(wall.first), inThisWall));
  });
  return walls;
}

// Best where there is room for something beyond, and next best into mapped space.
std::optional<Site> findBestSite(Work& work, const std::vector<SpaceId>& spaces) {
  const auto walls = wallsOf(work, spaces);
  for (SiteWish wish : {SiteWish{.facing = Facing::Rock, .rockBeyond = feet(30)},
                        SiteWish{.facing = Facing::MappedSpace}, SiteWish{.facing = Facing::Rock}}) {
    for (const auto& [space, wall] : walls) {
      wish.wall = wall;
      // From a corner, a corridor would run along the walls of the next room.
      wish.near = boundsOf(work.dungeon[space].outline).centre();
      if (auto site = findSite(work, space, wish)) return site;
    }
  }
  return std::nullopt;
}

ExitKind usualExitOf(const Space& space) {
  if (space.kind == SpaceKind::Cave) return ExitKind::Open;
  return space.kind == SpaceKind::Chamber ? ExitKind::Arch : ExitKind::Door;
}

bool rollSecretDoor(Work& work) {
  return rollPercent(work, "kilodungeon.secret-door"_tag, "kilodungeon.secret-doors", "A secret door", "None");
}

bool takeSecretDoorFromList(Work& work) {
  std::vector<int>& list = work.dungeon.edit(ChartId::Only).secretDoors;
  if (list.empty()) rollSecretDoorsAhead(work);
  const bool found = list.front() != 0;
  list.erase(list.begin());
  work.dice.rule(phrase("Next on the list rolled ahead: {}.", found ? "a secret door" : "none"));
  return found;
}

}  // namespace

void addExits(Work& work, const std::vector<SpaceId>& spaces, int count) {
  for (; count > 0; --count) {
    const auto site = findBestSite(work, spaces);
    if (!site) break;
    openSite(work.dungeon, *site,
             {.kind = site->meeting ? plainWayThrough(work.dungeon, *site->meeting)
                                    : usualExitOf(work.dungeon[site->space])});
  }
  if (count > 0) work.dice.rule(phrase("The walls have no room for {}.", counted(count, "more exit")));
}

void rollSecretDoorsAhead(Work& work) {
  constexpr int listLength = 20;
  work.dice.rule(phrase("The next {} searches for secret doors are rolled ahead.", listLength));
  for (int rolled = 0; rolled < listLength; ++rolled)
    work.dungeon.edit(ChartId::Only).secretDoors.push_back(rollSecretDoor(work) ? 1 : 0);
}

void search(Work& work, SpaceId space) {
  work.dice.concern(space);
  work.dungeon.edit(chartedOf(space)).searched = true;
  if (!(work.settings().isOn("kilodungeon.secret-list") ? takeSecretDoorFromList(work) : rollSecretDoor(work))) return;
  if (const auto site = findBestSite(work, {space})) {
    openSite(work.dungeon, *site, {.kind = ExitKind::Door, .secret = true});
  } else {
    work.dice.ruleOnLatest("No wall has room for it, so there is none.");
  }
}

}  // namespace tenfoot::kilodungeon
