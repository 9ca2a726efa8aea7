#include "procedures/written/cards.h"

#include "support/scan.h"
#include "support/text.h"

namespace tenfoot::written {
namespace {

constexpr std::array<std::string_view, 4> suitNames{"club", "diamond", "heart", "spade"};
constexpr std::array<std::string_view, 13> rankNames{"ace", "2", "3",  "4",    "5",     "6",   "7",
                                                     "8",   "9", "10", "jack", "queen", "king"};
constexpr int ranks = rankNames.size();

// A bit for each rank and each suit. With none, any will do.
struct Hand {
  unsigned ranks = 0;
  unsigned suits = 0;
};

// From 0; -1 if it is none.
int rankNamed(std::string_view word) {
  const auto rank = std::ranges::find_if(rankNames, [&](std::string_view name) {
    return word == name || (word.size() == 1 && scan::isLetter(word[0]) && name.starts_with(word));
  });
  return rank == rankNames.end() ? -1 : static_cast<int>(rank - rankNames.begin());
}

std::optional<Hand> handNamed(std::string_view label) {
  std::string lower = lowered(label);
  std::ranges::replace(lower, ',', ' ');
  Hand hand;
  for (std::string_view word : split(lower, ' ')) {
    if (word.size() > 1 && word.ends_with('s')) word.remove_suffix(1);
    const std::size_t dash = word.find('-');
    const int from = rankNamed(word.substr(0, dash));
    const int to = rankNamed(word.substr(dash + 1));
    for (int rank = from; rank >= 0 && rank <= to; ++rank) hand.ranks |= 1U << rank;
    const unsigned before = hand.suits;
    if (const auto suit = std::ranges::find(suitNames, word); suit != suitNames.end())
      hand.suits |= 1U << (suit - suitNames.begin());
    hand.suits |= word == "red" ? 0b0110 : word == "black" ? 0b1001 : 0;
    if (word == "face") hand.ranks |= 0b111U << 10U;
    if (from < 0 && hand.suits == before &&
        !scan::isOneOf(word, {"", "face", "card", "of", "or", "and", "any", "every"}))
      return std::nullopt;
  }
  return hand;
}

}  // namespace

bool namesCards(std::string_view label) { return !label.empty() && handNamed(label); }

Table packOfCards() {
  Table pack{.name = "Card", .dice = d(1, ranks * suitNames.size())};
  for (int card = 0; card < pack.dice.sides; ++card)
    pack.rows.push_back(
        {card + 1, card + 1, phrase("{} of {}s", capitalised(rankNames[card % ranks]), suitNames[card / ranks])});
  return pack;
}

std::size_t rankIn(std::string_view text) { return scan::findWord(lowered(text), "rank", true); }

void dealRule(ResultReader& reader, Chart& pack, Rule& rule) {
  const Hand hand = handNamed(rule.label).value_or(Hand());
  const std::size_t rankAt = rankIn(rule.text);
  for (unsigned rank = 0; rank < ranks; ++rank) {
    if (hand.ranks != 0 && (hand.ranks >> rank & 1U) == 0) continue;
    if (rule.cards == 0 || rankAt != std::string::npos) {
      std::string text = rule.text;
      if (rankAt != std::string::npos) text.replace(rankAt, 4, std::to_string(rank + 1));
      rule.steps = reader.read(text, {rule.label});
    }
    for (unsigned suit = 0; suit < suitNames.size(); ++suit) {
      if (hand.suits != 0 && (hand.suits >> suit & 1U) == 0) continue;
      std::ranges::copy(rule.steps, std::back_inserter(pack.results[suit * ranks + rank]));
      ++rule.cards;
    }
  }
}

}  // namespace tenfoot::written
