#pragma once

#include <deque>
#include <map>

#include "dungeon/exit.h"
#include "tables/table.h"

// A procedure that a referee has written as text, once it is read. docs/own-procedures.md has the vocabulary.
namespace tenfoot::written {

// What a phrase asks for. The comments say which of a step's members it uses, beside its amount.
enum class Deed : std::uint8_t {
  Nothing,
  // Each of these two may be several in a row.
  Room,
  Cave,
  Corridor,
  Tunnel,
  // `value` has a bit for each of its ways: left, ahead and right.
  Junction,
  DeadEnd,
  // `way`
  Stairs,
  WayOut,
  FalseDoor,
  // `words` is that of a RoomPlan.
  Shape,
  // `words` is the adjective, and `value` is 1 if it stood before a corridor.
  Size,
  // In feet. The first has a `second` too.
  Sides,
  Across,
  Length,
  Width,
  Doubled,
  Flooded,
  Pillared,
  // `way`, and `value` for a Placing.
  Exits,
  // `way`: how a door stands.
  Door,
  Empty,
  Stocked,
  // `words` names them. Otherwise `value` is their level or, if `isRelative`, how much stronger they are.
  Monsters,
  // Each of these two is the author's `words`, or else is rolled.
  Trap,
  Treasure,
  Gems,
  Magic,
  Special,
  Dressing,
  Goal,
  // It limits the amount of the step before.
  AtMost,
  Name,
  Text,
  // The texts on either side are one sentence.
  Glue,
  // `value` is a chart's place in the recipe.
  Roll,
  Repeat,
  // So many more results are caves.
  Caves,
  // From the room, or the floor, whose number is `value`: `then`, and before that `otherwise`.
  FromRoom,
  FromFloor
};

enum class Placing : std::uint8_t { Anywhere, Sides };
enum Arms : std::uint8_t { LeftArm = 1, AheadArm = 2, RightArm = 4 };

struct Step {
  Deed deed = Deed::Nothing;
  std::optional<Expression> amount;
  Expression second;
  int value = 0;
  // Of exits: they are beside the way in, whatever the procedure's way of counting.
  bool isRelative = false;
  std::string words;
  Exit way;
  std::vector<Step> then;
  std::vector<Step> otherwise;
};

using Steps = std::vector<Step>;

// What is added to a chart's dice.
enum class Gauge : std::uint8_t { None, Depth, Floor, Rooms };

// One of its tables, with what each row does.
struct Chart {
  Table table;
  std::vector<Steps> results;
  // In how many ways each row comes up, before any gauge.
  std::vector<int> ways;
  Gauge gauge = Gauge::None;
  int sign = 1;
  // The next chart is another column of the same table, and is rolled with it.
  bool hasNext = false;
  // It was written within a result.
  bool isInline = false;

  int outcomes() const;
};

// A line such as "Every room: …", or one for playing cards.
struct Rule {
  std::string label;
  std::string text;
  Steps steps;
  // How many cards it is for; 0 if it is no such line.
  int cards = 0;
};

enum class Leaving : std::uint8_t { Room, Corridor, Stairs };

struct Recipe {
  std::string name;
  std::string author;
  // The first is rolled beyond each exit, unless there is one for the kind of space that is being left.
  std::deque<Chart> charts;
  std::array<int, 3> chartFor{};
  bool drawsCards = false;
  // As they were written.
  std::vector<Rule> rules;
  // By their labels in plain form: "start", "every room", "small corridor".
  std::map<std::string, Steps, std::less<>> standing;
  // For the one labelled "every nth".
  int period = 0;
  // Where the goal must come, if it has not before; 0 for nowhere.
  int goalRoom = 0;
  int goalFloor = 0;
  bool hasGoal = false;
  bool countsWayIn = false;
  // Where it never says, Tenfoot does.
  bool namesExits = false;
  bool namesContents = false;
  std::vector<std::string> notes;

  // Null if there is none.
  const Steps* rule(std::string_view label) const;
};

// Refuses one that is too long, has a faulty table, loops, or can never give a room.
Recipe readRecipe(std::string_view text);

// For that.
void checkEnds(const Recipe& recipe);

}  // namespace tenfoot::written
