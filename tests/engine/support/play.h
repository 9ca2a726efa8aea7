#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "commands/session.h"
#include "support/contents.h"

// Making dungeons, and running commands on them with chosen dice.
namespace tenfoot::test {

// By table id: what each of its next rolls shows.
using Picks = std::map<std::string, std::vector<int>>;

// A JSON object of these members, such as "command":"close", with the picks and the faces of real dice.
std::string scripted(std::string_view members, const Picks& picks = {}, const std::vector<int>& faces = {});

// A finished dungeon, from JSON options.
std::unique_ptr<Session> create(std::string_view options);
// Returns the command's rolls.
Rolls explore(Session& session, ExitId exit, const Picks& picks = {}, const std::vector<int>& faces = {});
std::vector<ExitId> unexploredExits(const Dungeon& dungeon);

// By its path within tests/.
std::string readSample(std::string_view path);

template <typename Items>
const auto& anyOf(Random& random, const Items& items) {
  return items[random.below(static_cast<int>(items.size()))];
}

// The message with which the call refuses; empty if it does not.
std::string refusalOf(const std::function<void()>& call);

// A little of each text from where they part; empty if they are the same.
std::string firstDifference(std::string_view one, std::string_view other);

constexpr Point atFeet(int x, int y) { return {feet(x), feet(y)}; }
Polygon boxInFeet(int left, int top, int right, int bottom);

// A map drawn by hand, for a test that must know where everything stands.
class Sketch {
 public:
  // The options give its level, settings, procedure and so on; what they roll is rubbed out.
  explicit Sketch(std::string_view options = R"({"seed":"sketch"})");

  // The first space gets an entrance, in its middle.
  SpaceId space(SpaceKind kind, Polygon outline, Heading heading = Heading::North, int floor = 1);
  ExitId exit(const Exit& exit) { return dungeon.add(exit); }
  std::string save();
  std::unique_ptr<Session> open() { return Session::open(save()); }

  Dungeon dungeon;
};

}  // namespace tenfoot::test
