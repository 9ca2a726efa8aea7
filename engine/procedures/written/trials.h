#pragma once

#include "procedures/written/recipe.h"

namespace tenfoot::written {

// How large a recipe's dungeons run when every exit is opened, and how often one dies out. They are really drawn, since
// a map that meets itself runs smaller than its odds would say.
class Trials {
 public:
  static constexpr int count = 100;
  // One that gets so far counts as running on.
  static constexpr int mostRooms = 50;

  // It must outlive them.
  explicit Trials(const Recipe& recipe) : recipe_(recipe) {}

  bool finished() const { return sizes_.size() == count; }
  // Rolls one more dungeon.
  void step();
  std::string wording() const;

 private:
  const Recipe& recipe_;
  // In order.
  std::vector<int> sizes_;
};

}  // namespace tenfoot::written
