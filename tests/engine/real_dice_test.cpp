#include <catch2/catch_test_macros.hpp>

#include "formats/exports.h"
#include "procedures/procedure.h"
#include "support/invariants.h"
#include "support/play.h"
#include "support/text.h"

namespace tenfoot::test {
namespace {

std::vector<int> facesIn(const Rolls& rolls) {
  std::vector<int> faces;
  for (const Roll& roll : rolls) faces.insert(faces.end(), roll.faces.begin(), roll.faces.end());
  return faces;
}

std::size_t indexOfRoll(const Dungeon& dungeon, std::string_view table) {
  for (std::size_t index = dungeon.actions.back().firstRoll; index < dungeon.log.size(); ++index) {
    if (dungeon.log[index].table != nullptr && dungeon.log[index].table->id == table) return index;
  }
  FAIL("no roll on " << table);
  return 0;
}

// A door with a 20 × 20 ft room behind it, which holds a monster.
std::unique_ptr<Session> withLair() {
  Sketch sketch;
  const SpaceId hall = sketch.space(SpaceKind::Room, boxInFeet(0, 0, 30, 30));
  const ExitId door = sketch.exit(
      {.kind = ExitKind::Door, .from = hall, .span = {atFeet(10, 0), atFeet(20, 0)}, .beyond = Beyond::Room});
  auto session = sketch.open();
  explore(*session, door, {{"osric.2a", {3}}, {"osric.8", {9}}});
  return session;
}

}  // namespace

TEST_CASE("a seeded run's faces, entered as real dice, give the same dungeon", "[real-dice]") {
  for (const Procedure& procedure : allProcedures()) {
    for (int seed = 0; seed < 10; ++seed) {
      CAPTURE(procedure.id, seed);
      const std::string options = phrase(R"("procedure":"{}","seed":"{}","rooms":12,"floors":2)", procedure.id, seed);
      const auto rolled = create(scripted(options));
      const auto entered = create(scripted(options + R"(,"ask":true)", {}, facesIn(rolled->dungeon().log)));
      REQUIRE(Snapshot(entered->dungeon()).of<SpaceId>() == Snapshot(rolled->dungeon()).of<SpaceId>());
      REQUIRE(Snapshot(entered->dungeon()).of<ExitId>() == Snapshot(rolled->dungeon()).of<ExitId>());
      for (const Roll& roll : entered->dungeon().log)
        REQUIRE((roll.faces.empty() || roll.source == RollSource::Entered));
    }
  }
}

TEST_CASE("a command asks for each die in turn, and changes nothing until it has them all", "[real-dice]") {
  const auto session = create(R"({"seed":"asking"})");
  const std::string command =
      phrase(R"("command":"explore","exit":{},"ask":true)", numberOf(unexploredExits(session->dungeon())[0]));
  const Snapshot before(session->dungeon());
  std::vector<int> faces;
  std::vector<std::string> askedFor;
  for (bool done = false; !done;) {
    try {
      session->run(scripted(command, {}, faces));
      done = true;
    } catch (const DieNeeded& need) {
      REQUIRE(differences(before, session->dungeon()) == "");
      if (need.die == 0) askedFor.push_back(need.table->id);
      faces.push_back((need.dice.sides + 1) / 2);
    }
  }
  const auto rolls = session->dungeon().rollsOf(1);
  REQUIRE(facesIn(rolls) == faces);
  std::vector<std::string> rolledOn;
  for (const Roll& roll : rolls) {
    if (roll.table != nullptr) rolledOn.push_back(roll.table->id);
  }
  CHECK(askedFor == rolledOn);
}

TEST_CASE("odd dice, and dice left to chance, are rolled", "[real-dice]") {
  const auto session = create(R"({"seed":"odd"})");
  session->run(R"({"command":"roll","dice":"d7","ask":true,"commonDice":true})");
  CHECK(session->dungeon().log.back().source == RollSource::Rolled);
  session->run(R"({"command":"roll","dice":"d6","ask":true,"faces":[null]})");
  CHECK(session->dungeon().log.back().source == RollSource::Rolled);
  CHECK(refusalOf([&] { session->run(R"({"command":"roll","dice":"d6","ask":true,"commonDice":true})"); }) ==
        "the face of a d6 is needed, for Free roll");
}

TEST_CASE("picking one roll leaves the others as they fell, in one action", "[real-dice]") {
  for (const bool reopened : {false, true}) {
    auto session = withLair();
    if (reopened) session = Session::open(session->save());
    const Dungeon& dungeon = session->dungeon();
    const std::size_t actions = dungeon.actions.size();
    const std::size_t size = indexOfRoll(dungeon, "osric.2a");
    const int exits = dungeon.log[indexOfRoll(dungeon, "osric.5")].total();

    const Snapshot before(dungeon);
    REQUIRE(session->tableOf(size)->rows.back().to == 20);
    REQUIRE(differences(before, dungeon) == "");

    session->run(phrase(R"({{"command":"revise","roll":{},"total":8}})", size + 1));
    CHECK(dungeon.actions.size() == actions);
    CHECK(dungeon[dungeon.actions.back().focus].shape == "40 × 40 ft");
    CHECK(dungeon.log[size].source == RollSource::Picked);
    CHECK(dungeon.log[indexOfRoll(dungeon, "osric.5")].total() == exits);
    CHECK(dungeon.log[indexOfRoll(dungeon, "osric.8")].total() == 9);
    CHECK(dungeon.log.back().ruling.text().contains("It had given 3 (20 × 20 ft)"));
    CHECK(faults(dungeon) == "");
    session->run(R"({"command":"undo"})");
    CHECK(differences(before, dungeon) == "");
    session->run(R"({"command":"undo"})");
    CHECK(dungeon.roomCount() == 1);
  }
}

TEST_CASE("each reroll is a fresh one, even of the roll that made the dungeon", "[real-dice]") {
  const auto session = create(R"({"seed":"again","rooms":4})");
  std::set<int> areas;
  for (int tries = 1; tries <= 30; ++tries) {
    session->run(R"({"command":"revise","roll":1})");
    areas.insert(session->dungeon().log[0].total());
    REQUIRE(faults(session->dungeon()) + roomCountFaults(session->dungeon(), 4) == "");
    REQUIRE(session->dungeon().actions.back().revisions == tries);
  }
  CHECK(areas.size() == 6);
  CHECK(differences(Snapshot(session->dungeon()), Session::open(session->save())->dungeon()) == "");
}

TEST_CASE("a revision that is refused, or stops for a die, leaves the action as it was", "[real-dice]") {
  const auto session = withLair();
  const std::string save = session->save();
  const std::size_t roll = indexOfRoll(session->dungeon(), "osric.8") + 1;
  for (const char* rest : {R"("total":21)", R"("ask":true)", R"("faces":[21])"}) {
    CHECK(refusalOf([&] { session->run(phrase(R"({{"command":"revise","roll":{},{}}})", roll, rest)); }) != "");
    CHECK(session->save() == save);
  }
  session->run(R"({"command":"roll","dice":"d6"})");
  CHECK(
      refusalOf([&] { session->run(phrase(R"({{"command":"revise","roll":{}}})", roll)); }).contains("latest action"));
}

TEST_CASE("a command can take the place of the latest action", "[real-dice]") {
  const auto session = create(R"({"seed":"instead"})");
  CHECK(refusalOf([&] { session->run(R"({"command":"roll","dice":"d6","instead":true})"); }).contains("no action"));
  session->run(R"({"command":"rename","name":"First"})");
  session->run(R"({"command":"roll","dice":"2d6+1","for":"Morale","faces":[2,5],"instead":true})");
  CHECK(session->dungeon().header.name != "First");
  CHECK(session->dungeon().actions.size() == 2);
  CHECK(session->dungeon().log.back().total() == 8);
}

TEST_CASE("the log exports as a spreadsheet in which formulas stay text", "[real-dice]") {
  const auto session = create(R"({"seed":"csv"})");
  session->run(R"({"command":"roll","dice":"2d6","for":"=1+1, \"quoted\"","faces":[2,5]})");
  CHECK(exportDungeon(session->dungeon(), "log", "{}")
            .contains(R"(,"'=1+1, ""quoted""",,,Free roll,2d6,2 5,7,7,entered,)"));
}

}  // namespace tenfoot::test
