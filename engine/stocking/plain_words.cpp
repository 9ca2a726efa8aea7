#include "stocking/plain_words.h"

#include "rules/stat_reader.h"
#include "stocking/creatures.h"
#include "stocking/hoard_reader.h"
#include "support/scan.h"
#include "support/text.h"
#include "tables/own/nouns.h"
#include "tables/own/prose.h"

namespace tenfoot {
namespace {

bool isAmong(std::string_view word, std::string_view words) { return words.contains(phrase(" {} ", word)); }

std::optional<int> takeFigure(std::string_view& text) {
  std::string_view rest = text;
  const auto number = parseInteger(scan::takeDigits(rest));
  if (!number || *number > limits::mapReach) return std::nullopt;
  text = rest;
  return number;
}

std::optional<Expression> takeRolled(std::string_view& text) {
  constexpr std::size_t longest = 24;
  // Without the brackets of "(d6 + 4) x 10", which dice are read as if they had.
  const std::size_t close = text.starts_with('(') ? text.substr(0, longest).find(')') : std::string_view::npos;
  std::string bare(text.substr(0, 2 * longest));
  if (close != std::string_view::npos) bare.erase(close, 1).erase(0, 1);
  std::string_view rest = bare;
  std::string dice(takeDice(rest));
  const std::size_t taken = dice.size() + (close == std::string_view::npos ? 0 : 2);
  std::erase(dice, ',');
  if (dice.empty() || (close != std::string_view::npos && taken <= close)) return std::nullopt;
  text.remove_prefix(taken);
  return parseExpression(dice);
}

bool isInName(char letter) { return scan::isLetter(letter) || letter == '-' || letter == '\''; }

// "An ogre guards the door" and "a wolf guards 40 sp" name no guard.
bool beginsWithObject(std::string_view text) {
  if (!scan::take(text, " ")) return false;
  return takeQuantity(text) ||
         isAmong(scan::takeWhile(text, isInName), " the it its this these them their his her some each every ");
}

// What stands in brackets at the start of the text, which loses them.
std::string_view takeAside(std::string_view& text) {
  constexpr std::size_t longest = 300;
  int depth = 0;
  for (std::size_t at = 1; text.starts_with(" (") && at < std::min(text.size(), longest); ++at) {
    depth += text[at] == '(' ? 1 : text[at] == ')' ? -1 : 0;
    if (depth == 0) return std::exchange(text, text.substr(at + 1)).substr(2, at - 2);
  }
  return {};
}

// The longest end of the words that the theme knows.
std::string kindIn(const Theme& theme, std::string name) {
  if (const std::size_t grey = name.find("gray"); grey != std::string::npos) name[grey + 2] = 'e';
  if (name.ends_with("lizardman")) name.insert(name.size() - 3, " ");
  for (std::size_t at = 0; at < name.size(); at = std::min(name.find(' ', at), name.size()) + 1) {
    if (rowNamed(theme, name.substr(at)) != nullptr) return name.substr(at);
  }
  return "";
}

}  // namespace

std::optional<Expression> takeQuantity(std::string_view& text) {
  if (const auto dice = takeRolled(text)) return dice;
  if (const auto least = takeFigure(text)) {
    std::string_view rest = text;
    const int most = scan::takeAny(rest, {"-", "–", " or ", " to "}) ? takeFigure(rest).value_or(0) : 0;
    if (most <= *least || most - *least >= limits::sides) return exactly(*least);
    text = rest;
    return diceForRange(*least, most);
  }
  std::string_view rest = text;
  const std::string_view word = scan::takeWhile(rest, isInName);
  const auto numbers = split("no one two three four five six seven eight nine ten eleven twelve a an another", ' ');
  const auto number = std::ranges::find(numbers, word) - numbers.begin();
  if (number == std::ssize(numbers)) return std::nullopt;
  text = rest;
  return exactly(number > 12 ? 1 : static_cast<int>(number));
}

std::optional<NamedGroup> groupAtStart(const Theme& theme, std::string_view text, bool must) {
  constexpr std::size_t longest = 400;
  constexpr int mostWords = 4;
  const std::string lower = lowered(text.substr(0, longest));
  std::string_view rest = lower;
  NamedGroup group{.count = takeQuantity(rest)};
  if (group.count) scan::takeAny(rest, {" x ", " × ", " "});
  std::string words;
  std::string_view after = rest;
  for (int count = 0; count < mostWords && scan::isLetter(scan::letterAt(rest)); ++count) {
    const std::string_view word = scan::takeWhile(rest, isInName);
    // "A dead orc", "an orc statue"
    if (isAmong(word,
                " dead slain stuffed carved painted petrified statue statues skull skulls head heads corpse corpses "
                "body bodies idol mask skin pelt hide bones nest egg eggs tracks droppings carving painting "))
      return std::nullopt;
    if (isAmong(word, " of with and or in on at by from to who that which is are has have the a an ")) break;
    if (!group.kind.empty() && word.starts_with("guard") && beginsWithObject(rest)) break;
    words = joined({words, std::string(word)}, " ");
    const std::string kind = kindIn(theme, singularOf(words));
    const bool isRank = !group.kind.empty() && singularOf(group.name) == group.name &&
                        isAmong(singularOf(word), " guard warrior archer chief shaman king queen ");
    if (!kind.empty()) group.kind = kind;
    if (!kind.empty() || isRank || group.kind.empty()) std::tie(group.name, after) = std::pair(words, rest);
    if (!scan::take(rest, " ")) break;
  }
  const std::size_t end = lower.size() - after.size();
  std::string_view aside = takeAside(after);
  if (readStatLine(text.substr(std::min(end + 2, text.size()), aside.size()), Rules::Bx)) {
    group.statistics = text.substr(end + 2, aside.size());
  } else if (const auto number = group.count ? std::nullopt : takeQuantity(aside); number && aside.empty()) {
    group.count = number;
  } else {
    after = std::string_view(lower).substr(end);
  }
  const bool isPlural = singularOf(group.name) != group.name;
  // "3 orc axes" are no orcs.
  const bool disagrees = group.count && group.count->least() > 1 && !isPlural && pluralOf(group.name) != group.name;
  const bool isPlain = !group.statistics.empty() || (!group.kind.empty() && !disagrees);
  if (group.name.empty() || (!isPlain && !must) || (group.count && group.count->most() < 1)) return std::nullopt;
  if (!group.count && !isPlural) group.count = parseExpression("1");
  group.name = singularOf(group.name);
  group.length = lower.size() - after.size();
  return group;
}

Monster groupAsWritten(Work& work, SpaceId id, const NamedGroup& group, int count) {
  const Space& space = work.dungeon[id];
  const Theme& theme = work.dungeon.themeOn(space.floor);
  const Row* row = rowNamed(theme, kindIn(theme, group.name));
  Monster monster{.sighting = Sighting::Present, .resident = space.isRoom(), .neverAddedTo = true};
  if (row != nullptr) {
    const Drawn drawn(work, *row, space.level);
    monster.creature = creatureFrom(drawn);
    if (!group.count) count = drawn.amount("number", "stock.number"_tag, count);
  }
  if (auto own = readStatLine(group.statistics, work.dungeon.rules())) {
    own->kin = monster.creature.kin;
    monster.creature = std::move(*own);
  }
  monster.creature.name = group.name;
  monster.creature.plural = pluralOf(group.name);
  monster.count = std::clamp(count, 1, limits::monsters);
  giveStatistics(work, id, monster);
  return monster;
}

std::vector<std::string> valuablesIn(std::string_view text) {
  constexpr std::size_t longestName = 60;
  const std::string lower = lowered(text);
  std::vector<std::string> found;
  for (std::size_t at = 0, used = 0; at < lower.size(); ++at) {
    if (at > 0 && (scan::isInWord(lower[at - 1]) || lower[at - 1] == ',')) continue;
    std::string_view rest = std::string_view(lower).substr(at);
    const auto amount = scan::isDigit(rest[0]) || rest[0] == 'd' ? takeQuantity(rest) : std::nullopt;
    scan::takeSpaces(rest);
    std::string coin(amount ? scan::takeWhile(rest, scan::isLetter) : "");
    const bool isMetal = isAmong(coin, " gold silver copper electrum platinum ");
    if (isMetal && (scan::takeAny(rest, {" pieces", " coins"}) || !rest.starts_with(' '))) coin = {coin[0], 'p'};
    if (coin == "coins") coin = "gp";
    if (!amount || !named<Coin>(coin)) continue;
    const std::string sum = phrase("{} {}{}", amount->count == 0 ? amount->text() : '{' + amount->text() + '}', coin,
                                   scan::take(rest, " each") ? " each" : "");
    std::string_view before =
        std::string_view(lower).substr(0, at).substr(std::max(used, at - std::min(at, longestName)));
    const std::size_t start = before.data() - lower.data();
    bool isPrice = false;
    for (const std::string_view lead : {"worth ", "valued at ", "(", " ", ","}) {
      if (!before.ends_with(lead)) continue;
      before.remove_suffix(lead.size());
      isPrice = isPrice || lead.size() > 1 || lead == "(";
    }
    // Its name runs back to the last article or number.
    std::size_t from = before.find_last_of(".,;:()\n") + 1;
    for (std::size_t word = from; word < before.size(); word = std::min(before.find(' ', word), before.size()) + 1) {
      std::string_view words = before.substr(word);
      if ((takeQuantity(words) || scan::take(words, "the ")) && !before.substr(0, word).ends_with("of ")) from = word;
    }
    const std::string_view name = trimmed(text.substr(start + from, before.size() - from));
    // What something costs is no treasure.
    if (before.ends_with(" of")) before.remove_suffix(3);
    const bool isOwed = isAmong(singularOf(before.substr(before.rfind(' ') + 1)),
                                " pay toll cost charge demand bribe reward offer want for ");
    if (!isOwed) found.push_back(isPrice && !name.empty() ? phrase("{} ({})", name, sum) : sum);
    at = used = lower.size() - rest.size();
  }
  return found;
}

std::vector<Item> hoardAsWritten(Work& work, std::string_view text, int level) {
  return readHoard(word(work, withAmountsMarked(text), level));
}

}  // namespace tenfoot
