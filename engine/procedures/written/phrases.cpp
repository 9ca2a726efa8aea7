#include "procedures/written/phrases.h"

#include "procedures/written/vocabulary.h"
#include "stocking/plain_words.h"
#include "support/limits.h"
#include "support/scan.h"
#include "support/text.h"

namespace tenfoot::written {
namespace {

// How many feet it is; 0 if there is none.
int takeUnit(std::string_view& text) {
  if (scan::takeAny(text, {"'", "’", "′"}) || takeOneOf(text, "ft,feet,foot,-ft,-foot")) return 1;
  return takeOneOf(text, "square,sq") ? 10 : takeOneOf(text, "yard,yd,metre,meter,m") ? 3 : 0;
}

Expression times(Expression amount, int factor) {
  // Far more than can be drawn, and too little to overflow.
  if (amount.most() > limits::mapReach) return exactly(limits::mapReach);
  if (amount.count == 0) return exactly(amount.least() * factor);
  amount.multiplier *= factor;
  return amount;
}

class PhraseReader {
 public:
  explicit PhraseReader(std::string_view clause) : clause_(clause), lower_(lowered(clause)), rest_(lower_) {}

  Phrases read() {
    while (!(rest_ = rest_.substr(std::min(rest_.find_first_not_of(" ()-,."), rest_.size()))).empty()) {
      if (takeMeasure()) continue;
      const std::size_t start = lower_.size() - rest_.size();
      if (!takeKnown() && !takeCount()) {
        rest_.remove_prefix(std::min(rest_.find(' '), rest_.size()));
        ++read_.unknownWords;
        read_.endsInNoun = false;
      }
      if (count_ && start > 0 && clause_[start - 1] == '(') continue;
      if (!read_.name.empty()) read_.name += clause_[start - 1] == '-' ? '-' : ' ';
      read_.name += clause_.substr(start, lower_.size() - rest_.size() - start);
    }
    finish();
    return std::move(read_);
  }

 private:
  // "30 x 40 ft", "1d10 by 1d10 squares", "15' radius"
  bool takeMeasure() {
    std::string_view text = rest_;
    const auto first = takeQuantity(text);
    if (!first || !scan::isDigit(rest_[0] == 'd' || rest_[0] == '(' ? '0' : rest_[0])) return false;
    int unit = takeUnit(text);
    std::string_view more = text;
    scan::takeSpaces(more);
    const bool crosses = scan::takeAny(more, {"x", "×", "by "});
    scan::takeSpaces(more);
    if (const auto second = crosses ? takeQuantity(more) : std::nullopt) {
      int secondUnit = takeUnit(more);
      // With no unit, "3 x 4" is in squares.
      if (secondUnit == 0) secondUnit = unit != 0 ? unit : std::max(first->least(), second->least()) < 10 ? 10 : 1;
      read_.steps.push_back({Deed::Sides, times(*first, unit == 0 ? secondUnit : unit), times(*second, secondUnit)});
      rest_ = more;
      return true;
    }
    if (unit == 0) return false;
    Deed deed = takeOneOf(text, "wide") ? Deed::Width : Deed::Length;
    if (takeOneOf(text, "radius")) unit *= 2, deed = Deed::Across;
    if (takeOneOf(text, "across,in diameter,diameter,square")) deed = Deed::Across;
    takeOneOf(text, "long");
    read_.steps.push_back({deed, times(*first, unit)});
    rest_ = text;
    return true;
  }

  bool takeCount() {
    isFurther_ = isFurther_ || rest_.starts_with("another");
    const auto amount = takeQuantity(rest_);
    if (!amount) return false;
    if (takeOneOf(rest_, "level,floor")) {
      floors_ = std::clamp(amount->most(), 1, limits::floors);
    } else {
      count_ = amount;
      scan::take(rest_, "×");
    }
    return true;
  }

  // Those with a number in them.
  bool takeNumbered() {
    std::string_view text = rest_;
    const auto number = [&] { return scan::takeSpaces(text), takeQuantity(text); };
    if (takeOneOf(text, "at most,up to")) {
      const auto most = number();
      if (most) read_.steps.push_back({Deed::AtMost, most});
      return most && (rest_ = text, true);
    }
    if (takeOneOf(text, "next")) {
      const auto count = number();
      if (!count || !(text.ends_with("caves") || text.ends_with("caverns"))) return false;
      read_.steps.push_back({Deed::Caves, count});
      rest_ = {};
      return true;
    }
    const bool isShort = text.starts_with('l') && scan::isDigit(scan::letterAt(text, 1));
    if (!scan::takeAny(text, {"level ", "l"})) return false;
    const int level = parseInteger(scan::takeWhile(text, scan::isDigit)).value_or(0);
    if (level < 1 || level > limits::level || (!takeOneOf(text, "monster,creature") && !isShort)) return false;
    read_.steps.push_back({.deed = Deed::Monsters, .amount = std::exchange(count_, {}), .value = level});
    rest_ = text;
    return true;
  }

  bool takeKnown() {
    if (takeNumbered()) return true;
    const std::string_view before = rest_;
    const Word* word = takeWord(rest_);
    if (word == nullptr) return false;
    note(*word);
    if (word->deed != Deed::Nothing) add(*word, before.substr(0, before.size() - rest_.size()));
    return true;
  }

