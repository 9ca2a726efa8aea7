#pragma once

#include "dungeon/work.h"
#include "procedures/written/recipe.h"

namespace tenfoot::written {

// In a plan, it stands between the steps of a row and those of the rules.
inline const Step endOfRow;

// What the dice have asked for beyond one exit: the steps that are left once every table is rolled.
class Plan {
 public:
  // `from` is the space that is being left, if any, and `floor` that of the new one.
  Plan(Work& work, const Recipe& recipe, SpaceId from, int floor)
      : work(work), recipe(recipe), from_(from), floor_(floor) {}

  Work& work;
  const Recipe& recipe;
  std::vector<const Step*> steps;
  // An earlier result has made this one a cave or a tunnel.
  bool isNatural = false;

  // Rolls it, with the columns beside it, and says which row came up.
  std::size_t roll(int chart);
  void follow(const Steps& more);
  // Follows the recipe's rule, if it has one, but for exits where the plan has its own already.
  void followRule(std::string_view label);
  // A fresh one for the same place.
  Plan another() const { return {work, recipe, from_, floor_}; }

  // The first, which is the one that counts; null if there is none.
  const Step* find(Deed deed) const;
  bool has(Deed deed) const { return find(deed) != nullptr; }
  bool hasAny(Deed first, Deed last) const;
  // A result that names no kind of space is a room.
  bool isRoom() const;
  // Rolls its amount, within any "at most" that follows it.
  int amountOf(const Step& step, int otherwise = 1, Tag purpose = "stock.amount"_tag) const;

 private:
  int gaugeOf(const Chart& chart) const;
  void repeat();

  SpaceId from_;
  int floor_;
  int rolls_ = 0;
  bool isRepeating_ = false;
};

}  // namespace tenfoot::written
