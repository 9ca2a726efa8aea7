#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "dice/random.h"
#include "dice/roll.h"

namespace tenfoot {

// Results that the referee gives a command in place of chance. Whatever it lacks is rolled.
struct Script {
  // Faces of real dice, used in order.
  std::deque<int> faces;
  // By table id: what each of its next rolls shows, before any modifier.
  std::map<std::string, std::deque<int>, std::less<>> picks;
};

// Every roll of a command goes through here and into the log.
class Dice {
 public:
  // A position in the log.
  using Mark = std::size_t;

  Dice(Random& random, std::vector<Roll>& log, Script script)
      : random_(random), log_(log), script_(std::move(script)) {}

  // A total past either end of the table reads as the row at that end.
  const Row& roll(const Table& table, int modifier = 0);
  const Row& roll(const Table& table, Expression dice);
  // A real die that has already fallen, whatever the script says.
  const Row& enter(const Table& table, int face);
  // Rolls other dice than the table's own, or a table without rows. The result is good until the next roll.
  Roll& cast(const Table& table, Expression dice);
  int total(const Table& table) { return cast(table, table.dice).total(); }
  Roll& last() { return log_.back(); }

  // Later rolls concern this space.
  void concern(SpaceId space) { space_ = space; }
  // So do those since the mark, which were made before it existed.
  void concern(SpaceId space, Mark since);
  Mark mark() const { return log_.size(); }

  void rule(std::string ruling);
  void ruleOn(Mark roll, std::string_view ruling);
  void ruleOnLatest(std::string_view ruling);
  // The rolls since the mark stay in the log, but nothing comes of them.
  void setAside(Mark since, std::string_view ruling);

 private:
  void takeFaces(Roll& roll);

  Random& random_;
  std::vector<Roll>& log_;
  Script script_;
  Mark first_ = log_.size();
  SpaceId space_ = SpaceId::None;
};

}  // namespace tenfoot
