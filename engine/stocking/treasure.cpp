#include "layout/furniture.h"
#include "stocking/draw.h"
#include "stocking/stocking.h"
#include "support/text.h"

namespace tenfoot {
namespace {

void rollLot(Work& work, Treasure& loot, int level) {
  const Row& lot = work.roll("stock.lot"_tag);
  if (lot.means == "magic"_tag) {
    addMagicItems(work, loot, 1, level);
  } else if (lot.means == "coins"_tag) {
    // The row's values are the dice and their multiplier.
    Expression dice = d(lot.values[0], lot.values[1]);
    dice.multiplier = lot.values[2];
    const int coins = work.dice.cast(work.table("stock.amount"_tag), dice).total() * level;
    addCoins(loot, lot, coins);
  } else {
    addValuables(work, loot, lot.means, level, level);
  }
}

}  // namespace

void addTreasure(Work& work, SpaceId id, bool guarded) {
  const Scope scope(work, "treasure"_tag, id);
  // What nothing guards has lasted because it is hard to find.
  constexpr int unguardedBonus = 4;
  const int level = work.dungeon[id].level;
  const Row& place = work.roll("stock.place"_tag, guarded ? 0 : unguardedBonus);
  Treasure loot{.place = place.text};
  if (!addOwnTreasure(work, loot, level)) {
    for (int lots = guarded ? 2 : 1; lots > 0; --lots) rollLot(work, loot, level);
  }

  Content content = seenAs(work, place.field("look"), level);
  content.marks = symbolIn(work, id, place.field("mark"));
  placeTreasure(work, id, std::move(loot), std::move(content));
}

}  // namespace tenfoot
