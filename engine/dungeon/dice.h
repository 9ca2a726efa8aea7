#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "dice/random.h"
#include "dungeon/roll.h"
#include "support/text.h"

namespace tenfoot {

// A roll on this table begins a section of a command, which keeps its own rolls when another section is revised.
constexpr std::string_view sectionTable = "restock.roll";

// Results that the referee gives a command in place of chance. Whatever it lacks is rolled, or asked for.
struct Script {
  struct Repeat {
    Expression dice;
    // Empty for the one that is to be rolled again.
    std::u16string faces;
    RollSource source = RollSource::Rolled;
  };

  // Faces of real dice, used in order. 0 leaves a die to chance.
  std::deque<int> faces;
  // By table id: what each of its next rolls shows, before any modifier.
  std::map<std::string, std::deque<int>, std::less<>> picks;
  // Stops for another face when they run out.
  bool asks = false;
  // Odd dice, such as the d137 of a long table, take no face and are always rolled.
  bool commonOnly = false;
  // For a command that is run again: how its rolls fell before, by section and table id, and where new ones come from.
  std::map<std::pair<int, std::string>, std::deque<Repeat>> repeats;
  std::optional<Random> afresh;
};

// A command has stopped for a real die. Run it again with one more face.
struct DieNeeded : Refusal {
  DieNeeded(const Roll& roll, int which, std::string before);

  const Table* table;
  Expression dice;
  // Counting from 0, among the roll's dice.
  int die;
  // The roll before, in words; empty for a command's first.
  std::string previous;
};

// Every roll of a command goes through here and into the log.
class Dice {
 public:
  // A position in the log.
  using Mark = std::size_t;

  Dice(Random& random, Log& log, Script script) : random_(random), log_(log), script_(std::move(script)) {}

  // A total past either end of the table reads as the row at that end.
  const Row& roll(const Table& table, int modifier = 0);
  const Row& roll(const Table& table, Expression dice);
  // Real dice that have already fallen, unless the referee has since revised them. With no faces, they are rolled.
  const Row& enter(const Table& table, int face);
  Roll& enter(const Table& table, Expression dice, const std::vector<int>& faces);
  // Rolls other dice than the table's own, or a table without rows. The result is good until the next roll.
  Roll& cast(const Table& table, Expression dice);
  int total(const Table& table) { return cast(table, table.dice).total(); }
  Roll& last() { return log_.back(); }
  // The latest roll fell as it did before the command was revised.
  bool repeated() const { return repeated_; }

  // Later rolls concern this space.
  void concern(SpaceId space) { space_ = space; }
  // So do those since the mark, which were made before it existed.
  void concern(SpaceId space, Mark since);
  Mark mark() const { return log_.size(); }

  void rule(std::string_view ruling);
  void ruleOn(Mark roll, std::string_view ruling);
  void ruleOnLatest(std::string_view ruling);
  // The rolls since the mark stay in the log, but nothing comes of them.
  void setAside(Mark since, std::string_view ruling);

 private:
  void takeFaces(Roll& roll);
  bool takeRepeat(Roll& roll);
  void takeRealDice(Roll& roll);

  Random& random_;
  Log& log_;
  Script script_;
  Mark first_ = log_.size();
  SpaceId space_ = SpaceId::None;
  int section_ = 0;
  bool repeated_ = false;
};

}  // namespace tenfoot
