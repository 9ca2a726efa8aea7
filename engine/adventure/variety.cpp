#include "adventure/variety.h"

#include "adventure/roles.h"
#include "dungeon/content_wording.h"
#include "dungeon/wording.h"
#include "stocking/creatures.h"
#include "stocking/draw.h"
#include "stocking/stocking.h"
#include "stocking/treasure_aim.h"

namespace tenfoot {
namespace {

// A smaller floor has enough in it already.
constexpr std::size_t fewestRoomsForVariety = 10;

bool anyThing(const Dungeon& dungeon, const std::vector<SpaceId>& rooms, const auto& test) {
  return std::ranges::any_of(rooms, [&](SpaceId room) { return std::ranges::any_of(dungeon[room].contents, test); });
}

std::ptrdiff_t waysInto(const Dungeon& dungeon, SpaceId room) { return std::ssize(dungeon.exitsOf(room)); }

bool isUntouched(const Work& work, SpaceId room) {
  const Space& space = work.dungeon[room];
  return room != SpaceId{1} && !space.locked && (space.seenAs == 0 || room >= work.firstSpace) && !hasHardGround(space);
}

SpaceId quietestRoom(Work& work, const std::vector<SpaceId>& rooms, Tag purpose) {
  const auto score = [&](SpaceId room) {
    const Space& space = work.dungeon[room];
    if (!isUntouched(work, room)) return -1000;
    return lotOf(work, room, purpose) - 15 * static_cast<int>(space.contents.size()) - (hasMonsters(space) ? 60 : 0) -
           40 * rolesIn(work.dungeon, room) - (squareFeet(space.outline) < 300 ? 40 : 0);
  };
  return bestRoom(rooms, score, -999);
}

}  // namespace

void addSomethingToFlee(Work& work, const Intake& intake, const std::vector<SpaceId>& rooms) {
  constexpr int levelsAbove = 3;
  constexpr int highestMonsterLevel = 10;
  const Dungeon& dungeon = work.dungeon;
  if (rooms.size() < fewestRoomsForVariety || work.monstersTold || dungeon.ownTables().inSlot("monsters") != nullptr) return;
  const auto merit = [&](SpaceId room) {
    const Space& space = dungeon[room];
    const bool givesWay = mayRecast(work, intake, room);
    if (!isUntouched(work, room) || space.area != AreaId::None || rolesIn(dungeon, room) > 0 || (hasMonsters(space) && !givesWay)) return -1000;
    // It should not bar the only way on.
    return (givesWay ? 100 : 0) + std::min(squareFeet(space.outline), 1000) / 12 + (waysInto(dungeon, room) == 1 ? 30 : 0) + lotOf(work, room, "flee"_tag);
  };
  const SpaceId room = bestRoom(rooms, merit, 0);
  if (room == SpaceId::None) return;
  const Scope scope(work, "flee"_tag, room);
  work.dice.concern(room);
  const int level = dungeon[room].level;
  const int area = squareFeet(dungeon[room].outline);
  const auto fits = [area](const Row& row) { return monsterFits(row, area) && row.field("seems").empty(); };
  const Drawn drawn(work, "monsters"_tag, level, {"level", std::to_string(std::min(level + levelsAbove, highestMonsterLevel)), fits});
  Monster terror{.creature = creatureFrom(drawn), .sighting = Sighting::Present, .resident = true, .overwhelming = true};
  terror.creature.name = drawn.text();
  terror.creature.plural = drawn.field("plural");
  raiseTo(terror.creature, hitDiceOfBoss(level) + 2);
  giveActivity(terror, Drawn(work, "adventure.terrors"_tag, level, {"mind", std::string(nameOf(terror.creature.mind)), anyRow}));
  giveStatistics(work, room, terror);
  const std::string gone = evict(work, room);
  work.dice.rule(phrase("For something to flee, the adventure puts {} here{}.", headcount(terror.creature, 1), gone.empty() ? "" : ", in place of " + gone));
  addContent(work, room, {.body = std::move(terror)});
  repurpose(work, room);
}

void addWhatIsLacking(Work& work, const std::vector<SpaceId>& rooms) {
  const Dungeon& dungeon = work.dungeon;
  if (rooms.size() < fewestRoomsForVariety) return;
  if (!anyThing(dungeon, rooms, [](const Content& content) { return content.kind() == ContentKind::Special; })) {
    if (const SpaceId room = quietestRoom(work, rooms, "meddle"_tag); room != SpaceId::None) {
      work.dice.concern(room);
      work.dice.rule(phrase("For something to meddle with, the adventure adds a special to {}.", spaceReference(dungeon[room])));
      addSpecial(work, room);
    }
  }
  const auto hasSecretDoor = [&](SpaceId room) { return std::ranges::any_of(dungeon.exitsOf(room), [&](ExitId id) { return dungeon[id].secret; }); };
  if (std::ranges::any_of(rooms, hasSecretDoor) ||
      anyThing(dungeon, rooms, [](const Content& content) { return content.kind() == ContentKind::Treasure && !content.shows(); }))
    return;
  if (const SpaceId room = quietestRoom(work, rooms, "miss"_tag); room != SpaceId::None) hideCache(work, room);
}

}  // namespace tenfoot
