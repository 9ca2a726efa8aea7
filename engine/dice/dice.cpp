#include "dice/dice.h"

#include "support/text.h"

namespace tenfoot {
namespace {

int takeFront(std::deque<int>& queue) {
  const int front = queue.front();
  queue.pop_front();
  return front;
}

}  // namespace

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
    made.ruling = phrase("{} is read as {}.", total, total > made.row->to ? made.row->to : made.row->from);
  }
  return *made.row;
}

const Row& Dice::enter(const Table& table, int face) {
  Script rest = std::exchange(script_, {.faces = {face}});
  const Row& row = roll(table);
  script_ = std::move(rest);
  return row;
}

Roll& Dice::cast(const Table& table, Expression dice) {
  Roll& made = log_.emplace_back();
  made.table = &table;
  made.dice = dice;
  made.space = space_;
  takeFaces(made);
  return made;
}

void Dice::takeFaces(Roll& roll) {
  // Drawn even where the script replaces them, so that replacing one roll leaves the next as it was.
  for (int die = 0; die < roll.dice.count; ++die)
    roll.faces += static_cast<char16_t>(random_.between(1, roll.dice.sides));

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

  for (char16_t& face : roll.faces) {
    if (script_.faces.empty()) return;
    const int given = takeFront(script_.faces);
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

void Dice::rule(std::string ruling) {
  Roll& entry = log_.emplace_back();
  entry.space = space_;
  entry.ruling = std::move(ruling);
}

void Dice::ruleOn(Mark roll, std::string_view ruling) {
  std::string& rulings = log_[roll].ruling;
  if (!rulings.empty()) rulings += ' ';
  rulings += ruling;
}

// An earlier command's rolls are never touched: undoing this one would not restore them.
void Dice::ruleOnLatest(std::string_view ruling) {
  if (log_.size() > first_ && log_.back().table != nullptr) {
    ruleOn(log_.size() - 1, ruling);
  } else {
    rule(std::string(ruling));
  }
}

void Dice::setAside(Mark since, std::string_view ruling) {
  if (since == log_.size()) {
    rule(std::string(ruling));
    return;
  }
  for (Mark at = since; at < log_.size(); ++at) log_[at].setAside = log_[at].table != nullptr;
  ruleOn(since, ruling);
}

}  // namespace tenfoot
