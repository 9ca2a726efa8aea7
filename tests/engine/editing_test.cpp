#include <catch2/catch_test_macros.hpp>

#include <catch2/generators/catch_generators.hpp>
#include "commands/map_commands.h"
#include "dungeon/integrity.h"
#include "procedures/procedure.h"
#include "support/invariants.h"
#include "support/plane.h"
#include "support/play.h"
#include "support/text.h"

namespace tenfoot::test {
namespace {

// One room, with the entrance in it and an unexplored door in its east wall.
std::unique_ptr<Session> hall() {
  Sketch sketch;
  const SpaceId id = sketch.space(SpaceKind::Room, boxInFeet(0, 0, 30, 30));
  sketch.exit({.kind = ExitKind::Door, .from = id, .span = {atFeet(30, 10), atFeet(30, 20)}});
  return sketch.open();
}

constexpr ExitId eastDoor{2};
constexpr SpaceId lair{2};
constexpr std::string_view drawLair = R"({"command":"draw-room","box":[[30,0],[70,40]]})";

std::string anyEdit(Random& random, const Dungeon& dungeon) {
  const SpaceId id = anyOf(random, dungeon.spaces());
  const Box bounds = extent(dungeon[id].outline);
  const auto placeNear = [&](Point place, int squares) {
    const int x = roundTo(place.x, square) / foot + 10 * random.between(-squares, squares);
    return phrase("[{},{}]", x, roundTo(place.y, square) / foot + 10 * random.between(-squares, squares));
  };
  const auto places = [&](Point first, Point second, int squares) {
    const std::string start = placeNear(first, squares);
    return phrase("[{},{}]", start, placeNear(second, squares));
  };
  const auto on = [&](std::string_view name) { return phrase(R"("command":"{}","space":{})", name, numberOf(id)); };
  const auto floor = [&](std::string_view name) {
    return phrase(R"("command":"{}","floor":{})", name, dungeon[id].floor);
  };
  const std::uint32_t exit = numberOf(anyOf(random, dungeon.exits()));
  const Point corner{bounds.right, bounds.bottom};
  switch (random.below(12)) {
    case 0:
    case 1: {
      const char* shape = anyOf(random, std::array{"rectangle", "round", "octagon", "cave"});
      return phrase(R"({},"shape":"{}","box":{})", floor("draw-room"), shape,
                    places(corner, corner + atFeet(30, 30), 2));
    }
    case 2: return phrase(R"({},"path":{})", floor("draw-corridor"), places(bounds.centre(), corner, 4));
    case 3:
    case 4: return phrase(R"({},"box":{})", on("place"), places({bounds.left, bounds.top}, corner, 1));
    case 5: return on("erase");
    case 6: return phrase(R"("command":"erase","exit":{})", exit);
    case 7: return phrase(R"("command":"change-exit","exit":{},"oneWay":true,"reverse":true)", exit);
    case 8: {
      const std::string symbol = anyOf(random, placeableSymbols());
      return phrase(R"({},"symbol":"{}","at":{})", on("symbol"), symbol, placeNear(bounds.centre(), 1));
    }
    case 9: return random.below(2) == 0 ? floor("renumber") : on("renumber") + R"(,"number":3)";
    case 10: return phrase(R"({},"at":{})", on("add-exit"), placeNear(corner, 1));
    default: return phrase(R"("command":"explore","exit":{})", exit);
  }
}

}  // namespace

TEST_CASE("a drawn room takes in the door that faces it, and is rolled outwards from", "[editing]") {
  const auto session = hall();
  const Dungeon& dungeon = session->dungeon();
  session->run(drawLair);
  CHECK(dungeon[eastDoor].to == lair);
  CHECK(dungeon[lair].number == 2);
  session->run(R"({"command":"add-exit","space":2,"at":[70,15]})");
  REQUIRE(unexploredExits(dungeon).size() == 1);
  session->run(R"({"command":"grow","rooms":8})");
  CHECK(faults(dungeon) + roomCountFaults(dungeon, 10) == "");
  CHECK(dungeon[lair].outline == boxInFeet(30, 0, 70, 40));
}

TEST_CASE("an edit that would overlap is refused, and names what is in the way", "[editing]") {
  const auto session = hall();
  session->run(drawLair);
  const Snapshot before(session->dungeon());
  for (const char* command : {R"({"command":"draw-room","box":[[20,20],[-10,50]]})",
                              R"({"command":"place","space":2,"box":[[20,0],[60,40]]})",
                              R"({"command":"draw-corridor","path":[[5,-15],[5,55]]})"}) {
    CHECK(refusalOf([&] { session->run(command); }) == "that would overlap room 1");
    CHECK(differences(before, session->dungeon()) == "");
  }
}

TEST_CASE("a room that is moved away is said to be cut off, and a corridor joins it again", "[editing]") {
  const auto session = hall();
  const Dungeon& dungeon = session->dungeon();
  session->run(drawLair);
  session->run(R"({"command":"place","space":2,"box":[[60,0],[100,40]]})");
  CHECK(dungeon.actions.back().news == "It left 1 exit behind. No way leads from the entrance to room 2.");
  CHECK(dungeon[eastDoor].unexplored());
  session->run(R"({"command":"draw-corridor","path":[[25,15],[65,15]]})");
  CHECK(faults(dungeon) == "");
  CHECK(dungeon[dungeon[eastDoor].to].outline == boxInFeet(30, 10, 60, 20));
}

TEST_CASE("a corridor that stops against a wall opens through it", "[editing]") {
  const auto session = hall();
  session->run(R"({"command":"draw-room","box":[[0,60],[30,90]]})");
  session->run(R"({"command":"draw-corridor","path":[[15,75],[15,35]]})");
  CHECK(session->dungeon().joined(SpaceId{3}, SpaceId{1}));
  CHECK(faults(session->dungeon()) == "");
}

TEST_CASE("a corridor crosses another, and itself, but no room", "[editing]") {
  const auto session = hall();
  const Dungeon& dungeon = session->dungeon();
  session->run(R"({"command":"draw-corridor","path":[[25,15],[95,15]]})");
  session->run(R"({"command":"draw-corridor","path":[[65,-25],[65,55],[85,55],[85,35],[45,35]]})");
  CHECK(faults(dungeon) == "");
  for (const Point crossing : {atFeet(65, 15), atFeet(65, 35)}) {
    const SpaceId crossed = dungeon.spaceAt(1, crossing);
    const auto isThere = [&](ExitId id) { return distance(dungeon[id].position(), crossing) == halfSquare; };
    CHECK(std::ranges::count_if(dungeon.exitsOf(crossed), isThere) == 2);
  }
  CHECK(refusalOf([&] { session->run(R"({"command":"draw-corridor","path":[[5,-25],[5,55]]})"); }) ==
        "that would overlap room 1");
}

TEST_CASE("a room that is resized keeps its shape, on the map and in the key", "[editing]") {
  for (const auto& [shape, wording] :
       {std::pair("round", "round, 60 × 60 ft"), std::pair("octagon", "octagonal, 60 × 60 ft")}) {
    const auto session = hall();
    session->run(phrase(R"({{"command":"draw-room","shape":"{}","box":[[30,0],[70,40]]}})", shape));
    session->run(R"({"command":"place","space":2,"box":[[30,-10],[90,50]]})");
    CHECK(session->dungeon()[lair].shape == wording);
    CHECK(session->dungeon()[eastDoor].to == lair);
  }
}

TEST_CASE("a door that is left behind or erased leaves no neck", "[editing]") {
  const std::string edit =
      GENERATE(R"({"command":"place","space":2,"box":[[130,0],[170,40]]})", R"({"command":"erase","exit":2})");
  const auto session = hall();
  session->run(R"({"command":"draw-room","shape":"round","box":[[30,0],[70,40]]})");
  const auto isConvex = [&] {
    const Polygon& outline = session->dungeon()[lair].outline;
    return area(outline) > areaAround(outline) - foot * foot;
  };
  REQUIRE_FALSE(isConvex());
  session->run(edit);
  CHECK(isConvex());
}

TEST_CASE("with thick walls, a threshold follows the room that it leads to", "[editing]") {
  const auto session = hall();
  const Dungeon& dungeon = session->dungeon();
  session->run(R"({"command":"draw-room","box":[[40,0],[70,30]],"settings":{"walls":"thick"}})");
  CHECK(dungeon[eastDoor].depth == feet(10));
  // The exported outline takes in the threshold, and a program that shifts that box means a move.
  session->run(R"({"command":"place","space":2,"box":[[40,0],[80,30]]})");
  CHECK(dungeon[lair].outline == boxInFeet(50, 0, 80, 30));
  CHECK(dungeon[eastDoor].depth == feet(20));
  CHECK(refusalOf([&] {
          session->run(R"({"command":"draw-room","box":[[35,0],[45,30]]})");
        }).starts_with("that would overlap"));
  session->run(R"({"command":"place","space":2,"box":[[70,0],[100,30]],"inner":true})");
  CHECK(dungeon[eastDoor].unexplored());
  CHECK(dungeon[lair].outline == boxInFeet(70, 0, 100, 30));
  CHECK(wallExitFaults(dungeon) == "");
}

TEST_CASE("erasing the party's room says where the party has gone", "[editing]") {
  const auto session = hall();
  for (const std::string_view command : std::initializer_list<std::string_view>{
           drawLair, R"({"command":"move","exit":2})", R"({"command":"erase","space":2})"})
    session->run(command);
  CHECK(session->dungeon().header.party.space == SpaceId{1});
  CHECK(session->dungeon().actions.back().news == "The party is back at the entrance.");
}

TEST_CASE("exits, symbols, levels and numbers are changed, but the last entrance stays", "[editing]") {
  const auto session = hall();
  const Dungeon& dungeon = session->dungeon();
  session->run(drawLair);
  session->run(R"({"command":"change-exit","exit":2,"kind":"portcullis","state":"locked"})");
  session->run(R"({"command":"symbol","space":2,"symbol":"well","at":[55,25]})");
  session->run(R"({"command":"level","space":2,"level":7})");
  session->run(R"({"command":"renumber","space":2,"number":1})");
  CHECK(std::pair(dungeon[eastDoor].kind, dungeon[eastDoor].state) ==
        std::pair(ExitKind::Portcullis, ExitState::Locked));
  CHECK(seenWording(dungeon[lair].contents.at(0)) == "A well.");
  CHECK(std::array{dungeon[lair].level, dungeon[lair].number, dungeon[SpaceId{1}].number} == std::array{7, 1, 2});
  session->run(R"({"command":"erase","space":2,"at":[55,25]})");
  session->run(R"({"command":"renumber"})");
  CHECK(dungeon[lair].contents.empty());
  CHECK(dungeon[lair].number == 2);
  CHECK(refusalOf([&] { session->run(R"({"command":"erase","space":1})"); }).contains("the only entrance"));
}

TEST_CASE("a dungeon stays sound through any editing, and all of it can be undone", "[editing][properties]") {
  int edits = 0;
  for (int seed = 0; seed < 60; ++seed) {
    Random random{static_cast<std::uint64_t>(seed)};
    std::string story = phrase(R"({{"procedure":"{}","seed":"{}","rooms":6,"floors":2}})",
                               allProcedures()[seed % allProcedures().size()].id, seed);
    const auto session = create(story);
    const Dungeon& dungeon = session->dungeon();
    const Snapshot first(dungeon);
    for (int turn = 0; turn < 40; ++turn) {
      const std::string command = scripted(anyEdit(random, dungeon));
      if (!refusalOf([&] { session->run(command); }).empty()) continue;
      story += ' ' + command;
      INFO(story);
      ++edits;
      REQUIRE(overlapFaults(dungeon) + wallExitFaults(dungeon) + stairFaults(dungeon) + numberFaults(dungeon) == "");
      REQUIRE(refusalOf([&] { checkIntegrity(dungeon); }) == "");
    }
    INFO(story);
    REQUIRE(differences(Snapshot(dungeon), Session::open(session->save())->dungeon()) == "");
    while (session->undoable() != nullptr) session->run(R"({"command":"undo"})");
    REQUIRE(differences(first, dungeon) == "");
  }
  CHECK(edits > 1000);
}

}  // namespace tenfoot::test
