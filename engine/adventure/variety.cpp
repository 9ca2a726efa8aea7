#include "adventure/variety.h"

#include "adventure/roles.h"
#include "dungeon/content_wording.h"
#include "dungeon/wording.h"
#include "stocking/creatures.h"
#include "stocking/draw.h"
#include "stocking/neighbours.h"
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
  return room != SpaceId{1} && !space.locked && !wasSeen(work, room) && !hasHardGround(space);
}

SpaceId quietestRoom(Work& work, const std::vector<SpaceId>& rooms, Tag purpose) {
  const auto score = [&](SpaceId room) {
    const Space& space = work.dungeon[room];
    if (!isUntouched(work, room)) return -1000;
    return lotOf(work, room, purpose) - 15 * static_cast<int>(space.contents.size()) - (hasMonsters(space) ? 60 : 0) -
           40 * rolesIn(work.dungeon, room) - (space.floorArea() < 300 ? 40 : 0);
  };
  return bestRoom(rooms, score, -999);
}

}  // namespace

void addSomethingToFlee(Work& work, const Intake& intake, const std::vector<SpaceId>& rooms) {
  constexpr int levelsAbove = 3;
  constexpr int highestMonsterLevel = 10;
  const Dungeon& dungeon = work.dungeon;
  if (rooms.size() < fewestRoomsForVariety || work.monstersTold || dungeon.ownTables().inSlot("monsters") != nullptr)
    return;
  const auto merit = [&](SpaceId room) {
    const Space& space = dungeon[room];
    const bool givesWay = mayRecast(work, intake, room);
    if (!isUntouched(work, room) || space.area != AreaId::None || rolesIn(dungeon, room) > 0 ||
        (hasMonsters(space) && !givesWay))
      return -1000;
    // It should not bar the only way on.
    const auto isTerror = [](const Content& thing) {
      return thing.as<Monster>() != nullptr && thing.as<Monster>()->overwhelming;
    };
    return asBefore(work, room, isTerror) + (givesWay ? 100 : 0) + std::min(space.floorArea(), 1000) / 12 +
           (waysInto(dungeon, room) == 1 ? 30 : 0) + lotOf(work, room, "flee"_tag);
  };
  const SpaceId room = bestRoom(rooms, merit, 0);
  if (room == SpaceId::None) return;
  const Scope scope(work, "flee"_tag, room);
  work.dice.concern(room);
  const int level = dungeon[room].level;
  const int area = dungeon[room].floorArea();
  const auto fits = [area](const Row& row) {
    constexpr int leastMorale = 8;
    return monsterFits(row, area) && row.field("seems").empty() && !row.field("alignment").contains("good") &&
           parseInteger(row.field("morale")) >= leastMorale;
  };
  const Drawn drawn(work, "monsters"_tag, level,
                    {"level", std::to_string(std::min(level + levelsAbove, highestMonsterLevel)), fits});
  Monster terror{
      .creature = creatureFrom(drawn), .sighting = Sighting::Present, .resident = true, .overwhelming = true};
  terror.creature.name = drawn.text();
  terror.creature.plural = drawn.field("plural");
  raiseTo(terror.creature, hitDiceOfBoss(level) + 2);
  const Drawn doing(work, "adventure.terrors"_tag, level, {"mind", std::string(nameOf(terror.creature.mind)), anyRow});
  terror.activity = doing.text();
  terror.notes = doing.ruleText("answer");
  giveStatistics(work, room, terror);
  const std::string gone = evict(work, room);
  work.dice.rule(phrase("For something to flee, the adventure puts {} here{}.", headcount(terror.creature, 1),
                        gone.empty() ? "" : ", in place of " + gone));
  addContent(work, room, {.body = std::move(terror)});
  repurpose(work, room);
}