  void note(const Word& word) {
    switch (word.bearing) {
      case Bearing::Further: isFurther_ = true; break;
      case Bearing::Drop: drop_ = word.value; break;
      case Bearing::Turn: turn_ |= word.value; break;
      case Bearing::Place: sides_ = word.value; break;
      case Bearing::Secret: look_.secret = true; break;
      case Bearing::OneWay: look_.oneWay = true; break;
      case Bearing::State: look_.state = static_cast<ExitState>(word.value); break;
      case Bearing::Trapped: look_.trapped = true; break;
      case Bearing::Strength: strength_ = word.value; break;
      case Bearing::Telling: read_.isTelling = true; break;
      default: break;
    }
  }

  void add(const Word& word, std::string_view written) {
    Step step{.deed = word.deed, .value = word.value};
    const bool isAdjective = word.deed >= Deed::Shape && word.deed <= Deed::Pillared;
    if (!isAdjective && word.deed != Deed::DeadEnd && word.deed != Deed::Empty) step.amount = std::exchange(count_, {});
    read_.endsInNoun = word.deed <= Deed::FalseDoor || word.deed == Deed::Exits;
    const bool isSeveral = !step.amount && written.ends_with('s');
    switch (word.deed) {
      case Deed::Shape: step.words = word.spellings.substr(0, word.spellings.find_first_of(", ")); break;
      case Deed::Size: step.words = written == "big" ? "large" : written; break;
      case Deed::Room:
      case Deed::Cave:
        if (isSeveral) step.amount = Expression{.count = 1, .sides = 3, .modifier = 1};
        break;
      case Deed::Corridor:
      case Deed::Tunnel:
        for (Step& before : read_.steps) before.value = before.deed == Deed::Size ? 1 : before.value;
        break;
      case Deed::Stairs:
      case Deed::Exits:
        step.way = std::exchange(look_, {});
        step.way.kind = static_cast<ExitKind>(std::exchange(step.value, 0));
        step.isRelative = isFurther_ || step.way.kind != ExitKind::Open || step.way.secret;
        areExitsCounted_ = step.amount.has_value();
        if (isSeveral && word.deed == Deed::Exits) step.amount = exactly(2);
        // What a door leads to is for the dice, so the rest is only words.
        if (word.deed == Deed::Exits && takeOneOf(rest_, "to,leading to")) ++read_.unknownWords, rest_ = {};
        break;
      case Deed::Monsters:
        if (word.value > 0) step.amount = step.amount.value_or(exactly(1));
        // "A monster" is any of the theme's, in its usual numbers.
        if (word.value == 0 && step.amount == exactly(1)) step.amount.reset();
        step.value += std::exchange(strength_, 0);
        step.isRelative = true;
        break;
      default: break;
    }
    read_.steps.push_back(std::move(step));
  }

  // Words such as "down" and "left" may stand on either side of their noun, and mean nothing without one.
  void finish() {
    const auto has = [&](Deed deed) { return std::ranges::contains(read_.steps, deed, &Step::deed); };
    if (floors_ > 0 && drop_ != 0 && !has(Deed::Stairs))
      read_.steps.push_back({.deed = Deed::Stairs, .way = {.kind = ExitKind::Stairs}});
    if (turn_ != 0 && !has(Deed::Junction) && !has(Deed::Exits) && read_.unknownWords == 0)
      read_.steps.push_back({.deed = Deed::Junction});
    // "Small room (2)"
    if (count_ && clause_.ends_with(')')) read_.steps.push_back({Deed::Exits, std::exchange(count_, {})});
    if (count_ || strength_ != 0 || (drop_ != 0 && !has(Deed::Stairs)) || (sides_ != 0 && !has(Deed::Exits)))
      ++read_.unknownWords;
    for (Step& step : read_.steps) {
      if (step.deed == Deed::Stairs)
        step.way.drop = (drop_ != 0 ? drop_ : step.way.kind == ExitKind::Chimney ? -1 : 1) * std::max(1, floors_);
      if (step.deed == Deed::Junction && (step.value & (LeftArm | RightArm)) == 0) step.value |= turn_;
      if (step.deed != Deed::Exits) continue;
      step.value = static_cast<int>(sides_ != 0 || turn_ != 0 ? Placing::Sides : Placing::Anywhere);
      if (sides_ == 2) step.amount = times(areExitsCounted_ ? step.amount.value_or(exactly(1)) : exactly(1), 2);
    }
    if (look_ != Exit()) read_.steps.push_back({.deed = Deed::Door, .way = look_});
    if (lower_.contains("of ")) read_.endsInNoun = read_.endsInNoun && lower_.starts_with("run of ");
  }

  std::string_view clause_;
  std::string lower_;
  std::string_view rest_;
  Phrases read_;
  // What has been said of a noun that is yet to come, or of the whole clause.
  std::optional<Expression> count_;
  Exit look_;
  bool isFurther_ = false;
  bool areExitsCounted_ = false;
  int drop_ = 0;
  int floors_ = 0;
  int turn_ = 0;
  int sides_ = 0;
  int strength_ = 0;
};

}  // namespace

Phrases readPhrases(std::string_view clause) { return PhraseReader(clause).read(); }

}  // namespace tenfoot::written
