#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "geometry/polygon.h"
#include "support/invariants.h"
#include "support/play.h"
#include "support/text.h"

namespace tenfoot::test::dice_drop {
namespace {

std::unique_ptr<Session> drop(std::string_view members, const Picks& picks = {}) {
  auto session = create(scripted(phrase(R"("procedure":"dice-drop","seed":"drop",{})", members), picks));
  CHECK(faults(session->dungeon()) == "");
  return session;
}

Log rollsOn(const Dungeon& dungeon, std::string_view table) {
  Log rolls = dungeon.log;
  std::erase_if(rolls,
                [&](const Roll& roll) { return roll.table == nullptr || roll.table->id != table || roll.setAside; });
  return rolls;
}

std::vector<int> always(int total) { return std::vector(100, total); }

std::vector<Content> contentsOf(const Dungeon& dungeon, ContentKind kind) {
  std::vector<Content> found;
  for (const SpaceId id : dungeon.spaces()) {
    std::ranges::copy_if(dungeon[id].contents, std::back_inserter(found),
                         [&](const Content& content) { return content.kind() == kind; });
  }
  return found;
}

std::ptrdiff_t countExits(const Dungeon& dungeon, const std::function<bool(const Exit&)>& suits) {
  return std::ranges::count_if(dungeon.exits(),
                               [&](ExitId id) { return dungeon[id].to != SpaceId::Outside && suits(dungeon[id]); });
}

int worthOf(const Dungeon& dungeon) {
  int worth = 0;
  for (const Content& treasure : contentsOf(dungeon, ContentKind::Treasure)) worth += treasure.value();
  return worth;
}

TEST_CASE("a drop is small, medium or large", "[dice-drop]") {
  const auto [size, rooms] = GENERATE(table<std::string, int>(
      {{"small", 4}, {"small", 15}, {"medium", 16}, {"medium", 24}, {"large", 25}, {"large", 40}}));
  Sketch sketch(phrase(R"({{"procedure":"dice-drop","seed":"size","settings":{{"dice-drop.size":"{}"}}}})", size));
  const SpaceId first = sketch.space(SpaceKind::Room, boxInFeet(0, 0, 30, 30));
  const ExitId door = sketch.exit({.kind = ExitKind::Door, .from = first, .span = {atFeet(10, 0), atFeet(20, 0)}});
  const auto session = sketch.open();
  const Tag table = tagOf("dice-drop." + size);
  explore(*session, door, {{"dice-drop." + size, {rooms - commonTheme()[table].dice.modifier}}});
  CHECK(session->dungeon().roomCount() == 1 + rooms);
  CHECK(std::ssize(session->fallenDice()) == rooms);
  CHECK(faults(session->dungeon()) == "");
}

TEST_CASE("rooms stand where real dice fell, and their faces choose Table A or B", "[dice-drop]") {
  const auto session = drop(R"("drops":[{"x":0.5,"y":0.9,"face":1},{"x":0.1,"y":0.5,"face":3},)"
                            R"({"x":0.9,"y":0.5,"face":4},{"x":0.5,"y":0.1,"face":6}])");
  const Dungeon& dungeon = session->dungeon();
  const std::vector<FallenDie>& dice = session->fallenDice();
  REQUIRE(dice.size() == 4);
  for (const FallenDie& die : dice) CHECK(dungeon.spaceAt(1, die.at) == die.room);
  CHECK(dice[1].at.x < dice[0].at.x);
  CHECK(dice[2].at.x > dice[0].at.x);
  CHECK(dice[3].at.y < dice[1].at.y);
  for (const Roll& roll : rollsOn(dungeon, "dice-drop.die")) CHECK(roll.source == RollSource::Entered);
  const auto roomsBy = [&](std::string_view table) {
    std::vector<SpaceId> rooms;
    for (const Roll& roll : rollsOn(dungeon, table)) rooms.push_back(roll.space);
    return rooms;
  };
  CHECK(roomsBy("dice-drop.a") == std::vector{dice[0].room, dice[1].room});
  CHECK(roomsBy("dice-drop.b") == std::vector{dice[2].room, dice[3].room});
  CHECK(dungeon[dice[0].room].number == 1);
}

TEST_CASE("dice that fell in a heap are nudged apart", "[dice-drop]") {
  const auto session =
      drop(R"("drops":[{"x":0.5,"y":0.5,"face":6},{"x":0.5,"y":0.5,"face":6},{"x":0.5,"y":0.5,"face":6}])");
  CHECK(session->dungeon().roomCount() == 3);
  CHECK(rollsOn(session->dungeon(), "dice-drop.die")[1].ruling.text().contains("nudged"));
}

TEST_CASE("every row of Tables A and B makes a room of its size", "[dice-drop]") {
  const std::string table = GENERATE("dice-drop.a", "dice-drop.b");
  for (const Row& row : commonTheme()[tagOf(table)].rows) {
    CAPTURE(row.text);
    const auto session = drop(R"("rooms":1)", {{"dice-drop.die", {table.ends_with('a') ? 3 : 4}}, {table, {row.from}}});
    const double wanted = row.values.size() == 1 ? row.values[0] : row.values[0] * row.values[1];
    const auto area = static_cast<double>(squareFeet(session->dungeon()[SpaceId{1}].outline));
    CHECK(area <= wanted * (row.means == "rectangle"_tag ? 1 : 1.35));
    CHECK(area >= wanted * (row.means == "rectangle"_tag ? 1 : 0.5));
  }
}

TEST_CASE("2d6 gives a room its exits, and room 1 has the way in besides", "[dice-drop]") {
  const auto [total, exits] =
      GENERATE(table<int, int>({{2, 1}, {4, 1}, {5, 2}, {7, 2}, {8, 3}, {10, 3}, {11, 4}, {12, 4}}));
  const auto session =
      drop(R"("rooms":1)",
           {{"dice-drop.die", {1}}, {"dice-drop.a", {9}}, {"dice-drop.exits", {total}}, {"dice-drop.stock", {1}}});
  CHECK(std::ssize(session->dungeon().exitsOf(SpaceId{1})) == exits + 1);
}

TEST_CASE("destinations are rolled for room 1, the last, room 2, and so on", "[dice-drop]") {
  const auto session = drop(R"("rooms":5)", {{"dice-drop.exits", always(2)}, {"dice-drop.destination", always(20)}});
  std::vector<std::uint32_t> order;
  for (const Roll& roll : rollsOn(session->dungeon(), "dice-drop.destination")) order.push_back(numberOf(roll.space));
  CHECK(order == std::vector<std::uint32_t>{1, 5, 2, 4, 3});
  CHECK_FALSE(rollsOn(session->dungeon(), "dice-drop.dead-end").empty());
}

TEST_CASE("every destination leaves a sound dungeon, with secret doors and stairs only where rolled", "[dice-drop]") {
  const std::string table = GENERATE("dice-drop.destination", "dice-drop.destination-floors");
  const bool several = table.ends_with("floors");
  for (const Row& row : commonTheme()[tagOf(table)].rows) {
    CAPTURE(table, row.text);
    Sketch sketch(phrase(
        R"({{"procedure":"dice-drop","seed":"to","settings":{{"dice-drop.size":"small","dice-drop.floors":{}}}}})",
        several));
    const SpaceId first = sketch.space(SpaceKind::Room, boxInFeet(0, 0, 30, 30));
    const ExitId door = sketch.exit({.kind = ExitKind::Door, .from = first, .span = {atFeet(10, 0), atFeet(20, 0)}});
    const auto session = sketch.open();
    explore(*session, door,
            {{"dice-drop.small", {3}}, {table, always(row.from)}, {"dice-drop.stock-floors", always(1)}});
    const Dungeon& dungeon = session->dungeon();
    CHECK(faults(dungeon) == "");
    CHECK(rollsOn(dungeon, several ? "dice-drop.stock-floors" : "dice-drop.stock").size() == 6);
    CHECK((countExits(dungeon, [](const Exit& exit) { return exit.secret; }) > 0) == (row.means == "secret"_tag));
    CHECK((countExits(dungeon, [](const Exit& exit) { return !exit.inWall(); }) > 0) == (row.means == "stairs"_tag));
  }
}

TEST_CASE("exits are doors unless their type is rolled", "[dice-drop]") {
  const auto isGate = [](const Exit& exit) { return exit.kind == ExitKind::Portcullis; };
  const Picks gates{{"dice-drop.exit-type", always(11)}};
  CHECK(countExits(drop(R"("rooms":6)", gates)->dungeon(), isGate) >= 5);
  const auto plain = drop(R"("rooms":6,"settings":{"dice-drop.exit-types":"off"})");
  CHECK(countExits(plain->dungeon(),
                   [](const Exit& exit) { return exit.kind != ExitKind::Door && exit.kind != ExitKind::Open; }) == 0);
}

TEST_CASE("each row of the stocking table puts in what it says", "[dice-drop]") {
  for (const Row& row : commonTheme()["dice-drop.stock"_tag].rows) {
    CAPTURE(row.text);
    const auto session = drop(R"("rooms":1)", {{"dice-drop.stock", {row.from}}});
    const auto holds = [&](ContentKind kind) { return !contentsOf(session->dungeon(), kind).empty(); };
    CHECK(holds(ContentKind::Monster) == row.text.contains("Monster"));
    CHECK(holds(ContentKind::Trap) == row.text.contains("Trap"));
    CHECK(holds(ContentKind::Special) == row.text.contains("special"));
    CHECK(holds(ContentKind::Treasure) == row.text.contains("treasure"));
  }
}

TEST_CASE("with several floors, a room may hold a way to another", "[dice-drop]") {
  for (const Row& row : commonTheme()["dice-drop.link"_tag].rows) {
    const auto session = drop(R"("level":1)", {{"dice-drop.stock-floors", {7}}, {"dice-drop.link", {row.from}}});
    const Dungeon& dungeon = session->dungeon();
    CAPTURE(row.text);
    CHECK(std::ranges::count_if(dungeon.exits(), [&](ExitId id) {
            return id != ExitId{1} && nameOf(dungeon[id].kind) == row.field("kind") &&
                   dungeon[id].drop == row.values[0];
          }) == 1);
  }
}

TEST_CASE("one hoard, by size and level, is shared out with nothing lost", "[dice-drop]") {
  const auto [rooms, level, scale] =
      GENERATE(table<int, int, int>({{4, 1, 150}, {16, 1, 200}, {25, 3, 600}, {9, 12, 6000}}));
  const int stocking = GENERATE(1, 11, 20);
  const auto session =
      drop(phrase(R"("rooms":{},"settings":{{"adventure":"off","dice-drop.coin":"gold","dice-drop.level":{}}})", rooms,
                  level),
           {{"dice-drop.stock", always(stocking)}});
  const Log hoards = rollsOn(session->dungeon(), "dice-drop.hoard");
  REQUIRE(hoards.size() == 1);
  CHECK(hoards[0].dice.multiplier == scale);
  CHECK(worthOf(session->dungeon()) == hoards[0].total());
  CHECK(std::ssize(contentsOf(session->dungeon(), ContentKind::Treasure)) == (stocking == 1 ? 1 : rooms));
}

TEST_CASE("fewer than four rooms have treasure of their own, and silver is 50 to the gold piece", "[dice-drop]") {
  const auto session = drop(R"("rooms":3,"settings":{"dice-drop.coin":"silver"})", {{"dice-drop.stock", always(20)}});
  CHECK(rollsOn(session->dungeon(), "dice-drop.hoard").empty());
  int silver = 0;
  for (const Roll& roll : rollsOn(session->dungeon(), "dice-drop.individual")) silver += roll.total();
  CHECK(silver >= 150);
  CHECK(worthOf(session->dungeon()) * 50 == silver);
}

TEST_CASE("rooms are renumbered so that each can be reached through those before it", "[dice-drop]") {
  const auto session = drop(R"("rooms":24)");
  const Dungeon& dungeon = session->dungeon();
  for (int number = 2; number <= 24; ++number) {
    std::vector reached{SpaceId{1}};
    for (std::size_t next = 0; next < reached.size(); ++next) {
      for (const ExitId id : dungeon.exitsOf(reached[next])) {
        const SpaceId other = dungeon[id].otherSide(reached[next]);
        if (dungeon[id].joinsTwoSpaces() && dungeon[other].number <= number && !std::ranges::contains(reached, other))
          reached.push_back(other);
      }
    }
    CHECK(std::ranges::count_if(reached, [&](SpaceId id) { return dungeon[id].isRoom(); }) == number);
  }
}

}  // namespace
}  // namespace tenfoot::test::dice_drop
