#include "layout/stairs.h"
#include "procedures/dice_drop/dice_drop.h"
#include "stocking/stocking.h"

namespace tenfoot::dice_drop {

bool hasSeveralFloors(const Work& work) {
  return work.deepestFloor > 0 ? work.deepestFloor > 1 : work.settings().isOn("dice-drop.floors");
}

std::optional<Cache> rollContents(Work& work, SpaceId room) {
  const Row& contents = work.roll(hasSeveralFloors(work) ? "dice-drop.stock-floors"_tag : "dice-drop.stock"_tag);
  switch (contents.means) {
    case "monster"_tag: addMonster(work, room); break;
    case "trap"_tag: addTrap(work, room); break;
    case "special"_tag: addSpecial(work, room); break;
    case "link"_tag: {
      const Row& link = work.roll("dice-drop.link"_tag);
      const ExitKind kind = named<ExitKind>(link.field("kind")).value_or(ExitKind::Stairs);
      addStairs(work, room, {.kind = kind, .drop = link.values[0], .beyond = Beyond::Room});
      break;
    }
    default: break;
  }
  dress(work, room);
  const std::string_view treasure = contents.field("treasure");
  return treasure.empty() ? std::nullopt : std::optional(Cache{room, treasure == "guarded"});
}

void stock(Work& work, SpaceId room) {
  if (const auto cache = rollContents(work, room)) placeTreasure(work, {&room, 1}, {*cache});
}

}  // namespace tenfoot::dice_drop
