#include "stocking/conversion.h"
#include "stocking/draw.h"
#include "stocking/hoard_reader.h"
#include "stocking/stocking.h"
#include "support/text.h"

namespace tenfoot {
namespace {

Item magicItemOf(const Drawn& drawn) {
  Item item{.text = drawn.text(), .magic = true, .power = drawn.ruleText("power")};
  if (!item.power.empty()) {
    // It stands in brackets, within a sentence.
    std::string& start = item.power.front().words;
    if (start.size() > 1 && (start[1] == ' ' || start[1] >= 'a')) start[0] = lowered(start.substr(0, 1))[0];
    if (std::string& end = item.power.back().words; end.ends_with('.')) end.pop_back();
  }
  return item;
}

}  // namespace

void addValuables(Work& work, Treasure& treasure, Tag table, int count, int level) {
  // Past a few sorts, a list is more than anyone reads out.
  constexpr int mostSorts = 3;
  constexpr int greatestWorth = 1'000'000;
  for (int sorts = std::min(count, mostSorts); sorts > 0; --sorts) {
    const int alike = count / sorts;
    count -= alike;
    const Drawn thing(work, table, level, {.fits = anyRow});
    Item item{.text = thing.text(), .alike = std::min(alike, limits::monsters)};
    item.rolled.amount = std::clamp(thing.amount("value", "stock.value"_tag, 0), 0, greatestWorth);
    treasure.items.push_back(std::move(item));
  }
}

void addMagicItems(Work& work, Treasure& treasure, int count, int level) {
  for (int made = 0; made < count; ++made)
    treasure.items.push_back(magicItemOf(Drawn(work, "magic-items"_tag, level, {.fits = anyRow})));
}

bool addOwnTreasure(Work& work, Treasure& treasure, int level) {
  if (work.dungeon.ownTables().inSlot("treasure") == nullptr) return false;
  for (const Drawn& drawn : Drawn(work, "treasure"_tag, level, {.fits = anyRow}).results()) {
    if (!drawn.row().field("power").empty()) {
      treasure.items.push_back(magicItemOf(drawn));
      treasure.items.back().asWritten = true;
      continue;
    }
    std::string text = drawn.text();
    if (const int worth = drawn.amount("value", "stock.value"_tag, 0); worth > 0) text += phrase(" ({} gp)", worth);
    std::ranges::move(readHoard(text), std::back_inserter(treasure.items));
  }
  if (treasure.items.empty()) treasure.items.push_back({.text = "nothing of value", .asWritten = true});
  return true;
}

void addCoins(Treasure& treasure, const Row& row, int coins) {
  const Coin coin = named<Coin>(row.field("coin")).value_or(Coin::Gold);
  const auto like = std::ranges::find_if(
      treasure.items, [&](const Item& item) { return item.text.empty() && item.rolled.coin == coin; });
  if (like != treasure.items.end()) {
    like->rolled.amount += coins;
  } else {
    treasure.items.push_back({.rolled = {coins, coin}});
  }
}

void placeTreasure(Work& work, SpaceId id, Treasure treasure, Content content) {
  appraise(treasure, coinageOf(work.dungeon), work.dungeon[id].level);
  content.body = std::move(treasure);
  addContent(work, id, std::move(content));
}

}  // namespace tenfoot
