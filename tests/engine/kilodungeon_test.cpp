#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "procedures/kilodungeon/chart.h"
#include "stocking/d100_index.h"
#include "support/invariants.h"
#include "support/plane.h"
#include "support/play.h"
#include "support/text.h"

namespace tenfoot::test::kilo {
namespace {

using kilodungeon::ChartRow;

// The door of a room that is drawn already, and the first thing rolled beyond it.
constexpr ExitId way{2};
constexpr SpaceId drawn{1};
constexpr SpaceId made{2};

Sketch sketchWith(std::string_view settings = "", int level = 1) {
  Sketch sketch(phrase(R"({{"procedure":"kilodungeon","seed":"kilo","level":{},"settings":{{{}}}}})", level, settings));
  sketch.exit({.kind = ExitKind::Door,
               .from = sketch.space(SpaceKind::Room, boxInFeet(0, 0, 30, 30)),
               .span = {atFeet(10, 0), atFeet(20, 0)}});
  return sketch;
}

ChartRow rowNumbered(int number) { return kilodungeon::chartRow("kilo", number); }

int firstRow(const std::function<bool(const ChartRow&)>& wanted) {
  for (int number = 1; number <= kilodungeon::chartRows; ++number) {
    if (wanted(rowNumbered(number))) return number;
  }
  FAIL("the chart has no such row");
  return 0;
}

int rowOfMonsters(std::string_view field, std::string_view value, int level = 1) {
  return firstRow([&](const ChartRow& row) {
    return row.holds == ContentKind::Monster &&
           stretchedRow(shippedTheme(defaultTheme), Mix::Mixed, ContentKind::Monster, row.index, level).field(field) ==
               value;
  });
}

// One room from this row, with no stairs, unless `picks` says otherwise.
Rolls rollRoom(Session& session, int row, Picks picks = {}) {
  picks.insert({{"kilodungeon.beyond", {100}},
                {"kilodungeon.chart", {row}},
                {"kilodungeon.floor", {100}},
                {"kilodungeon.complex", {100}}});
  return explore(session, way, picks);
}

int countOf(const Space& space, ContentKind kind) {
  return static_cast<int>(std::ranges::count(space.contents, kind, &Content::kind));
}

const Content& monstersIn(const Space& space) {
  REQUIRE(countOf(space, ContentKind::Monster) == 1);
  return *std::ranges::find(space.contents, ContentKind::Monster, &Content::kind);
}

int floorArea(const Space& space) { return static_cast<int>(area(space.outline)) / foot / foot; }

int timesRolled(const Rolls& rolls, std::string_view table) {
  return static_cast<int>(
      std::ranges::count_if(rolls, [&](const Roll& roll) { return roll.table != nullptr && roll.table->id == table; }));
}

int secretDoors(const Dungeon& dungeon) {
  return static_cast<int>(std::ranges::count_if(dungeon.exits(), [&](ExitId id) { return dungeon[id].secret; }));
}

std::string searchOf(SpaceId id, const Picks& picks = {}) {
  return scripted(phrase(R"("command":"secret-door","space":{})", numberOf(id)), picks);
}

void checkComplex(const Dungeon& dungeon, int rooms, int waysOut) {
  CHECK(dungeon.roomCount() == 1 + rooms);
  for (const SpaceId id : dungeon.spaces()) {
    if (id == drawn) continue;
    CHECK(dungeon.orBlank(chartedOf(id)).complex == made);
    CHECK(seenWording(monstersIn(dungeon[id])).contains("goblin"));
  }
  CHECK(std::ssize(unexploredExits(dungeon)) == waysOut);
  CHECK(faults(dungeon) == "");
}

}  // namespace

TEST_CASE("one roll on the chart gives a whole room", "[kilodungeon]") {
  const auto session = sketchWith().open();
  const Dungeon& dungeon = session->dungeon();
  for (int number = 1; number <= 100; ++number) {
    CAPTURE(number);
    const ChartRow row = rowNumbered(number);
    const auto rolls = rollRoom(*session, number);
    CHECK(timesRolled(rolls, "kilodungeon.chart") == 1);
    for (const ContentKind kind : {ContentKind::Monster, ContentKind::Trap, ContentKind::Special})
      CHECK(countOf(dungeon[made], kind) == (row.holds == kind ? 1 : 0));
    CHECK(countOf(dungeon[made], ContentKind::Treasure) == (row.treasure ? 1 : 0));
    std::set<const Row*> features;
    for (const int index : row.features)
      features.insert(&stretchedRow(dungeon.theme(), Mix::Mixed, ContentKind::Feature, index, 1));
    CHECK(countOf(dungeon[made], ContentKind::Feature) == std::ssize(features));
    CHECK(std::ssize(dungeon.exitsOf(made)) == row.exits + 1);
    CHECK(secretDoors(dungeon) == 0);
    session->run(R"({"command":"undo"})");
  }
}

TEST_CASE("a row is worded as the room that it gives", "[kilodungeon]") {
  const int number = rowOfMonsters("plural", "goblins");
  const std::string wording = kilodungeon::rowWording(sketchWith().dungeon, number, 1);
  CHECK(wording.starts_with("Monster: goblin. "));
  CHECK(wording.contains("Treasure.") == rowNumbered(number).treasure);
  CHECK(wording.ends_with(counted(rowNumbered(number).exits, "exit") + '.'));
  const Sketch cutShort = sketchWith(R"("kilodungeon.monsters-to":0,"kilodungeon.features-to":0)");
  CHECK(kilodungeon::rowWording(cutShort.dungeon, number, 1) ==
        phrase("{}. {}.", rowNumbered(number).treasure ? "Treasure" : "Empty",
               counted(rowNumbered(number).exits, "exit")));
}

TEST_CASE("d3-1 drops a room's last feature", "[kilodungeon]") {
  const std::size_t features = GENERATE(1, 2, 3);
  const int number = firstRow([&](const ChartRow& row) { return row.features.size() == features; });
  const auto session = sketchWith(R"("kilodungeon.fewer-features":"on")").open();
  rollRoom(*session, number);
  CHECK(countOf(session->dungeon()[made], ContentKind::Feature) == static_cast<int>(features) - 1);
  std::vector<int> kept = rowNumbered(number).features;
  kept.pop_back();
  CHECK(kilodungeon::featuresUsed(session->dungeon(), rowNumbered(number)) == kept);
}

TEST_CASE("an index past the end of a table that is cut short gives nothing", "[kilodungeon]") {
  const ContentKind kind =
      GENERATE(ContentKind::Monster, ContentKind::Trap, ContentKind::Special, ContentKind::Feature);
  const bool feature = kind == ContentKind::Feature;
  const int number =
      firstRow([&](const ChartRow& row) { return feature ? row.features.size() == 1 : row.holds == kind; });
  const ChartRow row = rowNumbered(number);
  const int past = GENERATE(0, 1);
  const int end = (feature ? row.features[0] : row.index) - past;
  const auto session = sketchWith(phrase(R"("kilodungeon.{}s-to":{})", nameOf(kind), end)).open();
  const auto rolls = rollRoom(*session, number);
  CHECK(countOf(session->dungeon()[made], kind) == 1 - past);
  CHECK(countOf(session->dungeon()[made], ContentKind::Treasure) == (row.treasure ? 1 : 0));
  CHECK(rolls[1].ruling.text().contains("past the end") == (past == 1));
}

TEST_CASE("a room is as big as its contents need", "[kilodungeon]") {
  const auto areaOf = [](int level, int row, const Picks& picks = {}) {
    // The grid rounds a room's sides either way, by chance.
    constexpr int layouts = 8;
    int area = 0;
    for (std::uint64_t layout = 0; layout < layouts; ++layout) {
      Sketch sketch = sketchWith("", level);
      sketch.dungeon.header.chance = {layout};
      const auto session = sketch.open();
      rollRoom(*session, row, picks);
      area += floorArea(session->dungeon()[made]);
    }
    return area / layouts;
  };
  const int empty =
      areaOf(1, firstRow([](const ChartRow& row) { return !row.holds && !row.treasure && row.features.size() == 1; }));
  const int goblins = rowOfMonsters("plural", "goblins");
  const int few = areaOf(1, goblins, {{"stock.number", {2}}});
  const int many = areaOf(1, goblins, {{"stock.number", {8}}});
  CHECK(empty <= 400);
  CHECK(few > empty);
  CHECK(many > few);
  CHECK(areaOf(10, rowOfMonsters("size", "huge", 10)) > 2500);
}

TEST_CASE("a room that does not fit is rolled again", "[kilodungeon]") {
  Sketch sketch = sketchWith("", 10);
  sketch.space(SpaceKind::Passage, boxInFeet(-200, -30, 200, -20));
  sketch.space(SpaceKind::Passage, boxInFeet(-10, -20, 0, 0));
  sketch.space(SpaceKind::Passage, boxInFeet(30, -20, 40, 0));
  const auto session = sketch.open();
  const int empty = firstRow([](const ChartRow& row) { return !row.holds; });
  const auto rolls = rollRoom(*session, 0, {{"kilodungeon.chart", {rowOfMonsters("size", "huge", 10), empty}}});
  CHECK(rolls[1].setAside);
  CHECK(timesRolled(rolls, "kilodungeon.chart") == 2);
  CHECK(countOf(session->dungeon()[session->dungeon()[way].to], ContentKind::Monster) == 0);
}

TEST_CASE("an exit leads to a corridor on the percentage or under", "[kilodungeon]") {
  const auto [percent, roll, corridor] =
      GENERATE(table<int, int, bool>({{30, 30, true}, {30, 31, false}, {0, 1, false}, {100, 100, true}}));
  const auto session = sketchWith(phrase(R"("kilodungeon.corridors":{})", percent)).open();
  CHECK(explore(*session, way, {{"kilodungeon.beyond", {roll}}})[0].result() == (corridor ? "A corridor" : "A room"));
  CHECK(session->dungeon()[made].isRoom() != corridor);
}

TEST_CASE("a corridor wanders, and has d4 exits", "[kilodungeon]") {
  const int exits = GENERATE(1, 2, 3, 4);
  const auto session = sketchWith().open();
  const Dungeon& dungeon = session->dungeon();
  explore(*session, way, {{"kilodungeon.beyond", {1}}, {"kilodungeon.corridor-exits", {exits}}});
  CHECK(std::ssize(unexploredExits(dungeon)) == exits);
  CHECK(dungeon.roomCount() == 1);
  CHECK(std::ranges::any_of(dungeon.spaces(), [&](SpaceId id) { return dungeon[id].heading != Heading::North; }));
}

TEST_CASE("a corridor snaps to mapped space that it comes near", "[kilodungeon]") {
  Sketch sketch = sketchWith();
  const SpaceId ahead = sketch.space(SpaceKind::Room, boxInFeet(-100, -80, 100, -50));
  const auto session = sketch.open();
  explore(*session, way, {{"kilodungeon.beyond", {1}}, {"kilodungeon.corridor-exits", {1}}});
  CHECK(session->dungeon().exitsOf(ahead).size() == 1);
  CHECK(faults(session->dungeon()) == "");
}

TEST_CASE("a room has a way to another floor on the percentage or under", "[kilodungeon]") {
  const int roll = GENERATE(10, 11);
  const auto session = sketchWith().open();
  const Dungeon& dungeon = session->dungeon();
  rollRoom(*session, 1, {{"kilodungeon.floor", {roll}}, {"kilodungeon.way", {1}}});
  CHECK(std::ranges::count_if(dungeon.exitsOf(made), [&](ExitId id) { return dungeon[id].drop == 1; }) ==
        (roll == 10 ? 1 : 0));
}

TEST_CASE("a search rolls for a secret door, once for each space", "[kilodungeon]") {
  const auto [percent, roll, found] =
      GENERATE(table<int, int, int>({{15, 15, 1}, {15, 16, 0}, {0, 1, 0}, {100, 100, 1}}));
  const auto session = sketchWith(phrase(R"("kilodungeon.secret-doors":{})", percent)).open();
  session->run(searchOf(drawn, {{"kilodungeon.secret-door", {roll}}}));
  CHECK(secretDoors(session->dungeon()) == found);
  CHECK(faults(session->dungeon()) == "");

  const auto copy = Session::open(session->save());
  CHECK(refusalOf([&] { copy->run(searchOf(drawn)); }) == "space 1 has been searched already");
  copy->run(R"({"command":"undo"})");
  CHECK(!copy->dungeon().orBlank(chartedOf(drawn)).searched);
  CHECK(secretDoors(copy->dungeon()) == 0);
}

TEST_CASE("searches take a list rolled ahead in order, and roll another when it runs out", "[kilodungeon]") {
  std::vector<int> ahead(20, 100);
  ahead[1] = ahead[19] = 1;
  auto session = create(
      scripted(R"("procedure":"kilodungeon","seed":"list","rooms":21,"settings":{"kilodungeon.secret-list":"on"})",
               {{"kilodungeon.secret-door", ahead}}));
  CHECK(timesRolled(session->dungeon().log, "kilodungeon.secret-door") == 20);
  session = Session::open(session->save());
  const Dungeon& dungeon = session->dungeon();
  const std::vector<SpaceId> spaces = dungeon.spaces();
  for (int search = 0; search <= 20; ++search) {
    const std::size_t first = session->run(searchOf(spaces[search], {{"kilodungeon.secret-door", {100}}}));
    CHECK(timesRolled(rollsBetween(dungeon.log, first, dungeon.log.size()), "kilodungeon.secret-door") ==
          (search == 20 ? 20 : 0));
    CHECK(dungeon.log[search == 20 ? dungeon.log.size() - 1 : first].ruling.text().ends_with("a secret door.") ==
          (search == 1 || search == 19));
    if (search <= 1) CHECK(secretDoors(dungeon) == search);
  }
}

TEST_CASE("one result spreads over a complex of linked rooms", "[kilodungeon]") {
  const int goblins = rowOfMonsters("plural", "goblins");
  const int exits = rowNumbered(goblins).exits;
  const auto session = sketchWith().open();
  SECTION("by the dice") {
    const auto rolls = rollRoom(*session, goblins, {{"kilodungeon.complex", {15}}, {"kilodungeon.complex-size", {2}}});
    CHECK(timesRolled(rolls, "kilodungeon.chart") == 1);
    checkComplex(session->dungeon(), 4, exits);
  }
  SECTION("on request, even after the chart has changed") {
    rollRoom(*session, goblins, {{"kilodungeon.complex", {16}}});
    CHECK(session->dungeon().roomCount() == 2);
    session->run(R"({"command":"chart"})");
    const auto copy = Session::open(session->save());
    copy->run(R"({"command":"spread","space":2,"rooms":2})");
    checkComplex(Session::open(copy->save())->dungeon(), 3, exits);
  }
  SECTION("with every exit gone") {
    rollRoom(*session, goblins);
    session->run(R"({"command":"close"})");
    session->run(R"({"command":"spread","space":2,"rooms":2})");
    checkComplex(session->dungeon(), 3, 0);
  }
  SECTION("no further than the rooms asked for") {
    session->run(scripted(R"("command":"grow","rooms":2)", {{"kilodungeon.beyond", {100}},
                                                            {"kilodungeon.chart", {goblins}},
                                                            {"kilodungeon.floor", {100, 100}},
                                                            {"kilodungeon.complex", {1}}}));
    checkComplex(session->dungeon(), 2, exits);
  }
  SECTION("but not from a room that the chart put nothing in") {
    CHECK(refusalOf([&] { session->run(R"({"command":"spread","space":1})"); }).contains("holds no monster"));
  }
}

TEST_CASE("the chart stocks a map that exists, and leaves the map as it is", "[kilodungeon]") {
  Sketch sketch = sketchWith();
  const SpaceId named = sketch.space(SpaceKind::Room, boxInFeet(30, 0, 60, 30));
  const SpaceId furnished = sketch.space(SpaceKind::Room, boxInFeet(60, 0, 90, 30));
  const SpaceId passage = sketch.space(SpaceKind::Passage, boxInFeet(90, 0, 100, 30));
  sketch.dungeon.edit(named).name = "Pantry";
  sketch.dungeon.edit(named).ownName = true;
  sketch.dungeon.edit(furnished).contents = {written(ContentKind::Terrain, "A pool."),
                                             written(ContentKind::Special, "An idol.")};
  const auto session = sketch.open();
  const Dungeon& dungeon = session->dungeon();
  const Snapshot before(dungeon);
  const int goblins = rowOfMonsters("plural", "goblins");
  const Picks picks{{"kilodungeon.chart", {goblins, goblins, goblins}}};

  session->run(scripted(R"("command":"stock")", picks));
  CHECK(seenWording(monstersIn(dungeon[drawn])).contains("goblins"));
  CHECK(seenWording(monstersIn(dungeon[named])).contains("goblins"));
  CHECK(dungeon[named].name == "Pantry");
  CHECK(dungeon[furnished].contents.size() == 2);
  CHECK(refusalOf([&] { session->run(R"({"command":"stock"})"); }).contains("no room is bare"));

  session->run(scripted(R"("command":"reroll","floor":1)", picks));
  CHECK(seenWording(monstersIn(dungeon[furnished])).contains("goblins"));
  CHECK(countOf(dungeon[furnished], ContentKind::Terrain) == 1);
  CHECK(countOf(dungeon[furnished], ContentKind::Special) == 0);
  CHECK(dungeon[passage].contents.empty());
  CHECK(Snapshot(dungeon).of<ExitId>() == before.of<ExitId>());
  for (const auto& [id, space] : before.of<SpaceId>()) CHECK(dungeon[id].outline == space.outline);

  CHECK(refusalOf([&] { session->run(R"({"command":"stock","floor":2})"); }) == "there is nothing on floor 2");
}

TEST_CASE("a dungeon stays sound through searches, spreading and stocking", "[kilodungeon]") {
  for (int seed = 0; seed < 12; ++seed) {
    CAPTURE(seed);
    const auto session =
        create(phrase(R"({{"procedure":"{}","seed":"{}","rooms":12,"settings":{{{}}}}})",
                      std::array{"kilodungeon", "osric", "d6"}[seed % 3], seed, R"("kilodungeon.secret-doors":100)"));
    const Dungeon& dungeon = session->dungeon();
    session->run(phrase(R"({{"command":"reroll","floor":1,"method":"{}"}})", seed < 9 ? "kilodungeon" : "d6"));
    for (const SpaceId id : dungeon.spaces()) {
      session->run(searchOf(id));
      if (dungeon.orBlank(chartedOf(id)).index == 0) continue;
      const std::string refusal =
          refusalOf([&] { session->run(phrase(R"({{"command":"spread","space":{}}})", numberOf(id))); });
      CHECK((refusal.empty() ? dungeon.orBlank(chartedOf(id)).complex != SpaceId::None
                             : refusal.starts_with("no room fits")));
    }
    CHECK(secretDoors(dungeon) > 0);
    CHECK(faults(dungeon) == "");
    CHECK(differences(Snapshot(dungeon), Session::open(session->save())->dungeon()) == "");
  }
}

}  // namespace tenfoot::test::kilo
