#include "procedures/written/vocabulary.h"

#include "stocking/plain_words.h"
#include "support/limits.h"
#include "support/text.h"
#include "tables/scan.h"

namespace tenfoot::written {
namespace {

// How a word bears on the noun beside it. Nouns themselves have a deed.
enum class Mark : std::uint8_t {
  Filler,
  Further,
  Drop,
  Turn,
  Place,
  Secret,
  OneWay,
  State,
  Trapped,
  Strength,
  Telling
};

struct Word {
  // Each may also be written with an "s" after it, and a hyphen for a space.
  std::string_view spellings;
  Deed deed = Deed::Nothing;
  int value = 0;
  Mark mark = Mark::Filler;
};

constexpr int ordinal(auto value) { return static_cast<int>(value); }

// Where one phrase begins another, the longer comes first. A shape's first spelling is its name in a RoomPlan.
constexpr auto vocabulary = std::to_array<Word>({
    {"repeat the last result,repeat the last roll,repeat the last,repeat last,same as the last roll,same as the last "
     "result,same as last,as before",
     Deed::Repeat},
    {"dead end,cul de sac", Deed::DeadEnd},
    {"false door", Deed::FalseDoor},
    {"way out,exit to the surface,exit outside", Deed::WayOut},
    {"spiral staircase,spiral stair", Deed::Stairs, ordinal(ExitKind::Spiral)},
    {"trapdoor,trap door", Deed::Stairs, ordinal(ExitKind::TrapDoor)},
    {"staircase,stairway,stair,step", Deed::Stairs, ordinal(ExitKind::Stairs)},
    {"shaft,chute,lift,elevator", Deed::Stairs, ordinal(ExitKind::Shaft)},
    {"chimney,ladder", Deed::Stairs, ordinal(ExitKind::Chimney)},
    {"crossroad,cruciform,four way,4 way,x junction", Deed::Junction, LeftArm | AheadArm | RightArm},
    {"t junction,t intersection,fork,split,y junction,junction", Deed::Junction, LeftArm | RightArm},
    {"side passage,side corridor,branches,branch", Deed::Junction, AheadArm},
    {"turn,bend,curve,corner", Deed::Junction, 0},
    {"secret passage,secret tunnel,secret way", Deed::Exits, ordinal(ExitKind::Door), Mark::Secret},
    {"heavy door,double door", Deed::Exits, ordinal(ExitKind::HeavyDoor)},
    {"door,doorway", Deed::Exits, ordinal(ExitKind::Door)},
    {"exit,way on,ways on", Deed::Exits, ordinal(ExitKind::Open)},
    {"archway,arches,arch,opening", Deed::Exits, ordinal(ExitKind::Arch)},
    {"portcullises,portcullis,gate", Deed::Exits, ordinal(ExitKind::Portcullis)},
    {"curtain", Deed::Exits, ordinal(ExitKind::Curtain)},
    {"goal room,final room,goal", Deed::Goal},
    {"room,chamber", Deed::Room},
    {"cave,cavern,grotto", Deed::Cave},
    {"corridor,passage,passageway,hallway", Deed::Corridor},
    {"tunnel", Deed::Tunnel},
    {"hall,vault,crypt,shrine", Deed::Room, 0, Mark::Telling},
    {"circle,circular,round", Deed::Shape},
    {"oval", Deed::Shape},
    {"hexagon,hexagonal", Deed::Shape},
    {"octagon,octagonal", Deed::Shape},
    {"triangle,triangular", Deed::Shape},
    {"trapezoid,trapezoidal", Deed::Shape},
    {"ell,l shaped", Deed::Shape},
    {"tee,t shaped", Deed::Shape},
    {"cross shaped,cross", Deed::Shape},
    {"horseshoe,u shaped", Deed::Shape},
    {"rectangle,rectangular,square", Deed::Shape},
    {"tiny,small,short,medium,large,big,huge,wide,long,narrow", Deed::Size},
    {"twice the size,double size,doubled", Deed::Doubled},
    {"flooded", Deed::Flooded, 0, Mark::Telling},
    {"pillared,pillar,column", Deed::Pillared, 0, Mark::Telling},
    {"empty", Deed::Empty},
    {"stocked,usual content", Deed::Stocked},
    {"boss monster,boss", Deed::Monsters, 2},
    {"wandering monster,monster,creature,encounter,occupied,guardian", Deed::Monsters},
    {"trap", Deed::Trap},
    {"treasure,hoard,loot,chest", Deed::Treasure},
    {"gem,jewel", Deed::Gems},
    {"magic item", Deed::Magic},
    {"special,trick", Deed::Special},
    {"dressing,feature", Deed::Dressing},
    {"additional,further,other,more,onward", Deed::Nothing, 0, Mark::Further},
    {"down,downward,descending", Deed::Nothing, 1, Mark::Drop},
    {"up,upward,ascending", Deed::Nothing, -1, Mark::Drop},
    {"left", Deed::Nothing, LeftArm, Mark::Turn},
    {"right", Deed::Nothing, RightArm, Mark::Turn},
    {"both sides,each side,either side", Deed::Nothing, 2, Mark::Place},
    {"side", Deed::Nothing, 1, Mark::Place},
    {"secret,hidden,concealed", Deed::Nothing, 0, Mark::Secret},
    {"one way", Deed::Nothing, 0, Mark::OneWay},
    {"locked", Deed::Nothing, ordinal(ExitState::Locked), Mark::State},
    {"stuck", Deed::Nothing, ordinal(ExitState::Stuck), Mark::State},
    {"blocked,choked", Deed::Nothing, ordinal(ExitState::Choked), Mark::State},
    {"trapped", Deed::Nothing, 0, Mark::Trapped},
    {"weak,weaker", Deed::Nothing, -1, Mark::Strength},
    {"strong,stronger", Deed::Nothing, 1, Mark::Strength},
    {"deadly", Deed::Nothing, 2, Mark::Strength},
    {"two way,in two,the,in,at,to,of,on,it,is,there,then,ending,end,leading,lead,going,goes,containing,contain,hold,"
     "straight,ahead,continue,plain,ordinary,normal,random,sized,intersection,none,nothing,unlocked,x,×"},
});

bool takePhrase(std::string_view& text, std::string_view phrase) {
  for (std::size_t at = 0; at < phrase.size(); ++at) {
    const char letter = scan::letterAt(text, at);
    if (letter != phrase[at] && (letter != '-' || phrase[at] != ' ')) return false;
  }
  std::string_view rest = text.substr(phrase.size());
  if (phrase.size() > 2) scan::take(rest, "s");
  if (scan::isInWord(scan::letterAt(rest)) || rest.starts_with('\'')) return false;
  text = rest;
  return true;
}

bool takeOneOf(std::string_view& text, std::string_view spellings) {
  std::string_view rest = text;
  scan::takeSpaces(rest);
  for (std::size_t end = 0; !spellings.empty(); spellings.remove_prefix(std::min(end + 1, spellings.size()))) {
    end = std::min(spellings.find(','), spellings.size());
    if (!takePhrase(rest, spellings.substr(0, end))) continue;
    text = rest;
    return true;
  }
  return false;
}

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
    const auto word =
        std::ranges::find_if(vocabulary, [&](const Word& known) { return takeOneOf(rest_, known.spellings); });
    if (word == vocabulary.end()) return false;
    note(*word);
    if (word->deed != Deed::Nothing) add(*word, before.substr(0, before.size() - rest_.size()));
    return true;
  }

