#include "dungeon/dice.h"

#include "dungeon/wording.h"
#include "support/text.h"

namespace tenfoot {
namespace {

int takeFront(std::deque<int>& queue) {
  const int front = queue.front();
  queue.pop_front();
  return front;
}

}  // namespace

DieNeeded::DieNeeded(const Roll& roll, int which, std::string before)
    : Refusal(phrase("the face of a d{} is needed, for {}", roll.dice.sides, roll.table->name)),
      table(roll.table),
      dice(roll.dice),
      die(which),
      previous(std::move(before)) {}

Dice::Dice(Random& random, Log& log, Script script) : random_(random), log_(log), script_(std::move(script)) {
  for (std::size_t at = 0; script_.former && at < script_.former->rolls.size(); ++at) {
    const Roll& roll = script_.former->rolls[at];
    repeats_.emplace(RepeatKey{roll.scope, tagOf(roll.table->id)}, at);
    scoped_ = scoped_ || roll.scope != 0;
  }
}

Dice::Aside::Aside(Dice& dice)
    : dice_(dice), before_(std::exchange(dice.random_, {Random::mixed(dice.random_.state, dice.log_.size())})) {}

Dice::Aside::~Aside() { dice_.random_ = before_; }

const Row& Dice::rollUnseen(const Table& table) {
  const Aside aside(*this);
  return roll(table);
}

const Row& Dice::roll(const Table& table, int modifier) {
  Expression dice = table.dice;
  dice.modifier += modifier;
  return roll(table, dice);
}

const Row& Dice::roll(const Table& table, Expression dice) {
  Roll& made = cast(table, dice);
  const int total = made.total();
  made.row = &table.nearestRow(total);
  if (!made.row->covers(total)) {
    made.ruling = SharedText(phrase("{} is read as {}.", total, total > made.row->to ? made.row->to : made.row->from));
  }
  return *made.row;
}

const Row& Dice::enter(const Table& table, int face) {
  Roll& made = enter(table, table.dice, {face});
  made.row = &table.nearestRow(made.total());
  return *made.row;
}

Roll& Dice::enter(const Table& table, Expression dice, const std::vector<int>& faces) {
  if (faces.empty() || script_.former) return cast(table, dice);
  Script rest = std::exchange(script_, {.faces = {faces.begin(), faces.end()}});
  const TableFilter filter = std::exchange(filter_, nullptr);
  Roll& made = cast(table, dice);
  filter_ = filter;
  script_ = std::move(rest);
  return made;
}

Roll& Dice::cast(const Table& table, Expression dice) {
  Roll& made = log_.emplace_back();
  made.table = &table;
  made.dice = dice;
  made.space = space_;
  made.scope = scope_;
  repeated_ = nullptr;
  takeFaces(made);
  return made;
}

void Dice::takeFaces(Roll& roll) {
  // Drawn even where the script replaces them, so that replacing one roll leaves the next as it was.
  const auto drawFrom = [&](Random& random) {
    std::u16string faces(roll.dice.count, 0);
    for (char16_t& face : faces) face = static_cast<char16_t>(random.between(1, roll.dice.sides));
    roll.faces = Faces(faces);
  };
  drawFrom(random_);

  if (script_.former) {
    drawFrom(script_.former->afresh);
    if (takeRepeat(roll)) return;
  }

  const std::string& id = roll.table->id;
  if (const auto picks = script_.picks.find(id); picks != script_.picks.end() && !picks->second.empty()) {
    const int shown = takeFront(picks->second);
    Expression bare = d(roll.dice.count, roll.dice.sides);
    bare.digits = roll.dice.digits;
    if (!bare.canTotal(shown)) refuse("{} cannot be picked on {}, which rolls {}", shown, id, bare.text());
    roll.faces = Faces(bare.facesFor(shown));
    roll.source = RollSource::Picked;
    return;
  }

  if (script_.asks || !script_.faces.empty()) takeRealDice(roll);
}

bool Dice::takeRepeat(Roll& roll) {
  const RepeatKey key = keyFor(*roll.table);
  const auto earlier = repeats_.lower_bound(key);
  if (earlier == repeats_.end() || earlier->first != key) return false;
  const std::size_t at = repeats_.extract(earlier).mapped();
  const Roll& repeat = script_.former->rolls[at];
  if (repeat.faces.size() != roll.faces.size() || repeat.dice.sides != roll.dice.sides) return false;
  roll.faces = repeat.faces;
  roll.source = repeat.source;
  if (at != script_.former->revised) repeated_ = &repeat;
  return true;
}

void Dice::takeRealDice(Roll& roll) {
  constexpr std::array inEveryBag{2, 3, 4, 6, 8, 10, 12, 20, 100, 1000};
  if (script_.commonOnly && !std::ranges::contains(inEveryBag, roll.dice.sides)) return;
  if (filter_ != nullptr && !filter_(*roll.table)) return;
  for (std::size_t die = 0; die < roll.faces.size(); ++die) {
    if (script_.faces.empty()) {
      if (!script_.asks) return;
      throw DieNeeded(roll, static_cast<int>(die), previousWording());
    }
    const int given = takeFront(script_.faces);
    if (given == 0) continue;
    if (given < 1 || given > roll.dice.sides) {
      refuse("a d{} cannot show {} (rolling for {})", roll.dice.sides, given, roll.table->name);
    }
    roll.faces = Faces(std::u16string(roll.faces.text()).replace(die, 1, 1, static_cast<char16_t>(given)));
    roll.source = RollSource::Entered;
  }
}

std::string Dice::previousWording() const {
  for (Mark at = log_.size() - 1; at-- > first_;) {
    const Roll& before = log_[at];
    if (before.table == nullptr && filter_ == nullptr) return before.ruling.text();
    if (before.table != nullptr && (filter_ == nullptr || filter_(*before.table)))
      return phrase("{}: {}", tableTitle(*before.table), before.resultUsed());
  }
  return "";
}

void Dice::concern(SpaceId space, Mark since) {
  space_ = space;
  for (Mark at = since; at < log_.size(); ++at) log_[at].space = space;
}

void Dice::rule(std::string_view ruling) {
  Roll& entry = log_.emplace_back();
  entry.space = space_;
  entry.ruling = SharedText(ruling);
}

void Dice::ruleOn(Mark roll, std::string_view ruling) {
  SharedText& rulings = log_[roll].ruling;
  rulings = rulings.empty() ? SharedText(ruling) : SharedText(phrase("{} {}", rulings.text(), ruling));
}

// An earlier command's rolls are never touched: undoing this one would not restore them.
void Dice::ruleOnLatest(std::string_view ruling) {
  if (log_.size() > first_ && log_.back().table != nullptr) {
    ruleOn(log_.size() - 1, ruling);
  } else {
    rule(ruling);
  }
}

void Dice::setAside(Mark since, std::string_view ruling) {
  while (since < log_.size() && log_[since].table == nullptr) ++since;
  if (since == log_.size()) {
    rule(ruling);
    return;
  }
  for (Mark at = since; at < log_.size(); ++at) log_[at].setAside = log_[at].table != nullptr;
  ruleOn(since, ruling);
}

}  // namespace tenfoot
