#include "layout/stairs.h"
#include "procedures/dice_drop/dice_drop.h"
#include "stocking/stocking.h"

namespace tenfoot::dice_drop {

bool hasSeveralFloors(const Work& work) {
  return work.deepestFloor > 0 ? work.deepestFloor > 1 : work.settings().isOn("dice-drop.floors");
}

std::optional<Cache> rollContents(Work& work, SpaceId room) {
  const Scope scope(work, "contents"_tag, room);
  const Row& contents = work.roll(hasSeveralFloors(work) ? "dice-drop.stock-floors"_tag : "dice-drop.stock"_tag);
  switch (contents.means) {
    case "monster"_tag: addMonster(work, room); break;
    case "trap"_tag: addTrap(work, room); break;
    case "special"_tag: addSpecial(work, room); break;
    case "link"_tag: {
      const Row& link = work.roll("dice-drop.link"_tag);
      const ExitKind kind = named<ExitKind>(link.field("kind")).value_or(ExitKind::Stairs);
      addRolledStairs(work, room, {.kind = kind, .drop = link.values[0], .beyond = Beyond::Room});
      break;
    }
    default: break;
  }
  dress(work, room);
  const std::string_view treasure = contents.field("treasure");
  return treasure.empty() ? std::nullopt : std::optional(Cache{room, treasure == "guarded"});
}

void stock(Work& work, SpaceId room) { stockGroup(work, {&room, 1}); }

// A drop's rooms are made one after another, and its corridors after them.
std::vector<std::vector<SpaceId>> groupsOf(const Dungeon& dungeon, std::span<const SpaceId> rooms) {
  const auto sameDrop = [&](SpaceId earlier, SpaceId room) {
    if (procedureOf(dungeon, room).id != procedure().id) return dungeon[earlier].floor == dungeon[room].floor;
    for (std::uint32_t between = numberOf(earlier) + 1; between < numberOf(room); ++between) {
      if (const Space* space = dungeon.find(SpaceId{between}); space != nullptr && !space->isRoom()) return false;
    }
    return dungeon[earlier].floor == dungeon[room].floor;
  };
  std::vector<std::vector<SpaceId>> groups;
  for (const SpaceId room : rooms) {
    if (groups.empty() || groups.back().size() >= mostOnOneSheet || !sameDrop(groups.back().back(), room))
      groups.emplace_back();
    groups.back().push_back(room);
  }
  return groups;
}

void stockGroup(Work& work, std::span<const SpaceId> rooms) {
  std::vector<Cache> caches;
  for (const SpaceId room : rooms) {
    work.dice.concern(room);
    if (const auto cache = rollContents(work, room)) caches.push_back(*cache);
  }
  placeTreasure(work, rooms, std::move(caches));
}

}  // namespace tenfoot::dice_drop
