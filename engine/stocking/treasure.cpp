#include "layout/furnishing.h"
#include "stocking/draw.h"
#include "stocking/stocking.h"
#include "support/text.h"

namespace tenfoot {
namespace {

void rollLot(Work& work, Loot& loot, int level) {
  const Row& lot = work.roll("stock.lot"_tag);
  if (lot.means == "magic"_tag) {
    addMagicItems(work, loot, 1, level);
  } else if (lot.means == "coins"_tag) {
    // The row's values are the dice, their multiplier, and how many of the coin make a gold piece.
    Expression dice = d(lot.values[0], lot.values[1]);
    dice.multiplier = lot.values[2];
    const int coins = work.dice.cast(work.table("stock.amount"_tag), dice).total() * level;
    loot.items.push_back(phrase("{} {}", withCommas(coins), lot.field("coin")));
    loot.value += coins / lot.values[3];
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
  Loot loot;
  for (int lots = guarded ? 2 : 1; lots > 0; --lots) rollLot(work, loot, level);

  Content treasure{.kind = ContentKind::Treasure, .value = loot.value};
  treasure.seen = word(work, place.field("look"), level);
  treasure.hidden = phrase("{}: {}.", place.text, joined(loot.items, "; "));
  treasure.marks = symbolIn(work, id, place.field("mark"));
  addContent(work, id, std::move(treasure));
}

}  // namespace tenfoot
