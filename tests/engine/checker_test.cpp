#include <catch2/catch_test_macros.hpp>

#include "support/invariants.h"
#include "support/play.h"

namespace tenfoot::test {

TEST_CASE("the checker finds each kind of fault", "[checker]") {
  Sketch sketch;
  Dungeon& dungeon = sketch.dungeon;
  const SpaceId hall = sketch.space(SpaceKind::Room, boxInFeet(0, 0, 30, 30));
  const SpaceId cell = sketch.space(SpaceKind::Room, boxInFeet(30, 0, 50, 20));
  const SpaceId cellar = sketch.space(SpaceKind::Room, boxInFeet(0, 0, 20, 20), Heading::North, 2);
  const ExitId doorId =
      sketch.exit({.kind = ExitKind::Door, .from = hall, .to = cell, .span = {atFeet(30, 0), atFeet(30, 10)}});
  const ExitId stairId =
      sketch.exit({.kind = ExitKind::Stairs, .from = hall, .to = cellar, .at = atFeet(5, 5), .drop = 1});
  Exit door = dungeon[doorId];
  Exit stair = dungeon[stairId];
  const Table& contents = dungeon.theme()["osric.8"_tag];
  Roll& roll = dungeon.log.emplace_back(
      Roll{.table = &contents, .row = &contents.rows[0], .dice = d(1, 20), .faces = Faces(std::u16string{7})});
  REQUIRE(faults(dungeon) == "");
  REQUIRE(roomCountFaults(dungeon, 3) == "");
  const Snapshot sound(dungeon);
  REQUIRE(differences(sound, dungeon) == "");
  const auto faultsAfterward = [&] {
    dungeon.replace(doorId, door);
    dungeon.replace(stairId, stair);
    return faults(dungeon);
  };

  SECTION("a sliver of overlap") {
    dungeon.reshape(cell, {atFeet(30, 0), atFeet(50, 0), atFeet(50, 20), atFeet(30, 20) - Point{1, 0}, atFeet(30, 19)});
    CHECK(faults(dungeon) == "spaces 1 and 2 overlap\n");
  }
  SECTION("one space within another") {
    sketch.space(SpaceKind::Passage, boxInFeet(5, 5, 10, 10));
    CHECK(overlapFaults(dungeon) == "spaces 1 and 4 overlap\n");
  }
  SECTION("an outline that crosses itself") {
    dungeon.reshape(cellar, {atFeet(0, 0), atFeet(40, 0), atFeet(0, 30), atFeet(10, 30)});
    CHECK(overlapFaults(dungeon) == "space 3 is not a simple polygon\n");
  }
  SECTION("a door that overhangs one of its rooms") {
    door.span = {atFeet(30, 15), atFeet(30, 25)};
    CHECK(faultsAfterward() == "exit 2 is not in a wall of space 2\n");
  }
  SECTION("a door that faces inwards") {
    door.span = door.span.flipped();
    CHECK(faultsAfterward() == "exit 2 is not in a wall of space 1\nexit 2 is not in a wall of space 2\n");
  }
  SECTION("two doors in one place") {
    sketch.exit({.from = hall, .span = {atFeet(30, 5), atFeet(30, 15)}});
    CHECK(faults(dungeon) == "exit 4 stands on another in space 1\n");
  }
  SECTION("a room behind the wrong side of a one-way door") {
    door.secret = door.oneWay = true;
    CHECK(faultsAfterward() == "");
    door = {.kind = ExitKind::Door, .from = cell, .to = hall, .span = door.span.flipped(), .oneWay = true};
    CHECK(faultsAfterward() == "space 2 cannot be reached\n");
  }
  SECTION("stairs that end in a wall") {
    stair.at = atFeet(20, 5);
    CHECK(faultsAfterward() == "exit 3 has an end outside its space\n");
  }
  SECTION("stairs that miss their floor") {
    stair.drop = 2;
    CHECK(faultsAfterward() == "exit 3 ends on the wrong floor\n");
  }
  SECTION("two stairs in one place") {
    sketch.exit({.kind = ExitKind::Shaft, .from = cellar, .at = stair.at, .drop = 1});
    CHECK(faults(dungeon) == "exit 4 stands on another\n");
  }
  SECTION("a number used twice") {
    dungeon.edit(cell).number = 1;
    CHECK(faults(dungeon).starts_with("floor 1 has two rooms numbered 1\n"));
  }
  SECTION("a room without a number") {
    dungeon.edit(cell).number = 0;
    CHECK(faults(dungeon).starts_with("space 2 has the number 0\n"));
  }
  SECTION("a result that the faces do not give") {
    roll.faces = Faces(std::u16string{8});
    CHECK(faults(dungeon) == "roll 1 is outside its row, with no ruling\n");
    roll.faces = Faces(std::u16string{21});
    CHECK(faults(dungeon) == "roll 1 has impossible faces\n");
  }
  SECTION("a result that is not in the table") {
    const Row invented{.from = 1, .to = 7, .text = "Dragon"};
    roll.row = &invented;
    CHECK(faults(dungeon) == "roll 1 gives a row that is not in its table\n");
  }
  SECTION("a roll set aside in silence") {
    roll.setAside = true;
    CHECK(faults(dungeon) == "roll 1 is set aside with no ruling\n");
  }
  SECTION("a room too few") { CHECK(roomCountFaults(dungeon, 4) == "4 rooms wanted, 3 found, 3 reported\n"); }
  SECTION("dice that would roll differently") {
    dungeon.header.dice.next();
    CHECK(differences(sound, dungeon) == "the headers differ\n");
  }
  SECTION("a change to a space, an exit or a roll") {
    dungeon.edit(cell).notes = "Flooded";
    dungeon.remove(stairId);
    roll.faces = Faces(std::u16string{6});
    CHECK(differences(sound, dungeon) ==
          "the spaces differ from item 1: 3 expected, 3 found\n"
          "the exits differ from item 2: 3 expected, 2 found\n"
          "the rolls differ from item 0: 1 expected, 1 found\n");
  }
}

}  // namespace tenfoot::test
