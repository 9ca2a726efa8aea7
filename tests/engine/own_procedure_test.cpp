#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "dungeon/key.h"
#include "formats/exports.h"
#include "formats/link_content.h"
#include "procedures/written/explanation.h"
#include "procedures/written/trials.h"
#include "support/invariants.h"
#include "support/play.h"
#include "support/text.h"

namespace tenfoot::test {
namespace {

std::string asProcedure(std::string_view text) {
  return "\"procedure\":" + JsonWriter().beginObject().field("text", text).endObject().take();
}

std::unique_ptr<Session> rolledBy(std::string_view text, std::string_view more = "", int seed = 1) {
  return create(phrase(R"({{"seed":"{}",{},"settings":{{"adventure":"off"}}{}}})", seed, asProcedure(text), more));
}

written::ExplainedRow readingOf(std::string_view result) {
  return written::explain(written::readRecipe(phrase("d2 Ahead\n1 {}\n2 Room\n\nd2 Lair\n1 Rats\n2 Bats", result)))[0]
      .rows[0];
}

// What lies behind the first door, where the first row comes up.
struct FirstResult {
  explicit FirstResult(std::string_view result, std::string_view rules = "")
      : session(rolledBy(
            phrase("{}\nStart: 30 x 30 ft, one door\n\nd2 Ahead\n1 {}\n2 Room, 1 exit, empty", rules, result))) {
    explore(*session, unexploredExits(dungeon())[0], {{"written.ahead", {1}}});
    CHECK(faults(dungeon()) == "");
  }
  const Dungeon& dungeon() const { return session->dungeon(); }
  const Space& space() const { return dungeon()[SpaceId{2}]; }
  Box bounds() const { return boundsOf(space().outline); }
  std::size_t waysOn() const { return unexploredExits(dungeon()).size(); }

