#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "layout/arrangements.h"
#include "support/invariants.h"
#include "support/plane.h"
#include "support/play.h"
#include "support/text.h"

namespace tenfoot::test::d6 {
namespace {

// The way on from a room that is drawn already, and the first thing rolled beyond it.
constexpr ExitId way{2};
constexpr SpaceId made{2};
constexpr Span northward{atFeet(10, 0), atFeet(20, 0)};
constexpr Exit archway{.kind = ExitKind::Arch, .span = northward};
constexpr Exit door{.kind = ExitKind::Door, .span = northward};

Sketch sketchWith(Exit exit, std::string_view settings = "", int level = 1) {
  Sketch sketch(phrase(R"({{"procedure":"d6","seed":"d6","level":{},"settings":{{{}}}}})", level, settings));
  exit.from = sketch.space(SpaceKind::Chamber, boxInFeet(0, 0, 30, 30));
  sketch.exit(exit);
  return sketch;
}

std::unique_ptr<Session> roomWith(const Exit& exit, std::string_view settings = "", int level = 1) {
  return sketchWith(exit, settings, level).open();
}

// Those that face one way, besides the way in.
std::vector<Exit> exitsFacing(const Dungeon& dungeon, SpaceId id, Heading heading) {
  std::vector<Exit> found;
  for (const ExitId exit : dungeon.exitsOf(id)) {
    if (exit != way && dungeon[exit].inWall() && dungeon[exit].span.heading() == heading)
      found.push_back(dungeon[exit]);
  }
  return found;
}

std::vector<Exit> exitsBetweenFloors(const Dungeon& dungeon, SpaceId id) {
  std::vector<Exit> found;
  for (const ExitId exit : dungeon.exitsOf(id)) {
    if (!dungeon[exit].inWall()) found.push_back(dungeon[exit]);
  }
  return found;
}

// Of a northward segment, in order of name.
std::string sideExits(const Dungeon& dungeon) {
  std::vector<std::string> kinds;
  for (const Heading side : {Heading::East, Heading::West}) {
    for (const Exit& exit : exitsFacing(dungeon, made, side)) kinds.emplace_back(nameOf(exit.kind));
  }
  std::ranges::sort(kinds);
  return joined(kinds, " ");
}

// How a northward segment of 60 ft ends.
std::string tunnelEnd(const Dungeon& dungeon) {
  std::vector<std::string> ways;
  for (const ExitId id : unexploredExits(dungeon)) {
    const Exit& exit = dungeon[id];
    if (exit.position().y <= -feet(60)) ways.push_back(phrase("{} {}", nameOf(exit.kind), nameOf(exit.span.heading())));
  }
  std::ranges::sort(ways);
  return joined(ways, ", ");
}

std::map<std::string, int> tallyOfEveryRoll(const std::string& table, std::string (*outcome)(const Dungeon&)) {
  const auto session = roomWith(archway);
  std::map<std::string, int> tally;
  for (int roll = 0; roll < 216; ++roll) {
    explore(*session, way, {{table, {roll / 36 + 1, roll / 6 % 6 + 1, roll % 6 + 1}}});
    ++tally[outcome(session->dungeon())];
    session->run(R"({"command":"undo"})");
  }
  return tally;
}

int rollsOn(const Rolls& rolls, std::string_view table) {
  return static_cast<int>(
      std::ranges::count_if(rolls, [&](const Roll& roll) { return roll.table != nullptr && roll.table->id == table; }));
}

bool hasRuling(const Rolls& rolls, std::string_view words) {
  return std::ranges::any_of(rolls, [&](const Roll& roll) { return roll.ruling.text().contains(words); });
}

auto marksOf(const Dungeon& dungeon, SpaceId id, std::string_view symbol) {
  return std::ranges::count(piecesIn(dungeon, id), symbol, [](const Piece& piece) { return piece.mark.symbol; });
}

bool holds(const Space& space, ContentKind kind) { return std::ranges::contains(space.contents, kind, &Content::kind); }

// A 30 ft memorial, with nothing in it, whose exit dice show these faces.
Picks memorialWithExits(const std::vector<int>& faces) {
  return {{"d6.chamber", {7}}, {"d6.monument", {1}}, {"stock.contents", {6}}, {"d6.exits", faces}};
}

}  // namespace

TEST_CASE("a d6 segment is 10 ft wide and 60 ft long, unless a setting says otherwise", "[d6]") {
  const auto [settings, length] = GENERATE(table<std::string, int>({{"", 60},
                                                                    {R"("d6.segment":120)", 120},
                                                                    {R"("d6.segment":35)", 30},
                                                                    {R"("d6.preset":"twisty")", 30},
                                                                    {R"("d6.preset":"twisty","d6.segment":40)", 40}}));
  const auto session = roomWith(archway, settings);
  explore(*session, way);
  CHECK(extent(session->dungeon()[made].outline) == extent(boxInFeet(10, -length, 20, 0)));
}

TEST_CASE("each face of a side exit names a side and a third", "[d6]") {
  const int length = GENERATE(30, 40, 60, 120);
  const int face = GENERATE(1, 2, 3, 4, 5, 6);
  const auto session = roomWith(archway, phrase(R"("d6.side-dice":1,"d6.segment":{})", length));
  explore(*session, way, {{"d6.side", {face}}});
  const auto exits = exitsFacing(session->dungeon(), made, face <= 3 ? Heading::East : Heading::West);
  REQUIRE(exits.size() == 1);
  CHECK(-exits[0].position().y * 3 / feet(length) == (face - 1) % 3);
  CHECK(sideExits(session->dungeon()) == "arch");
}

TEST_CASE("all 216 side exit rolls give the published odds", "[d6]") {
  const std::map<std::string, int> odds{{"arch arch arch", 120}, {"arch door", 90}, {"heavy-door", 6}};
  CHECK(tallyOfEveryRoll("d6.side", sideExits) == odds);
}

TEST_CASE("all 216 tunnel rolls give the published odds", "[d6]") {
  const std::map<std::string, int> odds{{"door north", 6},
                                        {"open east", 6},
                                        {"open west", 6},
                                        {"open north", 6},
                                        {"open east, open west", 48},
                                        {"open east, open north", 48},
                                        {"open north, open west", 48},
                                        {"open east, open north, open west", 48}};
  CHECK(tallyOfEveryRoll("d6.tunnel", tunnelEnd) == odds);
}

TEST_CASE("each face of the tunnel roll names a direction", "[d6]") {
  const auto [face, end] = GENERATE(table<int, std::string>(
      {{1, "open east"}, {2, "open east"}, {3, "open north"}, {4, "open west"}, {5, "open west"}, {6, "open north"}}));
  const auto session = roomWith(archway, R"("d6.tunnel-dice":1)");
  explore(*session, way, {{"d6.tunnel", {face}}});
  CHECK(tunnelEnd(session->dungeon()) == end);
}

TEST_CASE("settings and presets say what exits and portals are", "[d6]") {
  const auto [settings, faces, kinds] = GENERATE(table<std::string, std::vector<int>, std::string>({
      {R"("d6.preset":"temple")", {1, 1, 4}, "curtain door"},
      {R"("d6.preset":"prison")", {2, 2, 2}, "portcullis"},
      {R"("d6.preset":"prison")", {2, 2, 3}, "arch heavy-door"},
      {R"("d6.preset":"dense")", {1, 3, 4, 6}, "arch arch arch arch"},
      {R"("d6.preset":"dense")", {5, 5, 5, 5}, "heavy-door"},
      {R"("d6.swap":"on")", {1, 2, 3}, "door door door"},
      {R"("d6.swap":"on")", {6, 6, 6}, "heavy-door"},
      {R"("d6.swap":"on","d6.side-dice":2)", {4, 4}, "arch"},
      {R"("d6.portal":"curtain","d6.exit":"portcullis")", {1, 2, 2}, "curtain portcullis"},
  }));
  const auto session = roomWith(archway, settings);
  CHECK(rollsOn(explore(*session, way, {{"d6.side", faces}}), "d6.side") == std::ssize(faces));
  CHECK(sideExits(session->dungeon()) == kinds);
}

TEST_CASE("an exit leads to a tunnel and a portal to a chamber, whatever they look like", "[d6]") {
  const auto session = roomWith(archway, R"("d6.exit":"door","d6.portal":"arch")");
  const Dungeon& dungeon = session->dungeon();
  explore(*session, way, {{"d6.side", {1, 6, 6}}, {"d6.tunnel", {3, 3, 6}}});
  for (const ExitId id : std::vector(dungeon.exitsOf(made))) {
    const ExitKind kind = dungeon[id].kind;
    if (!dungeon[id].unexplored() || kind == ExitKind::Open) continue;
    explore(*session, id, {{"d6.chamber", {7}}});
    CHECK(dungeon[dungeon[id].to].isRoom() == (kind == ExitKind::Arch));
  }
  CHECK(dungeon.roomCount() == 2);
}

TEST_CASE("a segment that meets mapped space joins it, and loses the exits past its end", "[d6]") {
  Sketch sketch = sketchWith(archway);
  const SpaceId ahead = sketch.space(SpaceKind::Passage, boxInFeet(-20, -30, 50, -20));
  const auto session = sketch.open();
  const auto rolls = explore(*session, way, {{"d6.side", {1, 3, 6}}});
  const SpaceId segment = session->dungeon()[way].to;
  CHECK(session->dungeon().joined(segment, ahead));
  CHECK(exitsFacing(session->dungeon(), segment, Heading::East).size() == 1);
  CHECK(exitsFacing(session->dungeon(), segment, Heading::West).empty());
  CHECK(hasRuling(rolls, "left out"));
  CHECK(rollsOn(rolls, "d6.tunnel") == 0);
}

TEST_CASE("a branch that has no room is left out by a ruling", "[d6]") {
  Sketch sketch = sketchWith(archway);
  sketch.space(SpaceKind::Room, boxInFeet(20, -80, 40, -50));
  const auto session = sketch.open();
  CHECK(hasRuling(explore(*session, way, {{"d6.side", {4, 4, 5}}, {"d6.tunnel", {1, 3, 4}}}), "only 2 ways"));
  CHECK(tunnelEnd(session->dungeon()) == "open north, open west");
}

TEST_CASE("the chamber roll reads its total, its doubles and the depth bonus", "[d6]") {
  const auto [level, first, second, kind] = GENERATE(table<int, int, int, std::string>({
      {1, 1, 1, "no-floor"},
      {1, 1, 2, "cells"},
      {1, 1, 3, "food"},
      {1, 2, 2, "farm"},
      {1, 2, 3, "quarters"},
      {1, 2, 4, "storage"},
      {1, 3, 3, "special-storage"},
      {1, 3, 4, "monument"},
      {1, 3, 5, "killing-room"},
      {1, 4, 4, "flooded-pit"},
      {1, 4, 5, "guard-post"},
      {1, 4, 6, "workshop"},
      {1, 5, 5, "side"},
      {1, 5, 6, "ruin"},
      {1, 6, 6, "side"},
      {2, 1, 2, "food"},
      {3, 1, 2, "food"},
      {4, 1, 2, "quarters"},
      {2, 1, 1, "cells"},
      {4, 1, 1, "farm"},
      {2, 5, 6, "shrine"},
      {2, 6, 6, "tomb"},
      {12, 6, 6, "gate"},
      {100, 1, 2, "guard-post"},
  }));
  CAPTURE(level, first, second);
  const auto session = roomWith(door, "", level);
  const auto rolls = explore(*session, way, {}, {first, second});
  CHECK(rolls[0].table->id == "d6.chamber");
  CHECK(rolls[1].table->id == "d6." + kind);
  // A tunnel's first roll is for its side exits.
  CHECK(session->dungeon()[made].isRoom() == (kind != "side"));
  CHECK(hasRuling(rolls, "bonus stops") == (level > 13));
}

TEST_CASE("settings change the chamber roll's dice, bonus and table", "[d6]") {
  const auto [settings, kind, roll] = GENERATE(table<std::string, ExitKind, std::string>({
      {"", ExitKind::Door, "d6.chamber 2d6+2"},
      {R"("d6.depth-step":0)", ExitKind::Door, "d6.chamber 2d6"},
      {R"("d6.depth-step":1,"d6.chamber-dice":1)", ExitKind::Door, "d6.chamber 1d6+5"},
      {R"("d6.chamber-dice":3)", ExitKind::HeavyDoor, "d6.chamber 3d6+2"},
      {R"("d6.special-chambers":"on")", ExitKind::Door, "d6.chamber 2d6+2"},
      {R"("d6.special-chambers":"on")", ExitKind::HeavyDoor, "d6.special-chamber 2d6+2"},
  }));
  const auto session = roomWith({.kind = kind, .span = northward}, settings, 5);
  const Roll& first = explore(*session, way)[0];
  CHECK(first.table->id + ' ' + first.dice.text() == roll);
}

TEST_CASE("a chamber is what its result says", "[d6]") {
  const auto session = roomWith(door);
  const Dungeon& dungeon = session->dungeon();
  SECTION("a flooded pit has water, and its monsters swim") {
    explore(*session, way, {{"d6.flooded-pit", {1}}, {"stock.contents", {1}}}, {4, 4});
    CHECK(dungeon[made].name == "Flooded pit");
    CHECK(marksOf(dungeon, made, "water") == 1);
    CHECK(seenWording(*std::ranges::find(dungeon[made].contents, ContentKind::Monster, &Content::kind))
              .contains("in the water"));
  }
  SECTION("no floor is a drop to the floor below, with no stairs or trap standing on it") {
    explore(*session, way, {{"stock.contents", {3}}, {"d6.exits", {5, 6, 6, 1}}}, {1, 1});
    CHECK(marksOf(dungeon, made, "chasm") == 1);
    CHECK(!holds(dungeon[made], ContentKind::Trap));
    const auto ways = exitsBetweenFloors(dungeon, made);
    REQUIRE(ways.size() == 1);
    CHECK(ways[0].kind == ExitKind::Shaft);
    CHECK(ways[0].drop == 1);
  }
  SECTION("a cell block has cells") {
    explore(*session, way, {{"d6.cells", {1}}, {"stock.contents", {6}}, {"d6.exits", {3, 3, 3, 3}}}, {1, 2});
    CHECK(dungeon[made].name == "Cell block");
    CHECK(marksOf(dungeon, made, "barred-cell") >= 8);
  }
}

TEST_CASE("all 36 stocking rolls give Moldvay's odds", "[d6]") {
  const auto session = roomWith(door);
  std::map<std::string, int> tally;
  for (int roll = 0; roll < 36; ++roll) {
    const std::vector second{roll % 6 + 1};
    explore(*session, way,
            {{"d6.chamber", {7}},
             {"stock.contents", {roll / 6 + 1}},
             {"stock.treasure.monster", second},
             {"stock.treasure.trap", second},
             {"stock.treasure.empty", second}});
    std::vector<std::string> kinds;
    for (const Content& content : session->dungeon()[made].contents) {
      if (content.kind() > ContentKind::Feature) kinds.emplace_back(nameOf(content.kind()));
    }
    ++tally[joined(kinds, " ")];
    session->run(R"({"command":"undo"})");
  }
  const std::map<std::string, int> odds{
      {"monster treasure", 6}, {"monster", 6}, {"trap treasure", 2}, {"trap", 4}, {"special", 6},
      {"treasure", 2},         {"", 10}};
  CHECK(tally == odds);
}

TEST_CASE("treasure grows with the level, and is twice as much when guarded", "[d6]") {
  const auto [contents, lots] = GENERATE(table<int, int>({{3, 2}, {6, 1}}));
  const auto session = roomWith(door, R"("d6.depth-step":0)", 3);
  explore(*session, way,
          {{"d6.chamber", {7}},
           {"stock.contents", {contents}},
           {"stock.treasure.trap", {1}},
           {"stock.treasure.empty", {1}},
           {"dungeon.traps", {1}},
           {"stock.lot", {5, 5}},
           {"stock.amount", {10, 10}}});
  const auto& found = session->dungeon()[made].contents;
  CHECK(std::ranges::find(found, ContentKind::Treasure, &Content::kind)->value() == lots * 10 * 10 * 3);
}

TEST_CASE("room exits 1 to 4 are the walls, clockwise from the top, but for the wall of entry", "[d6]") {
  const auto session = roomWith(door);
  const Dungeon& dungeon = session->dungeon();
  SECTION("each face") {
    const auto [face, wall] =
        GENERATE(table<int, Heading>({{1, Heading::North}, {2, Heading::East}, {4, Heading::West}}));
    CHECK(hasRuling(explore(*session, way, memorialWithExits({3, face, 3, 3})), "wall of entry"));
    CHECK(dungeon.exitsOf(made).size() == 2);
    CHECK(exitsFacing(dungeon, made, wall).at(0).kind == ExitKind::Arch);
  }
  SECTION("doubles") {
    explore(*session, way, memorialWithExits({2, 4, 2, 1}));
    CHECK(dungeon.exitsOf(made).size() == 4);
    CHECK(exitsFacing(dungeon, made, Heading::East).at(0).kind == ExitKind::Door);
  }
  SECTION("triples and more") {
    explore(*session, way, memorialWithExits({1, 1, 1, GENERATE(1, 3)}));
    CHECK(dungeon.exitsOf(made).size() == 2);
    CHECK(exitsFacing(dungeon, made, Heading::North).at(0).kind == ExitKind::HeavyDoor);
  }
}

TEST_CASE("room exit 6 is down: to a tunnel alone, and to a chamber on a match", "[d6]") {
  const auto [faces, kind] = GENERATE(table<std::vector<int>, ExitKind>(
      {{{6, 3, 3, 3}, ExitKind::Stairs}, {{6, 6, 3, 3}, ExitKind::TrapDoor}, {{6, 6, 6, 3}, ExitKind::Spiral}}));
  const auto session = roomWith(door);
  const Dungeon& dungeon = session->dungeon();
  explore(*session, way, memorialWithExits(faces));
  const ExitId down = dungeon.exitsOf(made).at(1);
  CHECK(dungeon[down].kind == kind);
  const auto rolls = explore(*session, down, {{"d6.chamber", {7}}, {"d6.exits", {5, 5, 5, 5}}});
  const Space& below = dungeon[dungeon[down].to];
  CHECK(below.floor == 2);
  CHECK(below.isRoom() == (kind != ExitKind::Stairs));
  CHECK(rollsOn(rolls, "d6.side") == (below.isRoom() ? 0 : 3));
  // The bonus is that of the level arrived on.
  if (below.isRoom()) CHECK(rolls[0].dice.modifier == 1);
  CHECK(faults(dungeon) == "");
}

TEST_CASE("room exit 5 is up, and on floor 1 a chimney to the outside", "[d6]") {
  const int floor = GENERATE(1, 2);
  Sketch sketch(R"({"procedure":"d6","seed":"up"})");
  sketch.exit({.kind = ExitKind::Door,
               .from = sketch.space(SpaceKind::Room, boxInFeet(0, 0, 30, 30), Heading::North, floor),
               .span = northward});
  const auto session = sketch.open();
  explore(*session, way, memorialWithExits({5, 3, 3, 3}));
  const Exit up = exitsBetweenFloors(session->dungeon(), made).at(0);
  CHECK(up.drop == -1);
  CHECK(up.kind == (floor == 1 ? ExitKind::Chimney : ExitKind::Stairs));
  CHECK(up.to == (floor == 1 ? SpaceId::Outside : SpaceId::None));
}

TEST_CASE("with fewer stairs, only a match gives a way up or down", "[d6]") {
  const auto session = roomWith(door, R"("d6.fewer-stairs":"on","d6.exit-dice":3)");
  CHECK(rollsOn(explore(*session, way, memorialWithExits({5, 6, 6})), "d6.exits") == 3);
  const auto ways = exitsBetweenFloors(session->dungeon(), made);
  REQUIRE(ways.size() == 1);
  CHECK(ways[0].drop == 1);
}

TEST_CASE("a d6 dungeon begins with one room, an entrance and a way to a tunnel", "[d6]") {
  const int hall = GENERATE(1, 2, 3, 4);
  const auto session =
      create(scripted(R"("procedure":"d6","seed":"a")", {{"d6.entrance", {hall}}, {"d6.exits", {3, 3, 3, 3}}}));
  const Dungeon& dungeon = session->dungeon();
  CHECK(dungeon.spaces().size() == 1);
  CHECK(faults(dungeon) == "");
  REQUIRE(unexploredExits(dungeon).size() == 1);
  CHECK(dungeon[unexploredExits(dungeon)[0]].beyond == Beyond::Passage);
}

TEST_CASE("a whole d6 dungeon opens every portal before the next tunnel", "[d6]") {
  Sketch sketch = sketchWith(archway);
  const SpaceId hall = sketch.space(SpaceKind::Passage, boxInFeet(30, 10, 530, 20), Heading::East);
  const ExitId farDoor =
      sketch.exit({.kind = ExitKind::Door, .from = hall, .span = {atFeet(520, 10), atFeet(530, 10)}});
  const auto session = sketch.open();
  session->run(scripted(R"("command":"grow","rooms":1)", {{"d6.chamber", {7}}}));
  CHECK(!session->dungeon()[farDoor].unexplored());
  CHECK(session->dungeon()[way].unexplored());
}

}  // namespace tenfoot::test::d6
