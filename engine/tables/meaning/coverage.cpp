#include "tables/meaning/coverage.h"

#include <deque>
#include <map>

#include "support/limits.h"
#include "support/sorting.h"
#include "support/text.h"

namespace tenfoot::reading {
namespace {

constexpr std::array usualDice{2, 3, 4, 6, 8, 10, 12, 20, 100, 1000, 10'000};
constexpr std::size_t mostFaultsNamed = 5;

struct Placed {
  Range range;
  const Entry* entry = nullptr;
};

// Every total that the dice can give, in order.
std::vector<int> totalsOf(const StatedDice& stated) {
  std::vector<int> totals;
  if (!stated.mixed.empty()) {
    for (const auto [total, count] : waysOf(stated.mixed, stated.dice.digits))
      totals.push_back(total + stated.dice.modifier);
    return totals;
  }
  const Expression& dice = stated.dice;
  const int most = dice.most();
  if (most >= openEnd) refuse("{} totals more than a table can hold", dice.text());
  for (int total = dice.least(); total <= most; ++total) {
    if (!dice.digits || dice.canTotal(total)) totals.push_back(total);
  }
  return totals;
}

// 1d66 as two dice.
std::optional<Expression> asDigits(int highest) {
  if (highest < 11 || highest > 999) return std::nullopt;
  const auto dice = parseExpression(phrase("d{}", highest));
  return dice && dice->digits ? dice : std::nullopt;
}

class Finisher {
 public:
  explicit Finisher(Draft& draft) : draft_(draft) {}

  ReadTable finish() {
    const bool numbered = std::ranges::any_of(draft_.entries, [](const Entry& entry) { return entry.key.has_value(); });
    numbered ? placeByKeys() : placeInOrder();
    if (!faults_.empty() && draft_.mend != Mend::None) mend();
    if (!faults_.empty()) throw RollFault(faultsWording());

    ReadTable read{.table = {.name = draft_.title.name, .dice = stated_.dice}, .unit = draft_.unit};
    for (const auto& [range, entry] : placed_) {
      read.table.rows.push_back({.from = range.from, .to = range.to, .text = entry->text, .fields = entry->fields});
      read.lines.push_back(entry->line);
    }
    if (!stated_.mixed.empty()) flatten(read);
    read.notes = std::move(draft_.notes);
    return read;
  }

 private:
  std::string place(const Entry& entry) const { return phrase("{} {}", draft_.unit, entry.line); }
  std::string places(const Entry& one, const Entry& other) const {
    if (one.line == other.line) return place(one);
    return phrase("{}s {} and {}", draft_.unit, std::min(one.line, other.line), std::max(one.line, other.line));
  }

  std::string faultsWording() {
    if (const std::size_t count = faults_.size(); count > mostFaultsNamed) {
      faults_.resize(mostFaultsNamed);
      faults_.push_back(phrase("and {} more", count - mostFaultsNamed));
    }
    return joined(faults_, "; ");
  }

  void state(Expression dice) { stated_ = {.dice = dice, .written = dice.text()}; }

  void stateOneDie(long long sides, int modifier = 0) {
    if (sides > limits::sides) {
      refuse("{}: it would need a die past the limit of {} sides", place(*placed_.back().entry),
             withCommas(limits::sides));
    }
    Expression dice = d(1, static_cast<int>(std::max(1LL, sides)));
    dice.modifier = modifier;
    state(dice);
  }

  void placeInOrder() {
    int count = 0;
    for (const Entry& entry : draft_.entries) {
      placed_.push_back({{count + 1, count + entry.weight}, &entry});
      count += entry.weight;
      if (count > limits::sides) stateOneDie(count);
    }
    if (!draft_.title.dice) return stateOneDie(count);
    stated_ = *draft_.title.dice;
    if (const auto digits = asDigits(stated_.dice.most());
        digits && stated_.dice.count == 1 && count < stated_.dice.sides)
      stated_.dice = *digits;
    const std::vector<int> totals = totalsOf(stated_);
    if (count < std::ssize(totals)) {
      faults_.push_back(phrase("{}: the rows end here, so {} has no row for {}", place(draft_.entries.back()),
                               stated_.written, rangeText(totals[count], totals.back())));
    } else if (count > std::ssize(totals)) {
      faults_.push_back(phrase("{}: there are {} rows, but {} has only {} results", place(draft_.entries.back()), count,
                               stated_.written, totals.size()));
    } else {
      for (auto& [range, entry] : placed_) range = {totals[range.from - 1], totals[range.to - 1]};
    }
  }

  // 00 at the head of a table that is no d100.
  bool countsFromNought() const {
    return draft_.entries.size() > 1 &&
           std::ranges::all_of(std::span(draft_.entries).subspan(1), [](const Entry& entry) {
             return entry.key && entry.key->padded && entry.key->to() < 10;
           });
  }

  void placeByKeys() {
    for (const Entry& entry : draft_.entries) {
      if (!entry.key) {
        faults_.push_back(phrase("{}: {} has no roll", place(entry), excerpt(entry.text)));
        continue;
      }
      if (entry.text.empty())
        faults_.push_back(
            phrase("{}: the row for {} has no text", place(entry), rangeText(entry.key->from(), entry.key->to())));
      for (Range range : entry.key->ranges) {
        if (range.to == 0 && !placed_.empty() && placed_.back().range.to == 9) range = {10, 10};
        if (&entry == &draft_.entries.front() && range.from == 100 && countsFromNought()) range = {0, 0};
        if (range.from > range.to)
          faults_.push_back(phrase("{}: {}-{} runs backwards", place(entry), range.from, range.to));
        placed_.push_back({range, &entry});
      }
      if (placed_.size() > limits::tableRows)
        refuse("{}: more than the limit of {} rows", place(entry), withCommas(limits::tableRows));
    }
    if (!faults_.empty()) refuse("{}", faultsWording());
    sortBy(placed_, [](const Placed& row) { return row.range.from; });
    settleDice();
    checkRolls();
  }

  void checkRolls() {
    const std::vector<int> totals = totalsOf(stated_);
    checkReach(totals);
    checkCover(totals);
    mergeNeighbours(totals);
  }

  void settleDice() {
    const Range first = placed_.front().range;
    const Range last = std::ranges::max(placed_, {}, [](const Placed& row) { return row.range.to; }).range;
    const int least = first.from == -openEnd ? std::min(first.to, 1) : first.from;
    const int most = last.to == openEnd ? last.from : last.to;
    if (draft_.title.dice) stated_ = *draft_.title.dice;
    const bool oneDie = stated_.dice.count == 1 && stated_.mixed.empty();
    const auto digits = asDigits(!draft_.title.dice ? most : oneDie ? stated_.dice.most() : 0);
    if (digits && least >= digits->least()) return state(*digits);
    if (draft_.title.dice) {
      // Some count a d10 or a d100 from nought.
      if (oneDie && stated_.dice.modifier == 0 && least == 0 && last.to == stated_.dice.sides - 1)
        stated_.dice.modifier = -1;
      return;
    }
    if (least < 1) return stateOneDie(most - least + 1, least - 1);
    const bool percentile = placed_.front().entry->key->padded && most > 90 && most < 100;
    const bool reachesOn = last.to == openEnd || percentile;
    for (const int sides : usualDice) {
      const bool fits = reachesOn ? least * sides >= most : least * sides == most;
      if (!fits || (least > 1 && (least > 4 || sides < 4 || sides > 20))) continue;
      if (least > 1) draft_.notes.push_back(phrase("It starts at {0}, so it is rolled on {0}d{1}.", least, sides));
      return state(d(least, sides));
    }
    stateOneDie(most);
  }

  // A table that runs past its dice at the low end is meant for a modified roll. Otherwise the dice are wrong.
  void checkReach(const std::vector<int>& totals) {
    Range& first = placed_.front().range;
    if (first.from == -openEnd) first.from = std::min(first.to, totals.front());
    const bool modified = first.from < totals.front() || placed_.back().range.to == openEnd;
    for (Placed& row : placed_) {
      if (row.range.to == openEnd) row.range.to = std::max(row.range.from, totals.back());
    }
    if (draft_.reach == Reach::Modified) return;
    const auto beyond = std::ranges::find_if(placed_, [&](const Placed& row) { return row.range.to > totals.back(); });
    if (beyond != placed_.end() && !modified) {
      faults_.push_back(phrase("{}: {} cannot roll {}", place(*beyond->entry), stated_.written,
                               rangeText(std::max(beyond->range.from, totals.back() + 1), placed_.back().range.to)));
    } else if (beyond != placed_.end() || first.from < totals.front()) {
      draft_.notes.push_back(
          phrase("Only the rows for {} can come up on {}.", rangeText(totals.front(), totals.back()), stated_.written));
    }
  }

  static std::string totalsIn(const std::vector<int>& totals, int from, int to) {
    const auto first = std::ranges::lower_bound(totals, from);
    const auto end = std::ranges::upper_bound(totals, to);
    return first < end ? rangeText(*first, *(end - 1)) : "";
  }

  void checkCover(const std::vector<int>& totals) {
    const Placed* highest = &placed_.front();
    if (const std::string gap = totalsIn(totals, -openEnd, highest->range.from - 1); !gap.empty())
      faults_.push_back(phrase("{}: no row for {} comes before it", place(*highest->entry), gap));
    for (const Placed& row : std::span(placed_).subspan(1)) {
      if (row.range.from <= highest->range.to) {
        faults_.push_back(phrase("{}: two rows for {}", places(*highest->entry, *row.entry),
                                 rangeText(row.range.from, std::min(row.range.to, highest->range.to))));
      } else if (const std::string gap = totalsIn(totals, highest->range.to + 1, row.range.from - 1); !gap.empty()) {
        const bool hasRunIn = gap.contains('-') && highest->entry->text.contains(phrase(" {} ", gap));
        faults_.push_back(
            phrase("{}: no row for {}{}", places(*highest->entry, *row.entry), gap,
                   hasRunIn ? ", which seems to have run into the first, and needs a line of its own" : ""));
      }
      if (row.range.to > highest->range.to) highest = &row;
    }
    if (const std::string gap = totalsIn(totals, highest->range.to + 1, openEnd); !gap.empty())
      faults_.push_back(
          phrase("{}: the rows end here, so {} has no row for {}", place(*highest->entry), stated_.written, gap));
  }

  // "13,14" is one row.
  void mergeNeighbours(const std::vector<int>& totals) {
    std::vector<Placed> merged;
    for (const Placed& row : placed_) {
      if (!merged.empty() && merged.back().entry == row.entry &&
          totalsIn(totals, merged.back().range.to + 1, row.range.from - 1).empty()) {
        merged.back().range.to = row.range.to;
      } else {
        merged.push_back(row);
      }
    }
    placed_ = std::move(merged);
  }

  void mend() {
    const std::string faults = capitalised(faultsWording());
    faults_.clear();
    const bool stretches = draft_.mend == Mend::Stretch && draft_.entries.front().key;
    if (stretches) stretch();
    const bool joins = draft_.mend == Mend::Both && joinOverlaps();
    if (stretches || joins) checkRolls();
    const bool renumbers = !stretches && (!joins || !faults_.empty());
    if (renumbers) renumber();
    draft_.notes.push_back(
        phrase("{}. {}", faults,
               joined({stretches ? "The rows above are stretched or cut to fit." : "",
                       joins ? "Where rows overlap, all come up." : "",
                       renumbers ? phrase("The rows keep their shares, on {}.", stated_.written) : ""},
                      " ")));
  }

  void stretch() {
    const std::vector<int> totals = totalsOf(stated_);
    placed_.front().range.from = std::min(placed_.front().range.from, totals.front());
    for (std::size_t at = 1; at < placed_.size(); ++at) {
      Range& above = placed_[at - 1].range;
      Range& range = placed_[at].range;
      if (range.to <= above.to)
        throw RollFault(
            phrase("{}: the second would never come up", places(*placed_[at - 1].entry, *placed_[at].entry)));
      range.from = std::max(range.from, above.to + 1);
      if (!totalsIn(totals, above.to + 1, range.from - 1).empty())
        above.to = *(std::ranges::lower_bound(totals, range.from) - 1);
    }
    placed_.back().range.to = std::max(placed_.back().range.to, totals.back());
  }

  // Says whether there were any.
  bool joinOverlaps() {
    constexpr std::size_t mostAtOnce = 20;
    std::vector<Placed> apart;
    std::vector<Placed> open;
    for (auto next = placed_.begin(); next != placed_.end() || !open.empty();) {
      const int from = open.empty() ? next->range.from : apart.back().range.to + 1;
      for (; next != placed_.end() && next->range.from == from; ++next) open.push_back(*next);
      if (open.size() > mostAtOnce) refuse("more than the limit of {} rows overlap at {}", mostAtOnce, from);
      int to = next == placed_.end() ? openEnd : next->range.from - 1;
      std::vector<std::string> texts;
      for (const Placed& row : open) {
        to = std::min(to, row.range.to);
        texts.push_back(row.entry->text);
      }
      if (open.size() > 1) joined_.emplace_back(*open.back().entry).text = listed(texts);
      apart.push_back({{from, to}, open.size() > 1 ? &joined_.back() : open.back().entry});
      std::erase_if(open, [&](const Placed& row) { return row.range.to == to; });
    }
    placed_ = std::move(apart);
    return !joined_.empty();
  }

  void renumber() {
    const Expression dice = stated_.dice;
    const bool isCurved = draft_.entries.front().key && (dice.count > 1 || !stated_.mixed.empty());
    const auto ways =
        !isCurved
            ? std::map<int, int>()
            : waysOf(stated_.mixed.empty() ? std::vector<int>(dice.count, dice.sides) : stated_.mixed, dice.digits);
    long long count = 0;
    for (auto& [range, entry] : placed_) {
      const int share = isCurved ? waysBetween(ways, range.from - dice.modifier, range.to - dice.modifier)
                                 : range.to - range.from + 1;
      range.from = static_cast<int>(count + 1);
      count = std::min<long long>(count + std::max(1, share), openEnd);
      range.to = static_cast<int>(count);
    }
    faults_.clear();
    stateOneDie(count);
  }

  // Unlike dice become one die, on which each row keeps its odds.
  void flatten(ReadTable& read) {
    const std::map<int, int> ways = waysOf(stated_.mixed, stated_.dice.digits);
    int outcomes = 0;
    for (std::size_t at = 0; at < read.table.rows.size(); ++at) {
      Row& row = read.table.rows[at];
      const int before = outcomes;
      outcomes += waysBetween(ways, row.from - stated_.dice.modifier, row.to - stated_.dice.modifier);
      if (outcomes == before)
        refuse("{} {}: {} cannot roll {}", read.unit, read.lines[at], stated_.written, rangeText(row.from, row.to));
      row.from = before + 1;
      row.to = outcomes;
    }
    read.table.dice = d(1, outcomes);
    draft_.notes.push_back(phrase("{} is rolled as 1d{}, with the same odds.", stated_.written, outcomes));
  }

  Draft& draft_;
  StatedDice stated_;
  std::vector<Placed> placed_;
  std::vector<std::string> faults_;
  // Those that overlapping rows make between them.
  std::deque<Entry> joined_;
};

}  // namespace

ReadTable finished(Draft draft) { return Finisher(draft).finish(); }

}  // namespace tenfoot::reading
