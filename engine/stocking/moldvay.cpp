#include "stocking/moldvay.h"

namespace tenfoot {

Stocking rollStocking(Work& work) {
  const auto hasTreasure = [&](Tag table) { return work.roll(table).means == "yes"_tag; };
  switch (work.roll("stock.contents"_tag).means) {
    case "monster"_tag: return {Holds::Monster, hasTreasure("stock.treasure.monster"_tag)};
    case "trap"_tag: return {Holds::Trap, hasTreasure("stock.treasure.trap"_tag)};
    case "special"_tag: return {Holds::Special, false};
    default: return {Holds::Nothing, hasTreasure("stock.treasure.empty"_tag)};
  }
}

void addStocking(Work& work, SpaceId id, Stocking stocking, Habitat habitat) {
  if (stocking.holds == Holds::Monster) addMonster(work, id, habitat);
  if (stocking.holds == Holds::Trap) addTrap(work, id);
  if (stocking.holds == Holds::Special) addSpecial(work, id);
  if (stocking.treasure) addTreasure(work, id, stocking.holds != Holds::Nothing);
}

}  // namespace tenfoot