void addWhatIsLacking(Work& work, const std::vector<SpaceId>& rooms) {
  const Dungeon& dungeon = work.dungeon;
  if (rooms.size() < fewestRoomsForVariety) return;
  if (!anyThing(dungeon, rooms, [](const Content& content) { return content.kind() == ContentKind::Special; })) {
    if (const SpaceId room = quietestRoom(work, rooms, "meddle"_tag); room != SpaceId::None) {
      work.dice.concern(room);
      work.dice.rule(
          phrase("For something to meddle with, the adventure adds a special to {}.", spaceReference(dungeon[room])));
      addSpecial(work, room);
    }
  }
  const auto hasSecretDoor = [&](SpaceId room) {
    return std::ranges::any_of(dungeon.exitsOf(room), [&](ExitId id) { return dungeon[id].secret; });
  };
  if (std::ranges::any_of(rooms, hasSecretDoor) || anyThing(dungeon, rooms, [](const Content& content) {
        return content.kind() == ContentKind::Treasure && !content.shows();
      }))
    return;
  const auto isCache = [](const Content& thing) {
    return thing.as<Treasure>() != nullptr && thing.as<Treasure>()->concealed;
  };
  const SpaceId room = quietestRoom(work, rooms, "miss"_tag);
  // A revision of one room puts nothing new in another.
  if (room != SpaceId::None && (work.dice.former() == nullptr || asBefore(work, room, isCache) > 0))
    hideCache(work, room);
}

void givePurposes(Work& work, const std::vector<SpaceId>& rooms) {
  Dungeon& dungeon = work.dungeon;
  const auto saysWhatItIs = [](const Content& content) {
    const Description* description = content.as<Description>();
    return description != nullptr && (!description->isPurpose || !description->use.empty());
  };
  for (const SpaceId room : rooms) {
    const Space& space = dungeon[room];
    if (room < work.firstSpace || dungeon.themeOn(space.floor)["purposes"_tag].rows.front().field("use").empty() ||
        space.name.empty() || !canBeRedescribed(space) || residentsOf(space) != nullptr ||
        dungeon.orBlank(chartedOf(room)).complex != SpaceId::None || std::ranges::any_of(space.contents, saysWhatItIs))
      continue;
    work.dice.concern(room);
    work.dice.rule(phrase("The adventure gives {} a purpose.", spaceReference(space)));
    std::erase_if(dungeon.edit(room).contents, [](const Content& content) { return content.isPurpose(); });
    addPurpose(work, room);
  }
}

void thinDressing(Work& work, const std::vector<SpaceId>& rooms) {
  constexpr std::size_t mostThings = 3;
  Dungeon& dungeon = work.dungeon;
  const auto isDressing = [](const Content& content) {
    const Feature* feature = content.as<Feature>();
    return feature != nullptr && content.isFresh() && content.role == RoleId::None && !content.isLink() &&
           !content.isSignOfMonsters() && !feature->recurs;
  };
  const auto isOfTale = [&](const Content& content) {
    return dungeon.find(content.role) != nullptr && dungeon[content.role].isRoom();
  };
  constexpr std::size_t mostRemembered = 60;
  std::deque<std::string> subjects;
  const auto isRepeat = [&](const Content& content) {
    return isDressing(content) && !content.subject.empty() && std::ranges::contains(subjects, content.subject);
  };
  for (const SpaceId room : rooms) {
    const std::vector<Content>& contents = dungeon[room].contents;
    const auto isAdded = [](const Content& content) {
      return content.role != RoleId::None || content.isSignOfMonsters();
    };
    const bool hasGained = std::ranges::any_of(contents, isAdded);
    // A revision does not bring back what was left out.
    const auto isRolledFeature = [&](const Content& content) {
      return content.kind() == ContentKind::Feature && !isAdded(content);
    };
    const bool wasThinned =
        hasGained && asBefore(work, room, isAdded) > 0 && asBefore(work, room, isRolledFeature) == 0;
    for (;;) {
      const bool isFull =
          wasThinned || std::ranges::any_of(contents, isOfTale) ||
          (contents.size() > mostThings && (hasGained || std::ranges::count_if(contents, isDressing) > 1));
      auto dressing = std::ranges::find_if(contents, isRepeat);
      if (dressing == contents.end() && isFull) dressing = std::ranges::find_if(contents, isDressing);
      if (dressing == contents.end()) break;
      work.dice.concern(room);
      work.dice.rule(phrase("The adventure leaves this out, as {}: {}",
                            isRepeat(*dressing) ? "another room has its like" : "the room has enough", dressing->look));
      dungeon.edit(room).contents.erase(dressing);
    }
    for (const Content& content : contents) {
      if (isDressing(content)) subjects.push_back(content.subject);
    }
    while (subjects.size() > mostRemembered) subjects.pop_front();
  }
}

}  // namespace tenfoot
