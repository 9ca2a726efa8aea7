#include "dungeon/dice.h"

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
  if (faces.empty() || script_.afresh) return cast(table, dice);
  Script rest = std::exchange(script_, {.faces = {faces.begin(), faces.end()}});
  Roll& made = cast(table, dice);
  script_ = std::move(rest);
  return made;
}

Roll& Dice::cast(const Table& table, Expression dice) {
  Roll& made = log_.emplace_back();
  made.table = &table;
  made.dice = dice;
  made.space = space_;
  if (table.id == sectionTable) ++section_;
  repeated_ = false;
  takeFaces(made);
  return made;
}

void Dice::takeFaces(Roll& roll) {
  // Drawn even where the script replaces them, so that replacing one roll leaves the next as it was.
  for (int die = 0; die < roll.dice.count; ++die)
    roll.faces += static_cast<char16_t>(random_.between(1, roll.dice.sides));

  if (script_.afresh) {
    for (char16_t& face : roll.faces) face = static_cast<char16_t>(script_.afresh->between(1, roll.dice.sides));
    repeated_ = takeRepeat(roll);
    if (repeated_) return;
  }

  const std::string& id = roll.table->id;
  if (const auto picks = script_.picks.find(id); picks != script_.picks.end() && !picks->second.empty()) {
    const int shown = takeFront(picks->second);
    Expression bare = d(roll.dice.count, roll.dice.sides);
    bare.digits = roll.dice.digits;
    if (!bare.canTotal(shown)) refuse("{} cannot be picked on {}, which rolls {}", shown, id, bare.text());
    roll.faces = bare.facesFor(shown);
    roll.source = RollSource::Picked;
    return;
  }

  takeRealDice(roll);
}

bool Dice::takeRepeat(Roll& roll) {
  const auto earlier = script_.repeats.find({section_, roll.table->id});
  if (earlier == script_.repeats.end() || earlier->second.empty()) return false;
  const Script::Repeat repeat = std::move(earlier->second.front());
  earlier->second.pop_front();
  if (repeat.faces.size() != roll.faces.size() || repeat.dice.sides != roll.dice.sides) return false;
  roll.faces = repeat.faces;
  roll.source = repeat.source;
  return true;
}

void Dice::takeRealDice(Roll& roll) {
  constexpr std::array inEveryBag{2, 3, 4, 6, 8, 10, 12, 20, 100, 1000};
  if (script_.commonOnly && !std::ranges::contains(inEveryBag, roll.dice.sides)) return;
  for (char16_t& face : roll.faces) {
    if (script_.faces.empty()) {
      if (!script_.asks) return;
      const Roll* before = log_.size() > first_ + 1 ? &log_[log_.size() - 2] : nullptr;
      throw DieNeeded(roll, static_cast<int>(&face - roll.faces.data()),
                      before == nullptr          ? ""
                      : before->table == nullptr ? before->ruling.text()
                                                 : phrase("{}: {}", before->table->name, before->result()));
    }
    const int given = takeFront(script_.faces);
    if (given == 0) continue;
    if (given < 1 || given > roll.dice.sides) {
      refuse("a d{} cannot show {} (rolling for {})", roll.dice.sides, given, roll.table->name);
    }
    face = static_cast<char16_t>(given);
    roll.source = RollSource::Entered;
  }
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
  if (since == log_.size()) {
    rule(ruling);
    return;
  }
  for (Mark at = since; at < log_.size(); ++at) log_[at].setAside = log_[at].table != nullptr;
  ruleOn(since, ruling);
}

}  // namespace tenfoot
