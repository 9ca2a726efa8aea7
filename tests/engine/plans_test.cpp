// How floors are laid out where walls are thick.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "dungeon/thresholds.h"
#include "support/invariants.h"
#include "support/plan_figures.h"
#include "support/plane.h"
#include "support/play.h"
#include "support/text.h"

namespace tenfoot::test {
namespace {

constexpr std::array<std::string_view, 4> everyProcedure{"osric", "d6", "kilodungeon", "dice-drop"};

void checkTargets(const PlanFigures& figures, double leastRoomShare) {
  CHECK(figures.thinWall() <= 0.02);
  CHECK(figures.sharpCorners == 0);
  CHECK(figures.crowdedRooms() <= 0.02);
  CHECK(figures.roomShare() >= leastRoomShare);
  CHECK(figures.doubledExits == 0);
  CHECK(figures.emptyDeadEnds == 0);
  CHECK(figures.deadEnds > 0);
  CHECK(std::ranges::min(figures.loops) >= 3);
  CHECK(std::ranges::max(figures.loops) <= 10);
}

}  // namespace

TEST_CASE("closed dungeons of twenty rooms look built", "[plans][properties]") {
  const std::string_view procedure =
      GENERATE(everyProcedure[0], everyProcedure[1], everyProcedure[2], everyProcedure[3]);
  CAPTURE(procedure);
  PlanFigures figures;
  for (int seed = 0; seed < 40; ++seed) {
    const auto session = create(
        phrase(R"({{"procedure":"{}","seed":"{}","rooms":20,"settings":{{"edge":"closed"}}}})", procedure, seed));
    CHECK(faults(session->dungeon()) == "");
    figures.add(session->dungeon());
  }
  checkTargets(figures, procedure == "d6" ? 0.55 : 0.62);
}

TEST_CASE("so do those that one procedure begins and another finishes", "[plans][properties]") {
  PlanFigures figures;
  for (int seed = 0; seed < 32; ++seed) {
    const auto session = create(phrase(R"({{"procedure":"{}","seed":"{}"}})", everyProcedure[seed % 4], seed));
    session->run(phrase(R"({{"command":"grow","rooms":19,"procedure":"{}","settings":{{"edge":"closed"}}}})",
                        everyProcedure[(seed + 1 + seed / 4 % 3) % 4]));
    CHECK(faults(session->dungeon()) == "");
    figures.add(session->dungeon());
  }
  checkTargets(figures, 0.62);
}

TEST_CASE("the measures tell graph paper from thick walls", "[plans]") {
  PlanFigures figures;
  for (int seed = 0; seed < 5; ++seed)
    figures.add(
        create(phrase(R"({{"seed":"{}","rooms":20,"settings":{{"edge":"closed","walls":"thin"}}}})", seed))->dungeon());
  CHECK(figures.thinWall() > 0.1);
  CHECK(figures.thresholdFloor == 0);

  Sketch sketch;
  sketch.space(SpaceKind::Room, {atFeet(0, 0), atFeet(60, 0), atFeet(0, 30)});
  PlanFigures spike;
  spike.add(sketch.dungeon);
  CHECK(spike.sharpCorners == 1);
}

TEST_CASE("a megadungeon keeps rock between its chunks, and has a few ways between its floors", "[plans]") {
  const auto session = create(
      R"({"seed":"deep","rooms":300,"floors":3,"megadungeon":true,"procedure":"d6","settings":{"edge":"closed"}})");
  const Dungeon& dungeon = session->dungeon();
  PlanFigures figures;
  figures.add(dungeon);
  CHECK(figures.thinWall() <= 0.02);
  std::map<int, int> waysDown;
  for (const ExitId id : dungeon.exits()) {
    const Exit& exit = dungeon[id];
    if (!exit.inWall() && exit.joinsTwoSpaces()) ++waysDown[std::min(dungeon[exit.from].floor, dungeon[exit.to].floor)];
  }
  for (const int floor : {1, 2}) CHECK((waysDown[floor] >= 1 && waysDown[floor] <= 10));
}

TEST_CASE("door by door, rock is kept too, and few doors open on it", "[plans][properties]") {
  for (const std::string_view procedure : everyProcedure) {
    CAPTURE(procedure);
    PlanFigures figures;
    int doors = 0;
    int falseDoors = 0;
    for (int seed = 0; seed < 12; ++seed) {
      const auto session = create(phrase(R"({{"procedure":"{}","seed":"door {}"}})", procedure, seed));
      const Dungeon& dungeon = session->dungeon();
      Random random{static_cast<std::uint64_t>(seed)};
      while (dungeon.roomCount() < 20 && !unexploredExits(dungeon).empty()) {
        const ExitId exit = anyOf(random, unexploredExits(dungeon));
        explore(*session, exit);
        ++doors;
        falseDoors += dungeon.find(exit) == nullptr ? 1 : 0;
      }
      CHECK(faults(dungeon) == "");
      figures.add(dungeon);
    }
    CHECK(figures.thinWall() <= 0.02);
    CHECK(figures.doubledExits == 0);
    CHECK(falseDoors * 10 < doors);
  }
}

TEST_CASE("under the caverns theme, every procedure digs caves and tunnels", "[plans]") {
  for (const std::string_view procedure : everyProcedure) {
    const auto session = create(phrase(R"({{"procedure":"{}","seed":"wet","rooms":15,"theme":"caverns"}})", procedure));
    const Dungeon& dungeon = session->dungeon();
    CHECK(std::ranges::all_of(dungeon.spaces(), [&](SpaceId id) { return dungeon[id].isNatural(); }));
  }
}

TEST_CASE("a floor's own theme says whether its passages are tunnels", "[plans]") {
  const auto session = create(R"({"seed":"wet","rooms":5})");
  session->run(R"({"command":"floor","floor":2,"theme":"caverns"})");
  session->run(R"({"command":"grow","floor":2,"rooms":10})");
  const Dungeon& dungeon = session->dungeon();
  CHECK(std::ranges::all_of(dungeon.spacesOn(2), [&](SpaceId id) { return dungeon[id].isNatural(); }));
}

TEST_CASE("a version 1 dungeon grows on with thin walls, and is revised with them", "[plans]") {
  const auto session = Session::open(readSample("saves/version-1.json"));
  session->run(R"({"command":"grow","rooms":10})");
  const auto reopened = Session::open(session->save());
  const Dungeon& dungeon = reopened->dungeon();
  CHECK_FALSE(hasThickWalls(dungeon));
  CHECK(std::ranges::all_of(dungeon.exits(), [&](ExitId id) { return depthOf(dungeon, dungeon[id]) == 0; }));

  // Version 1 had no such setting in the command that it kept.
  std::string save = create(R"({"seed":"old","rooms":3,"settings":{"walls":"thin"}})")->save();
  const std::string_view setting = R"(,\"settings\":{\"walls\":\"thin\"})";
  REQUIRE(save.contains(setting));
  const auto old = Session::open(save.erase(save.find(setting), setting.size()));
  old->run(R"({"command":"revise","roll":1})");
  CHECK_FALSE(hasThickWalls(old->dungeon()));
}

TEST_CASE("rolling on stops at a room, a choice or something to see", "[plans]") {
  const std::string command = GENERATE("explore", "move");
  Sketch sketch(R"({"seed":"on","settings":{"walls":"thick"}})");
  const SpaceId passage = sketch.space(SpaceKind::Passage, boxInFeet(0, 0, 10, 30));
  sketch.exit({.from = passage, .span = {atFeet(0, 0), atFeet(10, 0)}});
  const std::string onward = phrase(R"("command":"{}","exit":2,"onward":true)", command);

  const auto rowFor = [](Tag meaning) {
    return std::ranges::find(commonTheme()["osric.18"_tag].rows, meaning, &Row::means)->from;
  };
  const int turn = rowFor("turn"_tag);
  const Picks plain{{"osric.24", {1, 11}}, {"osric.22", {1, 1}}, {"osric.2b", {1}}};
  Picks toRoom = plain;
  toRoom["osric.18"] = {turn, turn, rowFor("chamber"_tag)};
  const auto session = sketch.open();
  session->run(scripted(onward, toRoom));
  CHECK(session->dungeon().roomCount() == 1);
  CHECK(session->dungeon()[session->dungeon().actions.back().focus].isRoom());
  CHECK(session->dungeon().actions.size() == 2);

  const auto forked = sketch.open();
  forked->run(scripted(onward, {{"osric.18", {rowFor("side-passage"_tag)}}, {"osric.21", {1}}, {"osric.22", {1}}}));
  CHECK(forked->dungeon().roomCount() == 0);
  CHECK(unexploredExits(forked->dungeon()).size() == 2);
}

}  // namespace tenfoot::test
