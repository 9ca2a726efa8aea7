#include "factions/areas.h"

#include <set>
#include "dungeon/standing.h"
#include "dungeon/wording.h"
#include "stocking/draw.h"
#include "support/sorting.h"
#include "support/text.h"

namespace tenfoot {
namespace {

bool areKin(const Creature& a, const Creature& b) { return a.kin.empty() ? a.name == b.name : a.kin == b.kin; }

// A faction with a leader is choosier.
bool belongsTo(const Area& area, const Creature& creature) {
  return area.leader == RoleId::None ? areKin(area.holders.creature, creature)
                                     : area.holders.creature.name == creature.name;
}

std::optional<Neighbour> kinNear(const Dungeon& dungeon, SpaceId room) {
  const Creature& creature = residentsOf(dungeon[room])->creature;
  return findNeighbour(dungeon, room, [&](const Neighbour& near) {
    const AreaId id = dungeon[near.room].area;
    if (id == AreaId::None || !belongsTo(dungeon[id], creature) || standingOf(dungeon, id) == Standing::Cleared)
      return false;
    // They would have what they want already.
    if (const Role* wanted = dungeon.find(dungeon[id].wanted);
        wanted != nullptr && (wanted->space == room || (wanted->space == near.between && !wanted->waiting)))
      return false;
    return near.between == SpaceId::None || dungeon[near.between].area == AreaId::None ||
           dungeon[near.between].area == id;
  });
}

void settleRoom(Work& work, SpaceId room) {
  Dungeon& dungeon = work.dungeon;
  const Creature& creature = residentsOf(dungeon[room])->creature;
  const auto neighbour = kinNear(dungeon, room);
  if (!neighbour) {
    // An adventure founds its own, and only among those who can talk.
    if (!isAdventureOn(dungeon)) moveRoom(dungeon, room, dungeon.add(rollFaction(work, room)));
    return;
  }
  const AreaId id = dungeon[neighbour->room].area;
  if (neighbour->between != SpaceId::None) dungeon.assign(neighbour->between, id);
  dungeon.assign(room, id);
  if (dungeon[id].history.empty() && creature.hitDice.dice > dungeon[id].hitDice)
    dungeon.edit(id).hitDice = creature.hitDice.dice;
}

void inherit(std::vector<Event>& history, const Area& old) {
  for (const Event& event : old.history) history.push_back({event.visit, phrase("{}: {}", old.name, event.text)});
  sortBy(history, &Event::visit);
}

// After a reroll, a room whose monsters are no longer the area's leaves it, and an area with none left dissolves.
void leaveArea(Dungeon& dungeon, SpaceId room) {
  const AreaId id = dungeon[room].area;
  const Monster* residents = residentsOf(dungeon[room]);
  const bool isSeat = dungeon.find(dungeon[id].leader) != nullptr && dungeon[dungeon[id].leader].space == room;
  if (residents != nullptr && !isSeat && !belongsTo(dungeon[id], residents->creature))
    moveRoom(dungeon, room, AreaId::None);
  if (dungeon.find(id) == nullptr || !dungeon[id].history.empty() || dungeon[id].leader != RoleId::None) return;
  const std::vector<SpaceId> rooms = dungeon.roomsOf(id);
  if (std::ranges::any_of(rooms, [&](SpaceId other) { return residentsOf(dungeon[other]) != nullptr; })) return;
  for (const SpaceId other : rooms) moveRoom(dungeon, other, AreaId::None);
}

}  // namespace

AreaId adjacentArea(const Dungeon& dungeon, AreaId area, std::span<const AreaId> unsettled) {
  std::vector<SpaceId> found = dungeon.roomsOf(area);
  std::set seen(found.begin(), found.end());
  for (std::size_t next = 0; next < found.size(); ++next) {
    const SpaceId at = found[next];
    if (const AreaId other = dungeon[at].area; other != AreaId::None && other != area) {
      const Area& theirs = dungeon[other];
      if (!std::ranges::binary_search(unsettled, other) && standingOf(dungeon, other) != Standing::Cleared &&
          !theirs.holders.creature.name.empty() && theirs.name != dungeon[area].name)
        return other;
      continue;
    }
    for (const SpaceId near : roomsNearPin(dungeon, at)) {
      if (seen.insert(near).second) found.push_back(near);
    }
    for (const ExitId id : dungeon.exitsOf(at)) {
      const Exit& exit = dungeon[id];
      if (exit.inWall() && exit.joinsTwoSpaces() && seen.insert(exit.otherSide(at)).second)
        found.push_back(exit.otherSide(at));
    }
  }
  return AreaId::None;
}

AreaId areaToJoin(const Dungeon& dungeon, SpaceId room) {
  const auto neighbour = residentsOf(dungeon[room]) == nullptr ? std::nullopt : kinNear(dungeon, room);
  return neighbour ? dungeon[neighbour->room].area : AreaId::None;
}

void settleAreas(Work& work) {
  const Dice::Aside aside(work.dice);
  Dungeon& dungeon = work.dungeon;
  std::vector<SpaceId> changed;
  for (const auto& [id, before] : dungeon.touched().of<SpaceId>()) {
    const Space* room = dungeon.find(id);
    if (room == nullptr || !room->isRoom()) continue;
    const Monster* old = before ? residentsOf(*before) : nullptr;
    const Monster* now = residentsOf(*room);
    const bool same = old == nullptr || now == nullptr ? old == now : old->creature.name == now->creature.name;
    // Whatever wrote in the room's history has seen to its area too.
    if (!same && room->history.size() == (before ? before->history.size() : 0)) changed.push_back(id);
  }
  // Monsters that a revision has brought settle last, and so leave the other factions as they were.
  if (const FormerRun* former = work.dice.former()) {
    std::ranges::stable_partition(changed, [&](SpaceId id) {
      return former->space(id) != nullptr && residentsOf(*former->space(id)) != nullptr;
    });
  }
  for (const SpaceId id : changed) {
    if (dungeon[id].area != AreaId::None) leaveArea(dungeon, id);
  }
  for (const SpaceId id : changed) {
    if (residentsOf(dungeon[id]) == nullptr) continue;
    dungeon.edit(id).standing = Standing::Held;
    if (dungeon[id].area == AreaId::None) settleRoom(work, id);
  }
}

const Area* recentAreaNamed(const Dungeon& dungeon, std::string_view name) {
  constexpr std::uint32_t mostSearched = 60;
  const std::uint32_t next = dungeon.header.nextArea;
  for (std::uint32_t number = next - 1; number > 0 && next - number <= mostSearched; --number) {
    if (const Area* area = dungeon.find(AreaId{number}); area != nullptr && area->name == name) return area;
  }
  return nullptr;
}

Area rollFaction(Work& work, SpaceId room) {
  const Scope scope(work, "faction"_tag, room);
  const Monster* residents = residentsOf(work.dungeon[room]);
  Band band{.creature = {.hitDice = {0}}};
  if (residents != nullptr)
    band = {residents->creature, residents->rolledCount > 0 ? residents->rolledCount : residents->count};
  const std::string& kin = band.creature.kin;
  work.dice.concern(room);
  const Drawn faction(work, "factions"_tag, work.dungeon[room].level, {"kin", kin.empty() ? "folk" : kin, anyRow});
  Area area{.name = faction.textAloud(), .hitDice = band.creature.hitDice.dice, .holders = band};
  area.aim = plainText(faction.field("aim"));
  if (const Area* namesake = recentAreaNamed(work.dungeon, area.name)) area.aim = namesake->aim;
  if (const Area* parent = work.dungeon.find(work.dungeon[room].area); parent != nullptr && residents == nullptr) {
    area.holders = parent->holders;
    area.hitDice = parent->hitDice;
  }
  return area;
}

void recordEvent(Dungeon& dungeon, AreaId id, std::string text) {
  dungeon.edit(id).history.push_back({dungeon.header.visit, std::move(text)});
}

void handOver(Dungeon& dungeon, const std::vector<SpaceId>& rooms, AreaId heir) {
  const bool splits = heir != AreaId::None && dungeon.roomsOf(heir).empty();
  std::map<AreaId, std::vector<SpaceId>> byArea;
  for (const SpaceId room : rooms) {
    if (dungeon[room].area != heir) byArea[dungeon[room].area].push_back(room);
  }
  for (const auto& [id, moving] : byArea) {
    const std::string which = roomsWording(dungeon, moving);
    if (id == AreaId::None) {
      for (const SpaceId room : moving) moveRoom(dungeon, room, heir);
      recordEvent(dungeon, heir, phrase("Took {}.", which));
      continue;
    }
    // Its empty rooms were cleared with it, and either part may now have only those.
    if (standingOf(dungeon, id) == Standing::Cleared) {
      for (const SpaceId room : dungeon.roomsOf(id)) dungeon.edit(room).standing = Standing::Cleared;
    }
    const Area old = dungeon[id];
    for (const SpaceId room : moving) moveRoom(dungeon, room, heir);
    if (dungeon.find(id) == nullptr) {
      inherit(heir == AreaId::None ? dungeon.edit(moving.front()).history : dungeon.edit(heir).history, old);
      if (heir != AreaId::None)
        recordEvent(dungeon, heir, phrase("{} {}.", splits ? "Took the place of" : "Took in", old.name));
    } else if (heir == AreaId::None) {
      recordEvent(dungeon, id, phrase("Gave up {}.", which));
    } else {
      recordEvent(dungeon, id,
                  splits ? phrase("{} split off, with {}.", dungeon[heir].name, which)
                         : phrase("Lost {} to {}.", which, dungeon[heir].name));
      recordEvent(
          dungeon, heir,
          splits ? phrase("Split from {}, with {}.", old.name, which) : phrase("Took {} from {}.", which, old.name));
    }
  }
}

void moveRoom(Dungeon& dungeon, SpaceId room, AreaId area) {
  const AreaId old = dungeon[room].area;
  dungeon.assign(room, area);
  if (old != AreaId::None && dungeon.roomsOf(old).empty()) dungeon.remove(old);
}

}  // namespace tenfoot
