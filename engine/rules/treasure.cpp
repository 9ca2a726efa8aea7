#include "rules/treasure.h"

#include <algorithm>

#include "support/limits.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// Worths are counted in these parts of a gold piece, of which every system's coins are a whole number.
constexpr long long partsOfGold = 200;
constexpr long long partsOfStandardSilver = 4;

// 0 for a coin that the system lacks.
long long worthOf(Rules rules, Coin coin) { return ladder(rules, "coins"_tag)[0][static_cast<std::size_t>(coin)]; }

int withinLimit(long long amount) { return static_cast<int>(std::clamp<long long>(amount, 0, limits::gold)); }

Money priced(const Money& rolled, const Coinage& coinage, int level) {
  if (rolled.amount == 0) return {};
  const long long hundredths = static_cast<long long>(rolled.amount) * ladder(coinage.rules, "treasure"_tag)[level][0];
  if (!coinage.silver && worthOf(coinage.rules, rolled.coin) != 0)
    return {std::max(1, withinLimit(hundredths / 100)), rolled.coin};
  const long long gold = hundredths * worthOf(Rules::Bx, rolled.coin) / partsOfGold / 100;
  return {std::max(1, withinLimit(gold)), coinage.silver ? Coin::Silver : Coin::Gold};
}

}  // namespace

void appraise(Treasure& treasure, const Coinage& coinage, int level) {
  const Threat threat{coinage.rules, level};
  long long parts = 0;
  treasure.value = 0;
  for (Item& item : treasure.items) {
    item.priced = item.asWritten ? item.rolled : priced(item.rolled, coinage, level);
    const Rules mint = worthOf(coinage.rules, item.priced.coin) == 0 ? Rules::Bx : coinage.rules;
    const bool isStandard = coinage.silver && (!item.asWritten || item.priced.coin == Coin::Silver);
    const long long each = isStandard ? partsOfStandardSilver : worthOf(mint, item.priced.coin);
    parts += each * item.priced.amount * item.alike;
    // Rounding the running total keeps the sum exact.
    item.value = withinLimit(parts / partsOfGold) - treasure.value;
    treasure.value += item.value;
    applyRules(item.power, threat);
  }
  applyRules(treasure.ward, threat);
  treasure.hoard = priced({treasure.rolledHoard}, coinage, level);
  treasure.xp.reset();
  if (const Ladder* quality = findLadder(coinage.rules, "treasure-xp"_tag)) {
    const std::span<const int> least = (*quality)[level];
    const bool hasMagic = std::ranges::contains(treasure.items, true, &Item::magic);
    treasure.xp = treasure.broached                        ? 0
                  : treasure.value >= least[1]             ? 3
                  : treasure.value >= least[0] || hasMagic ? 1
                                                           : 0;
  }
}

std::string moneyWording(const Money& money) { return phrase("{} {}", withCommas(money.amount), nameOf(money.coin)); }

Money rolledFor(int gold, const Coinage& coinage, int level) {
  const long long inCoin = gold * (coinage.silver ? partsOfGold / partsOfStandardSilver : 1);
  return {withinLimit(inCoin * 100 / ladder(coinage.rules, "treasure"_tag)[level][0])};
}

int goldToAdvance(Rules rules, int level) { return ladder(rules, "advance"_tag)[level][0]; }

std::string wording(const Item& item) {
  if (item.text.empty()) return moneyWording(item.priced);
  const std::string price = item.priced.amount == 0 ? "" : moneyWording(item.priced) + (item.alike > 1 ? " each" : "");
  const std::string aside = joined(
      {joined({item.alike > 1 ? phrase("{} of them", item.alike) : "", price}, ", "), wording(item.power)}, "; ");
  return aside.empty() ? item.text : phrase("{} ({})", item.text, aside);
}

std::string wording(const Treasure& treasure) {
  if (treasure.place.empty() && treasure.items.empty()) return "";
  std::vector<std::string> items;
  long long share = 0;
  long long rolledShare = 0;
  for (const Item& item : treasure.items) {
    items.push_back(wording(item));
    share += static_cast<long long>(item.priced.amount) * item.alike;
    rolledShare += static_cast<long long>(item.rolled.amount) * item.alike;
  }
  const std::string hoard =
      treasure.rolledHoard == 0 ? ""
      : rolledShare == treasure.rolledHoard
          ? phrase("The whole hoard, {}.", moneyWording({withinLimit(share), treasure.hoard.coin}))
          : phrase("{} of a hoard of {}.", moneyWording({withinLimit(share), treasure.hoard.coin}),
                   moneyWording(treasure.hoard));
  return joined(
      {treasure.concealed ? "Concealed." : "",
       capitalised(joined({treasure.place, items.empty() ? "nothing of value" : joined(items, "; ")}, ": ")) + '.',
       hoard, treasure.xp ? phrase("Worth {} XP.", *treasure.xp) : "",
       treasure.ward.empty() ? "" : "Warded: " + wording(treasure.ward)},
      " ");
}

}  // namespace tenfoot