  std::unique_ptr<Session> session;
};

std::size_t rollsOn(const Dungeon& dungeon, std::string_view table) {
  return std::ranges::count_if(dungeon.log,
                               [&](const Roll& roll) { return roll.table != nullptr && roll.table->id == table; });
}

std::string randomProcedure(Random& random) {
  const auto places = split(
      "room|small room|huge round hall|cave|3 rooms|corridor|long tunnel|crossroads|left turn|fork|dead end|"
      "stairs down|shaft up|way out|false door|repeat last|roll again|goal|L-shaped chamber|The Mill",
      '|');
  const auto extras = split(
      "1d4 exits|no exits|12 doors|a secret door|one-way door|doors on both sides|1d10 by 1d10 squares|"
      "5 ft wide|400 ft long|15' radius|doubled|flooded|pillared|2d4 orcs|a boss|trap|3d6 gp|stocked|"
      "roll on Odds|d6: 1-3 stairs up, 4-6 crossroads|2 in 6 treasure|goal (from room 4)|next 3 are caves|it hums",
      '|');
  const auto rules = split(
      "Start: tunnel|Start: tiny room, no exits|Every door: d6: 1 locked, 2 secret, 3 trap|Every room: 1d3 exits|"
      "Every 3rd roll: monster|Goal at room 6: a boss|Goal at level 2: treasure|Where walls touch: secret door|"
      "Exits include the way in|Small: 1d3 x 1d3 squares",
      '|');
  std::string text = phrase("{}\n{}\n\nd6{} Ahead\n", anyOf(random, rules), anyOf(random, rules),
                            random.below(4) == 0 ? " + depth" : "");
  for (int row = 1; row <= 6; ++row) {
    text += phrase("{} {}", row, anyOf(random, places));
    for (int left = random.below(4); left > 0; --left) text += phrase(", {}", anyOf(random, extras));
    text += '\n';
  }
  const std::string_view odd = anyOf(random, extras);
  return text + phrase("\nd2 Odds\n1 {}\n2 empty\n", odd);
}

}  // namespace

TEST_CASE("an author is told what each row does, and what is only words", "[own procedure]") {
  const auto [result, understood, kept] = GENERATE(table<std::string, std::string, std::string>({
      {"Passage 2d4 x 10' long ending in a portcullis", "corridor · 2d4 × 10 ft long · portcullis", ""},
      {"Octagonal chamber, 3 by 4 squares", "octagon · room · 30 by 40 ft", ""},
      {"The Bone Mill: 20 ft radius, no exits", "40 ft across · no exits", "The Bone Mill"},
      {"Wide room (2)", "wide · room · 2 exits", ""},
      {"Hallway, two doors on each side", "corridor · 4 side doors", ""},
      {"4-way intersection", "crossroads", ""},
      {"Spiral stairs up two levels", "spiral stairs up 2 floors", ""},
      {"Room; d6: 1-2 trap, 3 gems", "room · 1d6 (1-2 trap; 3 gem; 4-6 nothing)", ""},
      {"Room, 2 in 6 chance of treasure", "room · 1d6 (1-2 treasure; 3-6 nothing)", ""},
      {"Dead end or crossroads", "1d2 (1 dead end; 2 crossroads)", ""},
      {"Room, roll on Lair", "room · roll on Lair", ""},
      {"Room, 3×L2, it smells of tar", "room · 3 monsters of level 2", "it smells of tar"},
      {"Room, three gnolls with a horn worth 40 gp", "room · monsters: three gnolls · treasure: a horn (40 gp)", ""},
      {"Room; goal (from room 5), otherwise empty", "room · from room 5 (the goal), otherwise (empty)", ""},
  }));
  CAPTURE(result);
  CHECK(readingOf(result).understood == understood);
  CHECK(readingOf(result).kept == kept);
}

TEST_CASE("a procedure's odds are exact", "[own procedure]") {
  const auto waysIn = [](std::string_view text) {
    const written::ExplainedPart part = written::explain(written::readRecipe(text))[0];
    std::vector<int> ways{part.outcomes};
    for (const auto& row : part.rows) ways.push_back(row.ways);
    return ways;
  };
  CHECK(waysIn("2d6 Ahead\n2-6 Room\n7 Corridor\n8-12 Cave") == std::vector{36, 15, 6, 15});
  CHECK(waysIn("d66 Ahead\n11-26 Room\n31-66 Cave") == std::vector{36, 12, 24});
  CHECK(waysIn("Draw a card\nHearts: cave\nFace cards: trap\nAce of spades: goal") == std::vector{52, 13, 12, 1});
}

TEST_CASE("a room is dug as it is written", "[own procedure]") {
  const FirstResult mill("The Mill: 50 x 40 ft, 3 exits, 4 orcs with 30 gp, a wheel turns slowly");
  CHECK(mill.space().name == "The Mill");
  CHECK(squareFeet(mill.space().outline) == 2000);
  CHECK(mill.waysOn() == 3);
  const Totals totals = totalsOf(mill.dungeon(), std::array{SpaceId{2}});
  CHECK(std::pair(totals.monsters, totals.treasure) == std::pair(4LL, 30LL));
  CHECK(keyEntry(mill.dungeon(), SpaceId{2}).seen.contains("A wheel turns slowly."));

  CHECK(squareFeet(FirstResult("Small room").space().outline) == 400);
  CHECK(squareFeet(FirstResult("Small room", "Small: 10 x 30 ft").space().outline) == 300);
  CHECK(FirstResult("Room", "By: me\rEvery\u00a0room:\u00a02\u00a0doors").waysOn() == 2);
  CHECK(FirstResult("Room, 3 exits", "Exits include the way in").waysOn() == 2);
  CHECK(FirstResult("Room", "Every room: 40 x 40 ft, 4 doors").waysOn() == 4);
  CHECK(FirstResult("Cavern").space().kind == SpaceKind::Cave);
  CHECK(FirstResult("Three rooms").dungeon().roomCount() == 4);
  CHECK(FirstResult("Round room, 40 ft across").space().shape.starts_with("circular"));
}

TEST_CASE("corridors, junctions, stairs and doors are dug as they are written", "[own procedure]") {
  const FirstResult corridor("Corridor, 60 ft long, ending in a locked door");
  CHECK(std::max(corridor.bounds().width(), corridor.bounds().height()) == feet(60));
  REQUIRE(corridor.waysOn() == 1);
  CHECK(corridor.dungeon()[unexploredExits(corridor.dungeon())[0]].state == ExitState::Locked);
  CHECK(FirstResult("Crossroads").waysOn() == 3);
  CHECK(FirstResult("T-junction").waysOn() == 2);
  CHECK(FirstResult("Dead end").waysOn() == 0);
  const FirstResult stairs("Stairs down");
  REQUIRE(stairs.waysOn() == 1);
  CHECK(stairs.dungeon()[unexploredExits(stairs.dungeon())[0]].drop == 1);
  const FirstResult doors("Room, 40 x 40 ft, 2 doors", "Every door: stuck");
  for (const ExitId id : unexploredExits(doors.dungeon())) CHECK(doors.dungeon()[id].state == ExitState::Stuck);
}

TEST_CASE("the table that is rolled may depend on the space being left", "[own procedure]") {
  const auto session = rolledBy(
      "Start: room, one door\n\n|d2|from a room|from a corridor|\n|-|-|-|\n|1|corridor|cave (1)|\n|2|corridor|cave "
      "(1)|");
  for (int step = 0; step < 2; ++step) explore(*session, unexploredExits(session->dungeon())[0]);
  CHECK(session->dungeon()[SpaceId{2}].kind == SpaceKind::Passage);
  CHECK(session->dungeon()[SpaceId{3}].kind == SpaceKind::Cave);
}

TEST_CASE("each column may have a die of its own", "[own procedure]") {
  const auto session = rolledBy("Roll for each column\n\n|d2|space|exits|\n|-|-|-|\n|1|huge cave|0|\n|2|large room|3|");
  const std::size_t before = unexploredExits(session->dungeon()).size();
  explore(*session, unexploredExits(session->dungeon())[0], {{"written.space", {2}}, {"written.exits", {1}}});
  CHECK(session->dungeon()[SpaceId{2}].kind == SpaceKind::Room);
  CHECK(unexploredExits(session->dungeon()).size() == before - 1);
}

TEST_CASE("depth is added to the dice, and results are remembered", "[own procedure]") {
  const auto session = rolledBy(
      "Start: room, one door\nEvery 2nd roll: roll on Omen\n\nd4 + depth Ahead\n1 Room, one door\n"
      "2 Room, one door; the next 2 are caves\n3-4 Repeat last\n5+ The Bottom\n\nd2 Omen\n1 It drips\n2 It hums");
  const Dungeon& dungeon = session->dungeon();
  for (const int face : {2, 2}) explore(*session, unexploredExits(dungeon)[0], {}, {face});
  CHECK(dungeon[SpaceId{2}].kind == SpaceKind::Room);
  CHECK(dungeon[SpaceId{3}].kind == SpaceKind::Cave);
  CHECK(rollsOn(dungeon, "written.omen") == 1);
  const auto reopened = Session::open(session->save());
  explore(*reopened, unexploredExits(dungeon)[0], {}, {3});
  CHECK(reopened->dungeon()[SpaceId{4}].name == "The Bottom");
  CHECK(reopened->dungeon()[SpaceId{4}].kind == SpaceKind::Cave);
}

TEST_CASE("a full stop beside a rule's label changes nothing", "[own procedure]") {
  const std::string label = GENERATE("Start", "Start.", ".Start");
  const auto session = rolledBy(phrase("{}: room, 3 doors\nd2 Beyond\n1 Room\n2 Cave", label));
  CHECK(unexploredExits(session->dungeon()).size() == 3);
}

TEST_CASE("a card's rank and suit both count", "[own procedure]") {
  const auto session =
      rolledBy("Draw a card\nStart: room, one door\nClubs: large room\n2-4: rank doors\nKings: 5 doors");
  explore(*session, unexploredExits(session->dungeon())[0], {{"written.card", {3}}});
  CHECK(squareFeet(session->dungeon()[SpaceId{2}].outline) == 2000);
  CHECK(unexploredExits(session->dungeon()).size() == 3);
}

TEST_CASE("a word means nothing within another", "[own procedure]") {
  const auto session = rolledBy("Draw a card\nStart: room, one door\nClubs: room, a rusty crank turns a leather strap");
  explore(*session, unexploredExits(session->dungeon())[0], {{"written.card", {3}}});
  CHECK(keyEntry(session->dungeon(), SpaceId{2}).seen.contains("A rusty crank turns a leather strap."));
}

TEST_CASE("there is always one goal, even where every way ends first", "[own procedure]") {
  const int seed = GENERATE(range(0, 6));
  const std::string text =
      "Goal at room 8: The Throne, a wight\n\nd3 Ahead\n1 Dead end\n2 Room, no exits\n3 Room, 1 exit";
  const auto byDoors = rolledBy(text, "", seed);
  while (!unexploredExits(byDoors->dungeon()).empty()) explore(*byDoors, unexploredExits(byDoors->dungeon())[0]);
  const auto whole = rolledBy(text, R"(,"rooms":5)", seed);
  for (const Dungeon* dungeon : {&byDoors->dungeon(), &whole->dungeon()})
    CHECK(std::ranges::count_if(dungeon->spaces(), [&](SpaceId id) { return (*dungeon)[id].name == "The Throne"; }) ==
          1);
}

TEST_CASE("a procedure that cannot end is refused by name", "[own procedure]") {
  const auto refusalFor = [](std::string_view text) { return refusalOf([&] { written::readRecipe(text); }); };
  CHECK(refusalFor("d2 Hither\n1-2 Roll on Thither\n\nd2 Thither\n1-2 Roll on Hither").contains("\"Hither\" loops"));
  CHECK(refusalFor("d2 Ahead\n1 Room\n2 Roll 1d6+2 times on Ahead").contains("\"Ahead\" loops"));
  CHECK(refusalFor("d2 Ahead\n1 Corridor\n2 Crossroads").contains("\"Ahead\" never gives a room"));
  CHECK(refusalFor("d6 Ahead\n1-2 Room\n5-6 Cave").contains("Ahead"));
  CHECK(refusalFor(std::string(limits::procedureBytes + 1, 'a')).contains("limit of 1 MB"));
  CHECK(refusalFor("d2 Ahead\n1 Room\n2 Roll again") == "");
}

TEST_CASE("trials tell a procedure that dies out from one that runs on", "[own procedure]") {
  const auto wordingAfterTrials = [](std::string_view text) {
    const written::Recipe recipe = written::readRecipe(text);
    written::Trials trials(recipe);
    for (int trial = 0; trial < 4; ++trial) trials.step();
    return trials.wording();
  };
  CHECK(wordingAfterTrials("d2 Ahead\n1-2 Small room, no exits").contains("4 died out, typically at 4 rooms"));
  CHECK(wordingAfterTrials("d2 Ahead\n1-2 Medium room, 4 exits").contains("none died out"));
}

TEST_CASE("a procedure of one's own mixes, is undone, and travels in saves and links", "[own procedure]") {
  const std::string text = written::starterTexts()[1];
  const auto session = create(R"({"seed":"mix","rooms":5})");
  const Snapshot before(session->dungeon());
  session->run(phrase(R"({{"command":"grow","rooms":6,{}}})", asProcedure(text)));
  CHECK(rollsOn(session->dungeon(), "written.graves") > 0);
  const auto reopened = Session::open(session->save());
  reopened->run(phrase(R"({{"command":"grow","rooms":3,"procedure":"{}"}})", keyOfProcedure(text)));
  reopened->run(R"({"command":"reroll","floor":1})");
  CHECK(faults(reopened->dungeon()) + roomCountFaults(reopened->dungeon(), 14) == "");
  session->run(R"({"command":"undo"})");
  CHECK(differences(before, session->dungeon()) == "");

  const auto author = rolledBy(text, R"(,"rooms":6)");
  const auto reader = create(writeLinkContent(author->dungeon(), "generator").insert(1, R"("seed":"1",)"));
  CHECK(exportDungeon(reader->dungeon(), "json", "{}") == exportDungeon(author->dungeon(), "json", "{}"));
  CHECK_FALSE(writeLinkContent(author->dungeon(), "whole-map").contains("Graves"));
}

TEST_CASE("the starters need no note, and make sound adventures and megadungeons", "[own procedure]") {
  for (const std::string& text : written::starterTexts()) {
    CHECK(written::notesOn(written::readRecipe(text)) == std::vector<std::string>());
    for (const char* extent : {R"("rooms":14,"floors":2)", R"("rooms":30,"megadungeon":true)"})
      CHECK(faults(create(phrase(R"({{"seed":"s",{},{}}})", asProcedure(text), extent))->dungeon()) == "");
  }
}

TEST_CASE("random procedures are refused by name, or end and keep the invariants", "[own procedure]") {
  int rolled = 0;
  for (int seed = 0; seed < 60; ++seed) {
    Random random{static_cast<std::uint64_t>(seed)};
    const std::string text = randomProcedure(random);
    CAPTURE(text);
    if (const std::string refusal = refusalOf([&] { written::readRecipe(text); }); !refusal.empty()) {
      CHECK((refusal.contains("loops") || refusal.contains("never gives a room")));
      continue;
    }
    const auto session = rolledBy(text, phrase(R"(,"rooms":8,"floors":{})", 1 + seed % 2), seed);
    CHECK(roomCountFaults(session->dungeon(), 8) == "");
    for (int step = 0; step < 4 && !unexploredExits(session->dungeon()).empty(); ++step)
      explore(*session, anyOf(random, unexploredExits(session->dungeon())));
    CHECK(faults(Session::open(session->save())->dungeon()) == "");
    ++rolled;
  }
  CHECK(rolled > 50);
}

}  // namespace tenfoot::test
