#include <numeric>

#include "layout/furniture.h"
#include "procedures/dice_drop/dice_drop.h"
#include "stocking/draw.h"
#include "stocking/stocking.h"
#include "support/text.h"

namespace tenfoot::dice_drop {
namespace {

constexpr std::size_t fewestRoomsWithHoard = 4;
// Treasure is shared out in lots of one gold piece, so that no part of it is lost in rounding.
constexpr int silverToGold = 50;

// 0 is small, 1 medium and 2 large.
int sizeOfDrop(std::size_t rooms) { return rooms <= 15 ? 0 : rooms <= 24 ? 1 : 2; }

// Things worth exactly so much. They are rolled in gold, which a dungeon that counts in silver reads as that.
std::vector<Item> rollGoods(Work& work, int worth, int level) {
  constexpr int mostSorts = 3;
  constexpr int mostAlike = 6;
  std::vector<Item> goods;
  const Row& form = work.roll("dice-drop.form"_tag);
  for (int sort = 0; sort < mostSorts && work.theme().find(form.means) != nullptr; ++sort) {
    const Dice::Mark start = work.dice.mark();
    const Drawn thing(work, form.means, level);
    const std::string text = thing.text();
    const int price = thing.amount("value", "dice-drop.price"_tag, 0);
    if (price <= 0 || price > worth) {
      work.dice.setAside(start, "It is worth more than is left here, so the rest is coin.");
      break;
    }
    const int alike = std::clamp(worth / price / 4, 1, price >= 100 ? mostAlike : 1);
    goods.push_back({.text = text, .rolled = {price}, .alike = alike});
    worth -= price * alike;
    if (worth < 300) break;
  }
  if (worth > 0) goods.push_back({.rolled = {worth}});
  return goods;
}

void addTreasure(Work& work, const Cache& cache, int worth, int hoard, int magicItems) {
  const Scope scope(work, "treasure"_tag, cache.room);
  const int level = work.dungeon[cache.room].level;
  work.dice.concern(cache.room);
  const Row& place = work.roll(cache.guarded ? "dice-drop.guarded"_tag : "dice-drop.hidden"_tag);
  Treasure treasure{.place = place.text};
  if (!addOwnTreasure(work, treasure, level)) {
    treasure.items = rollGoods(work, worth, level);
    treasure.rolledHoard = hoard;
    addMagicItems(work, treasure, magicItems, level);
  }
  Content content = seenAs(work, place.field("look"), level);
  content.marks = symbolIn(work, cache.room, place.field("mark"));
  tenfoot::placeTreasure(work, cache.room, std::move(treasure), std::move(content));
}

// One lot each, and the rest by shares. Rounding the running total keeps the sum exact.
std::vector<int> sharedOut(int lots, const std::vector<int>& shares) {
  const std::int64_t allShares = std::accumulate(shares.begin(), shares.end(), 0);
  const std::int64_t rest = lots - std::ssize(shares);
  std::vector<int> parts;
  std::int64_t sharesSoFar = 0;
  for (const int share : shares) {
    const std::int64_t given = rest * sharesSoFar / allShares;
    sharesSoFar += share;
    parts.push_back(static_cast<int>(1 + rest * sharesSoFar / allShares - given));
  }
  return parts;
}

void placeHoard(Work& work, std::span<const SpaceId> rooms, std::vector<Cache> caches) {
  const int size = sizeOfDrop(rooms.size());
  work.dice.concern(rooms.front());
  const Table& table = work.table("dice-drop.hoard"_tag);
  Expression dice = table.dice;
  dice.multiplier = work.table("dice-drop.hoard-scale"_tag).nearestRow(work.dungeon[rooms.front()].level).values[size];
  const int hoard = work.dice.cast(table, dice).total();
  const int lots = hoard / silverToGold;
  if (caches.empty()) {
    work.dice.ruleOnLatest("No room rolled treasure, so it is all hidden in the last to be dropped.");
    caches.push_back({rooms.back()});
  } else if (std::ssize(caches) > lots) {
    work.dice.ruleOnLatest(phrase("It stretches to only {} of the rooms that rolled treasure.", lots));
    caches.resize(lots);
  }
  const int magicItems = work.roll("dice-drop.magic"_tag, size).values[0];

  std::vector<int> shares;
  for (const Cache& cache : caches) {
    work.dice.concern(cache.room);
    const Scope scope(work, "share"_tag, cache.room);
    const Table& shareTable = work.table("dice-drop.shares"_tag);
    Expression share = shareTable.dice;
    share.modifier = cache.guarded ? 2 : 0;
    shares.push_back(work.dice.cast(shareTable, share).total());
  }
  const std::vector<int> parts = sharedOut(lots, shares);
  const auto largest = std::ranges::max_element(parts) - parts.begin();
  for (int at = 0; at < std::ssize(caches); ++at) {
    addTreasure(work, caches[at], parts[at] * silverToGold, hoard, at == largest ? magicItems : 0);
  }
}

}  // namespace

void placeTreasure(Work& work, std::span<const SpaceId> rooms, std::vector<Cache> caches) {
  if (work.dungeon.ownTables().inSlot("treasure") != nullptr) {
    for (const Cache& cache : caches) addTreasure(work, cache, 0, 0, 0);
    return;
  }
  if (rooms.size() >= fewestRoomsWithHoard) {
    placeHoard(work, rooms, std::move(caches));
    return;
  }
  for (const Cache& cache : caches) {
    work.dice.concern(cache.room);
    const Scope scope(work, "share"_tag, cache.room);
    const Table& table = work.table("dice-drop.individual"_tag);
    Expression dice = table.dice;
    dice.multiplier *= work.dungeon[cache.room].level;
    addTreasure(work, cache, work.dice.cast(table, dice).total(), 0, 0);
  }
}

}  // namespace tenfoot::dice_drop
