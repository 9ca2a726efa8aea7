#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "dice/random.h"
#include "dungeon/roll.h"
#include "dungeon/space.h"
#include "support/text.h"

namespace tenfoot {

// An action as it stood, for when it is run again with one roll changed.
struct FormerRun {
  std::vector<Roll> rolls;
  // The place of that one among them. It has no faces if it is to be rolled again.
  std::size_t revised = 0;
  // Those that the rolls concern.
  std::map<SpaceId, Space> spaces;
  // Where new rolls come from.
  Random afresh;

  // Null if there was none.
  const Space* space(SpaceId id) const { return spaces.contains(id) ? &spaces.at(id) : nullptr; }
};

// Whether a table's dice are the player's to roll.
using TableFilter = bool (*)(const Table& table);

// Results that the referee gives a command in place of chance. Whatever it lacks is rolled, or asked for.
struct Script {
  // Faces of real dice, used in order. 0 leaves a die to chance.
  std::deque<int> faces;
  // By table id: what each of its next rolls shows, before any modifier.
  std::map<std::string, std::deque<int>, std::less<>> picks;
  // Stops for another face when they run out.
  bool asks = false;
  // Odd dice, such as the d137 of a long table, take no face and are always rolled.
  bool commonOnly = false;
  // So are those that a lone player must not know of.
  bool soloOnly = false;
  std::optional<FormerRun> former;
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

  Dice(Random& random, Log& log, Script script);

  // While one lasts, rolls leave those that come after as they would have fallen, and so cannot alter the map.
  class Aside {
   public:
    explicit Aside(Dice& dice);
    Aside(const Aside&) = delete;
    Aside& operator=(const Aside&) = delete;
    ~Aside();

   private:
    Dice& dice_;
    Random before_;
  };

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
  // Leaves the dice that come after it as they would have fallen, so that they cannot betray it.
  const Row& rollUnseen(const Table& table);
  // Where the script is for a lone player, only these tables take real dice; null stands for all.
  void askOnlyFor(TableFilter filter) { filter_ = script_.soloOnly ? filter : nullptr; }

  // Null unless the command is being revised.
  const FormerRun* former() const { return script_.former ? &*script_.former : nullptr; }
  // The roll that the latest one repeats, if it fell as it did before.
  const Roll* repeated() const { return repeated_; }
  // That roll's space, as it stood.
  const Space* formerSpace() const { return repeated_ == nullptr ? nullptr : former()->space(repeated_->space); }
  bool willRepeat(const Table& table) const { return repeats_.contains(keyFor(table)); }
  // Returns the scope that was left.
  std::uint32_t enterScope(std::uint32_t scope) { return std::exchange(scope_, scope); }

  // Later rolls concern this space.
  void concern(SpaceId space) { space_ = space; }
  SpaceId concerned() const { return space_; }
  // So do those since the mark, which were made before it existed.
  void concern(SpaceId space, Mark since);
  Mark mark() const { return log_.size(); }
  // The running command's.
  Rolls rolls() const { return rollsBetween(log_, first_, log_.size()); }

  void rule(std::string_view ruling);
  void ruleOn(Mark roll, std::string_view ruling);
  void ruleOnLatest(std::string_view ruling);
  // The rolls since the mark stay in the log, but nothing comes of them.
  void setAside(Mark since, std::string_view ruling);

 private:
  using RepeatKey = std::pair<std::uint32_t, Tag>;

  RepeatKey keyFor(const Table& table) const { return {scoped_ ? scope_ : 0, tagOf(table.id)}; }
  void takeFaces(Roll& roll);
  bool takeRepeat(Roll& roll);
  void takeRealDice(Roll& roll);
  std::string previousWording() const;

  Random& random_;
  Log& log_;
  Script script_;
  Mark first_ = log_.size();
  SpaceId space_ = SpaceId::None;
  std::uint32_t scope_ = 0;
  TableFilter filter_ = nullptr;
  // The former rolls that have yet to come again, in order. Those of a version 1 save have no scopes.
  std::multimap<RepeatKey, std::size_t> repeats_;
  bool scoped_ = false;
  const Roll* repeated_ = nullptr;
};

}  // namespace tenfoot
