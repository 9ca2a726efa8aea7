// The rooms variant, which is Tenfoot's own: a d6 for each room that the party has emptied.
#include "dungeon/content_wording.h"
#include "dungeon/prose.h"
#include "dungeon/standing.h"
#include "dungeon/wording.h"
#include "factions/newcomers.h"
#include "factions/restocking.h"
#include "stocking/stocking.h"
#include "support/text.h"

namespace tenfoot {
namespace {

bool holds(const Space& room, ContentKind kind) { return std::ranges::contains(room.contents, kind, &Content::kind); }

// The room's own, or else a neighbour's. Those who came in this same restocking are not yet ready to spread.
AreaId factionToSpread(const Dungeon& dungeon, SpaceId room) {
  const auto canSpread = [&](AreaId id) {
    return id != AreaId::None && numberOf(id) < dungeon.touched().header.nextArea && hasSurvivors(dungeon, id) &&
           !dungeon[id].holders.creature.plural.empty();
  };
  if (canSpread(dungeon[room].area)) return dungeon[room].area;
  const auto neighbour =
      findNeighbour(dungeon, room, [&](const Neighbour& near) { return canSpread(dungeon[near.room].area); });
  return neighbour ? dungeon[neighbour->room].area : AreaId::None;
}

// An adventure has a few factions to a floor, and all of them can talk.
bool mayFoundFaction(const Dungeon& dungeon, SpaceId room) {
  constexpr int roomsForEach = 6;
  const Monster* residents = residentsOf(dungeon[room]);
  if (residents == nullptr || !isAdventureOn(dungeon)) return residents != nullptr;
  const int floor = dungeon[room].floor;
  return residents->creature.mind == Mind::Thinking && residents->count > 1 &&
         std::ssize(areasOn(dungeon, floor)) < std::max(2, dungeon.roomsOn(floor) / roomsForEach);
}

std::string bringNewcomers(Work& work, SpaceId room) {
  Dungeon& dungeon = work.dungeon;
  addMonster(work, room);
  const Monster& newcomers = *dungeon[room].contents.back().as<Monster>();
  std::string who = headcount(newcomers.creature, newcomers.count);
  AreaId area = areaToJoin(dungeon, room);
  if (area == AreaId::None && mayFoundFaction(dungeon, room)) {
    Area faction = rollFaction(work, room);
    faction.name = unusedFactionName(dungeon, faction.name);
    area = dungeon.add(std::move(faction));
  }
  moveRoom(dungeon, room, area);
  return area == AreaId::None ? who : phrase("{} of {}", who, mentionOf(dungeon, area).words);
}

std::string leaveSomething(Work& work, SpaceId room) {
  const Tag what = work.roll("restock.leavings"_tag).means;
  // A trap is never taken away, so a floor would fill with them.
  const auto isTrapped = [&](SpaceId other) { return holds(work.dungeon[other], ContentKind::Trap); };
  if (what == "none"_tag) return "";
  if (what == "treasure"_tag ? holds(work.dungeon[room], ContentKind::Treasure)
                             : isTrapped(room) || std::ranges::any_of(roomsNextTo(work.dungeon, room), isTrapped)) {
    work.dice.ruleOnLatest(phrase("{} has {} already, so nothing is added.",
                                  capitalised(spaceReference(work.dungeon[room])),
                                  what == "treasure"_tag ? "treasure" : "a trap in it or next door"));
    return "";
  }
  if (what == "treasure"_tag) return addLoot(work, room, false);
  addTrap(work, room);
  work.dungeon.edit(room).combed = false;
  return "a trap";
}

}  // namespace

bool hasSurvivors(const Dungeon& dungeon, AreaId id) {
  return std::ranges::any_of(dungeon.roomsOf(id), [&](SpaceId room) { return holdsOut(dungeon[room]); });
}

bool isEmptied(const Space& room) {
  return room.isRoom() && !room.locked && (room.standing == Standing::Cleared || room.looted) &&
         std::ranges::none_of(room.contents, [](const Content& content) {
           return content.kind() == ContentKind::Monster && !content.isWanderer();
         });
}

std::vector<SpaceId> emptiedRooms(const Dungeon& dungeon) {
  std::vector<SpaceId> rooms = dungeon.spaces();
  std::erase_if(rooms, [&](SpaceId id) { return !isEmptied(dungeon[id]); });
  return rooms;
}

std::string spreadInto(Work& work, SpaceId room, AreaId area) {
  Dungeon& dungeon = work.dungeon;
  const Band holders = dungeon[area].holders;
  Monster group{.creature = holders.creature};
  const int half = std::clamp(holders.count / 2, 1, limits::sides);
  group.count = group.rolledCount =
      work.dice
          .cast(work.table("stock.number"_tag), {.sides = static_cast<std::uint16_t>(half + 1), .modifier = half - 1})
          .total();
  if (group.creature.mind == Mind::Thinking) group.activity = work.roll("restock.outpost"_tag).text;
  const std::string who = addBand(work, room, std::move(group));
  moveRoom(dungeon, room, area);
  dungeon.edit(room).standing = Standing::Held;
  return phrase("{} of {}", who, mentionOf(dungeon, area).words);
}

void restockRoom(Work& work, SpaceId room) {
  Dungeon& dungeon = work.dungeon;
  const Scope scope(work, "restock"_tag, room);
  work.dice.concern(room);
  const int roll = static_cast<int>(work.dice.mark()) + 1;
  const Tag result = work.roll("restock.room"_tag).means;
  forgetTenants(dungeon, room);
  if (result == "none"_tag) return;
  const bool keptMap = std::exchange(work.keepsMap, true);
  std::vector<std::string> brought;
  if (result == "leavings"_tag) {
    brought.push_back(leaveSomething(work, room));
  } else {
    const AreaId faction = result == "spread"_tag ? factionToSpread(dungeon, room) : AreaId::None;
    brought.push_back(faction != AreaId::None ? spreadInto(work, room, faction) : bringNewcomers(work, room));
    if (!holds(dungeon[room], ContentKind::Treasure) && work.roll("restock.wealth"_tag).means == "yes"_tag)
      brought.push_back(addLoot(work, room, true));
    Space& space = dungeon.edit(room);
    space.standing = Standing::Held;
    space.combed = false;
  }
  work.keepsMap = keptMap;
  if (!brought.front().empty()) recordRestock(dungeon, room, roll, phrase("Restocked: {}.", listed(brought)));
}

}  // namespace tenfoot
