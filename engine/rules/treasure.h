#pragma once

#include <algorithm>

#include "rules/rule_text.h"

// Treasure, and what it is worth in each system.
namespace tenfoot {

enum class Coin : std::uint8_t { Gold, Copper, Silver, Electrum, Platinum };
inline Names namesOf(Coin) {
  static constexpr std::array<std::string_view, 5> names{"gp", "cp", "sp", "ep", "pp"};
  return names;
}

struct Money {
  int amount = 0;
  Coin coin = Coin::Gold;

  bool operator==(const Money&) const = default;
};

struct Item {
  // Empty for coins.
  std::string text;
  // The coins, or the price of one such thing, as the dice gave them and as the dungeon's rules have them.
  Money rolled;
  Money priced;
  int alike = 1;
  // Of them all, in gold pieces.
  int value = 0;
  bool magic = false;
  RuleText power;
  // Its price is the referee's own, which no system scales.
  bool asWritten = false;

  bool operator==(const Item&) const = default;
};

struct Treasure {
  // "In a chest, under a loose stone"
  std::string place;
  std::vector<Item> items;
  // In gold pieces: that of its items, unless the referee has said otherwise.
  int value = 0;
  RuleText ward;
  bool concealed = false;
  // The hoard that it is a share of, as the dice gave it and as the rules have it.
  int rolledHoard = 0;
  Money hoard;
  // Where the system gives it for treasure, and not by the gold piece.
  std::optional<int> xp;
  // Some of it has been taken, and its XP went with that.
  bool broached = false;

  bool operator==(const Treasure&) const = default;
  bool isAsWritten() const { return std::ranges::contains(items, true, &Item::asWritten); }
};

struct Coinage {
  Rules rules = Rules::Bx;
  // A Dungeon Game's standard: what was rolled in gold is read in silver, at 50 to the gold piece.
  bool silver = false;
};

// Sets all that follows from what was rolled.
void appraise(Treasure& treasure, const Coinage& coinage, int level);

// The amount of gold that must be rolled for a thing to be worth so much.
Money rolledFor(int gold, const Coinage& coinage, int level);
// In gold pieces: the treasure that takes one character from this level to the next.
int goldToAdvance(Rules rules, int level);

std::string moneyWording(const Money& money);
// "300 sp", "a garnet (2 of them, 50 gp each)"
std::string wording(const Item& item);
std::string wording(const Treasure& treasure);

}  // namespace tenfoot
