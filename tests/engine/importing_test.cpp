#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "dungeon/key.h"
#include "dungeon/wording.h"
#include "support/invariants.h"
#include "support/play.h"
#include "support/text.h"

namespace tenfoot::test {
namespace {

std::string withReplaced(std::string text, std::string_view old, std::string_view fresh) {
  return text.replace(text.find(old), old.size(), fresh);
}

std::vector<std::string> waysOutOf(const Dungeon& dungeon, std::uint32_t room) {
  std::vector<std::string> ways;
  for (const ExitId exit : dungeon.exitsOf(SpaceId{room})) ways.push_back(exitWording(dungeon, exit, SpaceId{room}));
  std::ranges::sort(ways);
  return ways;
}

}  // namespace

TEST_CASE("Watabou's map keeps its rooms, doors, stairs and notes", "[importing]") {
  const auto session = Session::import(readSample("maps/watabou.json"));
  const Dungeon& dungeon = session->dungeon();
  CHECK(faults(dungeon) + roomCountFaults(dungeon, 4) == "");
  CHECK(dungeon.header.name == "The Salt Cellar");
  CHECK(dungeon[SpaceId{1}].outline == boxInFeet(10, -10, 50, 20));
  CHECK(dungeon[SpaceId{2}].shape == "round, 50 × 50 ft");
  CHECK(waysOutOf(dungeon, 1) ==
        std::vector<std::string>{"Door east", "Opening west", "Portcullis north", "Secret door south"});
  CHECK(waysOutOf(dungeon, 2) == std::vector<std::string>{"Door west", "Opening east"});
  CHECK(secretWording(dungeon[SpaceId{3}].contents.at(0)) == "A ledger, wrapped in oilcloth.");
  CHECK(keyEntry(dungeon, SpaceId{4}).seen == "Water lies on the floor.");
  REQUIRE(unexploredExits(dungeon).size() == 1);
  CHECK(dungeon[unexploredExits(dungeon)[0]].at == atFeet(115, 5));
}

TEST_CASE("donjon's map keeps its rooms, doors, monsters and level", "[importing]") {
  const auto session = Session::import(readSample("maps/donjon.json"));
  const Dungeon& dungeon = session->dungeon();
  CHECK(faults(dungeon) + roomCountFaults(dungeon, 2) == "");
  CHECK(dungeon[SpaceId{1}].outline == boxInFeet(20, 20, 50, 50));
  CHECK(dungeon[SpaceId{1}].level == 3);
  CHECK(waysOutOf(dungeon, 1) == std::vector<std::string>{"Archway south", "Locked door east", "Opening north"});
  const auto isEgress = [&](ExitId id) {
    return dungeon[id].to == SpaceId::Outside && dungeon[id].position() == atFeet(35, 10);
  };
  CHECK(std::ranges::count_if(dungeon.exits(), isEgress) == 1);
  CHECK(waysOutOf(dungeon, 2) == std::vector<std::string>{"Door south", "Secret door west"});
  const Totals totals = totalsOf(dungeon, dungeon.spaces());
  CHECK(std::pair(totals.monsters, totals.hitDice) == std::pair(4LL, 8LL));
  CHECK(totals.treasure == 4);
  REQUIRE(dungeon.areas().size() == 1);
  CHECK(dungeon[dungeon.areas()[0]].holders.creature.kin == "beast");
  CHECK(dungeon.header.history == "History: Burners worked here.\nWandering monsters: (1) 2 x Kiln Rat.");
}

TEST_CASE("an imported map is stocked, extended and restocked like any other", "[importing]") {
  const auto session = Session::import(readSample(GENERATE("maps/watabou.json", "maps/donjon.json")));
  const int rooms = session->dungeon().roomCount();
  for (const char* command :
       {R"({"command":"reroll","floor":1})", R"({"command":"grow","rooms":12,"floors":2})",
        R"({"command":"mark","area":2,"as":"cleared"})", R"({"command":"restock","dice":[1,1,2]})"}) {
    session->run(command);
    REQUIRE(faults(session->dungeon()) == "");
  }
  CHECK(roomCountFaults(session->dungeon(), rooms + 12) == "");
  CHECK(differences(Snapshot(session->dungeon()), Session::open(session->save())->dungeon()) == "");
}

TEST_CASE("a map that makes no sense is refused, with its place and cause", "[importing]") {
  const auto refusal = [](const std::string& text) { return refusalOf([&] { Session::import(text); }); };
  const std::string twoRooms = R"({"rects":[{"x":0,"y":0,"w":3,"h":3},{"x":5,"y":0,"w":2,"h":2}]})";
  CHECK(Session::import(twoRooms)->dungeon().actions.back().news ==
        "It had no entrance, so room 1 has stairs up. No way leads from the entrance to 1 room.");
  CHECK(refusal(withReplaced(twoRooms, R"("x":5)", R"("x":2)")) == "two rooms overlap, at column 2 and row 0");
  CHECK(refusal(withReplaced(twoRooms, R"("w":2)", R"("w":-2)")).starts_with("rects[1].w: expected a whole number"));
  CHECK(refusal(R"({"rects":[]})") == "it has no rooms");
  CHECK(refusal(R"({"rooms":[]})").starts_with("it is neither"));
  CHECK(refusal(std::string(limits::importBytes + 1, ' ')).contains("limit of 20 MB"));
}

}  // namespace tenfoot::test
