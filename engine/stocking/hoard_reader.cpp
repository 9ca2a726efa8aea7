#include "stocking/hoard_reader.h"

#include <utility>

#include "support/limits.h"
#include "support/scan.h"
#include "support/text.h"
#include "tables/own/nouns.h"

namespace tenfoot {
namespace {

// "1,250 gp", "75gp", "20 gold pieces"
std::optional<Money> takeMoney(std::string_view& text) {
  constexpr std::array<std::string_view, 5> metals{"gold", "copper", "silver", "electrum", "platinum"};
  std::string_view rest = text;
  const auto amount = parseInteger(scan::takeDigits(rest));
  scan::takeSpaces(rest);
  const std::string word = lowered(scan::takeWhile(rest, scan::isLetter));
  std::optional<Coin> coin = named<Coin>(word);
  // "3 silver rings" are no coins.
  if (const auto metal = std::ranges::find(metals, word);
      metal != metals.end() &&
      (scan::takeAny(rest, {" pieces", " piece", " coins"}) || !rest.starts_with(' ') || rest.starts_with(" each")))
    coin = static_cast<Coin>(metal - metals.begin());
  if (!amount || !coin) return std::nullopt;
  text = rest;
  return Money{std::min(*amount, limits::gold / 100), *coin};
}

bool seemsMagical(std::string_view name) {
  const std::string words = ' ' + lowered(name);
  return std::ranges::any_of(split(" potion,scroll, wand, staff of, rod of, ring of, +1, +2, "
                                   "+3,magic,enchanted,common,(rare,very rare,legendary",
                                   ','),
                             [&](std::string_view sign) { return words.contains(sign); });
}

std::string_view withoutJoins(std::string_view words) {
  words = scan::stripped(words, " ,;:.(+\n");
  if (scan::isOneOf(words, {"and", "plus", "&"})) return "";
  scan::takeAny(words, {"and ", "plus ", "& "});
  for (const std::string_view tail : {"worth", "valued at", "value", " and", " -", "–"}) {
    if (words.ends_with(tail)) words = scan::stripped(words.substr(0, words.size() - tail.size()), " ,;:(");
  }
  return words;
}

// "2 x garnet" are so much each, as donjon has them, but "2 garnets" only if that is said.
Item thingOf(std::string_view words, Money price, bool isEach) {
  Item item{.text = std::string(words), .rolled = price, .magic = seemsMagical(words), .asWritten = true};
  const int count = parseInteger(scan::takeWhile(words, scan::isDigit)).value_or(0);
  const bool isTimes = scan::takeAny(words, {" x ", " × "});
  if (count < 1 || count > limits::monsters || (!isTimes && !scan::takeSpaces(words))) return item;
  if (isTimes || isEach) item.alike = count;
  if (isTimes) item.text = words;
  if (!isTimes && (isEach || count == 1)) item.text = withArticle(singularOf(words));
  return item;
}

// What follows the price in "200 gp in a boot" or "50 gp hidden under a stone", but not in "50 gp jewelled dagger".
bool goesOn(std::string_view words) {
  const std::string_view first = words.substr(0, words.find(' ', 1));
  if (first.ends_with("ed") || first.ends_with("den")) words.remove_prefix(first.size());
  return first.starts_with(' ') && scan::takeAny(words, {" in ", " of ", " under ", " on ", " from ", " worth "});
}

class HoardReader {
 public:
  std::vector<Item> read(std::string_view text) {
    for (int depth = 0; !text.empty();) {
      const bool startsWord = words_.empty() || (!scan::isInWord(words_.back()) && words_.back() != '.');
      if (const auto money = startsWord && scan::isDigit(text[0]) ? takeMoney(text) : std::nullopt) {
        const bool isEach = scan::takeAny(text, {" each", " apiece"}) ||
                            (!scan::isLetter(scan::letterAt(text, 3)) && scan::take(text, " ea"));
        if (depth > 0 && scan::take(text, ")")) --depth;
        add(*money, isEach);
        continue;
      }
      const char letter = text[0];
      text.remove_prefix(1);
      depth += letter == '(' ? 1 : letter == ')' && depth > 0 ? -1 : 0;
      if (depth == 0 && (letter == ';' || letter == '\n' || (letter == ',' && words_.ends_with(')')))) {
        endThing();
      } else {
        words_ += letter;
      }
    }
    endThing();
    return std::move(items_);
  }

 private:
  void add(Money money, bool isEach) {
    const std::string words = std::exchange(words_, "");
    const std::string_view name = withoutJoins(words);
    // "A sword and 20 gp", "Silver: 20 sp", and a total, which only says again what came before.
    const bool isApart = name.empty() || words.ends_with(" and ") || words.ends_with("+ ");
    const bool isLabel = scan::isOneOf(lowered(name), {"copper", "silver", "gold", "coins", "coin"});
    if (lowered(name).ends_with("total")) return;
    if (isApart && !name.empty()) items_.push_back(thingOf(name, {}, false));
    items_.push_back(isApart || isLabel ? Item{.rolled = money, .asWritten = true} : thingOf(name, money, isEach));
  }

  void endThing() {
    const std::string words = std::exchange(words_, "");
    const std::string_view name = scan::stripped(words, " ,.");
    if (name.empty() || scan::isOneOf(lowered(name), {"none", "nothing", "no treasure", "empty"})) return;
    if (!items_.empty() && goesOn(words)) {
      Item& last = items_.back();
      last.text = joined({last.text.empty() ? "coins" : last.text, std::string(name)}, " ");
    } else {
      items_.push_back(thingOf(withoutJoins(name), {}, false));
    }
  }

  std::vector<Item> items_;
  // Since the last thing ended.
  std::string words_;
};

}  // namespace

std::vector<Item> readHoard(std::string_view text) { return HoardReader().read(text); }

}  // namespace tenfoot
