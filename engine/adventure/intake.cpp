#include "adventure/intake.h"

#include "dungeon/content_wording.h"
#include "stocking/neighbours.h"
#include "stocking/stocking.h"

namespace tenfoot {
namespace {

std::set<SpaceId> roomsWithChosenMonsters(const Work& work) {
  std::set<SpaceId> rooms;
  const auto isOfMonsters = [](const Roll& roll) {
    return roll.table != nullptr && (roll.table->id.contains("monster") || roll.table->id.contains("classics") ||
                                     roll.table->id == "kilodungeon.chart");
  };
  for (const Roll& roll : work.dice.rolls()) {
    if (roll.source == RollSource::Picked && isOfMonsters(roll)) rooms.insert(roll.space);
  }
  const FormerRun* former = work.dice.former();
  if (former != nullptr && isOfMonsters(former->rolls[former->revised]))
    rooms.insert(former->rolls[former->revised].space);
  return rooms;
}

bool isForPests(const Theme& theme, const Space& room) {
  return std::ranges::any_of(std::array{"purposes"_tag, "common.purposes"_tag}, [&](Tag table) {
    return std::ranges::any_of(
        theme[table].rows, [&](const Row& row) { return row.text == room.name && row.field("tenants") == "pests"; });
  });
}

bool isResident(const Content& content) { return content.as<Monster>() != nullptr && content.as<Monster>()->resident; }

}  // namespace

Intake::Intake(const Work& work, bool all) {
  const Dungeon& dungeon = work.dungeon;
  const auto take = [&](SpaceId id) {
    if (dungeon.find(id) != nullptr && dungeon[id].isRoom()) rooms.insert(id);
  };
  for (const SpaceId id : all ? dungeon.spaces() : dungeon.idsFrom(work.firstSpace)) {
    // A room that the referee draws is bare until it is stocked.
    if (all || work.atOnce || !dungeon[id].contents.empty()) take(id);
  }
  // Whoever rerolls one room wants what the dice give.
  if (work.rerolled.size() >= fewestRoomsOfFloor) std::ranges::for_each(work.rerolled, take);
  if (work.restocking) rooms.clear();
  for (const SpaceId id : rooms) floors[dungeon[id].floor].push_back(id);
  if (!rooms.empty()) chosen = roomsWithChosenMonsters(work);
  const bool waits = all || !dungeon.header.ledger.waiting.empty() || !rooms.empty();
  isWhole = ((all || work.atOnce) && std::cmp_greater_equal(dungeon.roomCount(), fewestRoomsOfFloor)) ||
            (waits && !dungeon.hasUnexploredExit());
}

bool mayRecast(const Work& work, const Intake& intake, SpaceId room) {
  const Dungeon& dungeon = work.dungeon;
  const Space& space = dungeon[room];
  const auto residents = std::ranges::find_if(space.contents, isResident);
  if (residents == space.contents.end() || !residents->isFresh() || !intake.rooms.contains(room)) return false;
  const Monster& monster = *residents->as<Monster>();
  if (monster.neverAddedTo) return false;
  if (monster.aquatic || monster.enlisted || monster.overwhelming || space.locked || work.monstersTold) return false;
  // A complex is built for its tribe, and the referee's own table has the last word on who is met.
  return !intake.chosen.contains(room) && dungeon.orBlank(chartedOf(room)).complex == SpaceId::None &&
         dungeon.ownTables().inSlot("monsters") == nullptr && !isForPests(dungeon.themeOn(space.floor), space);
}

std::string evict(Work& work, SpaceId room) {
  Space& space = work.dungeon.edit(room);
  const auto residents = std::ranges::find_if(space.contents, isResident);
  if (residents == space.contents.end()) return "";
  const Monster& monster = *residents->as<Monster>();
  std::string who = headcount(monster.creature, monster.count);
  const bool isNamedForThem = !monster.enlisted && work.dungeon.orBlank(chartedOf(room)).index != 0;
  space.contents.erase(residents);
  if (!isNamedForThem) return who;
  work.dungeon.edit(chartedOf(room)).index = 0;
  if (space.ownName) return who;
  std::erase_if(space.contents, [](const Content& content) {
    return content.isPurpose() && content.isFresh() && content.role == RoleId::None;
  });
  if (!std::ranges::any_of(space.contents, &Content::isPurpose)) space.name.clear();
  return who;
}

void repurpose(Work& work, SpaceId room) {
  if (work.dungeon[room].name.empty() && work.dungeon.find(chartedOf(room)) != nullptr) addPurpose(work, room);
}

bool wasSeen(const Work& work, SpaceId room) { return work.dungeon[room].seenAs > 0 && room < work.firstSpace; }

bool hasHardGround(const Space& room) {
  return std::ranges::any_of(room.contents, [](const Content& content) {
    return std::ranges::any_of(content.marks, [](const Mark& mark) { return isRegion(mark.symbol); });
  });
}

int lotOf(Work& work, SpaceId room, Tag purpose) {
  constexpr int lots = 20;
  const auto seed = static_cast<std::uint64_t>(tagOf(work.dungeon.header.seed)) ^ static_cast<std::uint64_t>(purpose);
  return static_cast<int>(Random::mixed(seed, work.scopes.keyOf(room)) % lots);
}

int asBefore(const Work& work, SpaceId room, const std::function<bool(const Content&)>& isIt) {
  const Space* former = work.dice.former() == nullptr ? nullptr : work.dice.former()->space(room);
  return former != nullptr && std::ranges::any_of(former->contents, isIt) ? 400 : 0;
}

std::function<void()> setRevisionAside(Work& work) {
  const FormerRun* former = work.dice.former();
  const SpaceId room = former == nullptr ? SpaceId::None : former->rolls[former->revised].space;
  if (work.dungeon.find(room) == nullptr || former->space(room) == nullptr || room < work.firstSpace) return [] {};
  const std::vector<Content>& had = former->space(room)->contents;
  // Monsters that the adventure put there had no roll for their level.
  const bool hadMonsters = work.dungeon.find(chartedOf(room)) != nullptr
                               ? hasMonsters(*former->space(room))
                               : std::ranges::any_of(former->rolls, [&](const Roll& roll) {
                                   return roll.space == room && roll.table->id.starts_with("osric.monster-level");
                                 });
  std::vector<Content> held;
  std::erase_if(work.dungeon.edit(room).contents, [&](const Content& content) {
    const ContentKind kind = content.kind();
    const bool isNew = kind == ContentKind::Monster
                           ? !hadMonsters
                           : kind > ContentKind::Monster && !std::ranges::contains(had, kind, &Content::kind);
    if (isNew) held.push_back(content);
    return isNew;
  });
  return [&work, room, held] {
    std::vector<Content>& contents = work.dungeon.edit(room).contents;
    contents.insert(contents.begin(), held.begin(), held.end());
  };
}

SpaceId bestRoom(std::span<const SpaceId> rooms, const std::function<int(SpaceId)>& score, int least) {
  SpaceId best = SpaceId::None;
  for (const SpaceId room : rooms) {
    const int scored = score(room);
    if (scored < least) continue;
    least = scored + 1;
    best = room;
  }
  return best;
}

}  // namespace tenfoot