  void note(const Word& word) {
    switch (word.mark) {
      case Mark::Further: isFurther_ = true; break;
      case Mark::Drop: drop_ = word.value; break;
      case Mark::Turn: turn_ |= word.value; break;
      case Mark::Place: sides_ = word.value; break;
      case Mark::Secret: look_.secret = true; break;
      case Mark::OneWay: look_.oneWay = true; break;
      case Mark::State: look_.state = static_cast<ExitState>(word.value); break;
      case Mark::Trapped: look_.trapped = true; break;
      case Mark::Strength: strength_ = word.value; break;
      case Mark::Telling: read_.isTelling = true; break;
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
      step.value = ordinal(sides_ != 0 || turn_ != 0 ? Placing::Sides : Placing::Anywhere);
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

std::string_view usualSize(std::string_view label) {
  switch (tagOf(label)) {
    case "tiny room"_tag: return "10 x 10 ft";
    case "small room"_tag:
    case "short room"_tag: return "20 x 20 ft";
    case "medium room"_tag: return "30 x 30 ft";
    case "large room"_tag: return "40 x 50 ft";
    case "huge room"_tag: return "60 x 80 ft";
    case "wide room"_tag: return "50 x 30 ft";
    case "long room"_tag: return "20 x 60 ft";
    case "narrow room"_tag: return "10 x 30 ft";
    case "tiny corridor"_tag: return "10 ft long";
    case "small corridor"_tag:
    case "short corridor"_tag: return "20 ft long";
    case "medium corridor"_tag: return "40 ft long";
    case "large corridor"_tag:
    case "long corridor"_tag: return "70 ft long";
    case "huge corridor"_tag: return "30 ft wide, 100 ft long";
    case "wide corridor"_tag: return "20 ft wide";
    case "narrow corridor"_tag: return "5 ft wide";
    default: return "";
  }
}

}  // namespace tenfoot::written
