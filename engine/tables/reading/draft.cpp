#include "tables/reading/draft.h"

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

// In how many ways unlike dice give each total.
std::map<int, int> waysOf(const StatedDice& stated) {
  std::map<int, int> ways{{0, 1}};
  long long outcomes = 1;
  for (const int sides : stated.mixed) {
    outcomes *= sides;
    if (outcomes > limits::sides)
      refuse("{} can fall in more than the limit of {} ways", stated.written, withCommas(limits::sides));
    std::map<int, int> next;
    for (const auto [total, count] : ways) {
      for (int face = 1; face <= sides; ++face) next[total * (stated.dice.digits ? 10 : 1) + face] += count;
    }
    ways = std::move(next);
  }
  return ways;
}

// Every total that the dice can give, in order.
std::vector<int> totalsOf(const StatedDice& stated) {
  std::vector<int> totals;
  if (!stated.mixed.empty()) {
    for (const auto [total, count] : waysOf(stated)) totals.push_back(total + stated.dice.modifier);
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
    if (!faults_.empty()) refuseFaults();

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

  [[noreturn]] void refuseFaults() {
    if (const std::size_t count = faults_.size(); count > mostFaultsNamed) {
      faults_.resize(mostFaultsNamed);
      faults_.push_back(phrase("and {} more", count - mostFaultsNamed));
    }
    refuse("{}", joined(faults_, "; "));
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
        if (range.from > range.to)
          faults_.push_back(phrase("{}: {}-{} runs backwards", place(entry), range.from, range.to));
        placed_.push_back({range, &entry});
      }
      if (placed_.size() > limits::tableRows)
        refuse("{}: more than the limit of {} rows", place(entry), withCommas(limits::tableRows));
    }
    if (!faults_.empty()) return;
    sortBy(placed_, [](const Placed& row) { return row.range.from; });
    settleDice();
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
        faults_.push_back(phrase("{}: no row for {}", places(*highest->entry, *row.entry), gap));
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

  // Unlike dice become one die, on which each row keeps its odds.
  void flatten(ReadTable& read) {
    const std::map<int, int> ways = waysOf(stated_);
    int outcomes = 0;
    for (std::size_t at = 0; at < read.table.rows.size(); ++at) {
      Row& row = read.table.rows[at];
      const int before = outcomes;
      const auto end = ways.upper_bound(row.to - stated_.dice.modifier);
      for (auto way = ways.lower_bound(row.from - stated_.dice.modifier); way != end; ++way) outcomes += way->second;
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
};

}  // namespace

Entry& Draft::add(Entry entry) {
  if (entries.size() >= limits::tableRows)
    refuse("{} {}: more than the limit of {} rows", unit, entry.line, withCommas(limits::tableRows));
  return entries.emplace_back(std::move(entry));
}

void addDraft(Drafts& drafts, Draft draft) {
  if (draft.entries.empty()) return;
  if (drafts.size() >= limits::tables) refuse("it holds more than the limit of {} tables", withCommas(limits::tables));
  drafts.push_back(std::move(draft));
}

void refuseDate(int line, std::string_view cell) {
  refuse(
      "line {}: {} looks like a range that a spreadsheet turned into a date. Format the column as text, and type "
      "its ranges again",
      line, excerpt(cell));
}

ReadTable finished(Draft draft) { return Finisher(draft).finish(); }

}  // namespace tenfoot::reading
