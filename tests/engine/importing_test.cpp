#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "dungeon/content_wording.h"
#include "dungeon/key.h"
#include "dungeon/wording.h"
#include "formats/exports.h"
#include "geometry/polygon.h"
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
  CHECK(dungeon.header.history == "History: Burners worked here.");
  CHECK(writeMarkdown(dungeon, 0).contains("| 2 kiln rats, wandering. |"));
}

TEST_CASE("donjon's monsters and hoards are read in each of its games", "[importing]") {
  const auto [game, lines, monsters, gold] = GENERATE(table<std::string, std::string, std::string, int>({
      {"dnd_5e",
       R"-("Bog Ape (cr 2, mm 9) and 3 x Goblin (cr 1/4); hard, 600 xp","--","Treasure: 20 sp; 2 pp, 2 x jet (5 gp)")-",
       "1 bog ape of 16; 3 goblins of 2", 32},
      {"adnd", R"("2 x Ogre, 4 x Bog Ape (HD 3, AC 6) and 1 x Gray Ooze","--","Treasure: 400 sp, 10 pp")",
       "2 ogres of 4; 4 bog apes of 3; 1 gray ooze of 3", 70},
      {"dnd_3e",
       R"-("2 x Bog Ape (beast)","--","Bog ape: CR 1; HD 2d8+2; hp 11; AC 14 (+4), touch 12","Treasure: 9 gp;\nhoard total 9 gp")-",
       "2 bog apes of 8", 9},
  }));
  std::string map =
      withReplaced(readSample("maps/donjon.json"), R"("monster": [)", phrase(R"("monster": [{}], "x": [)", lines));
  const auto session = Session::import(withReplaced(map, R"("bleed")", phrase(R"("infest": "{}", "bleed")", game)));
  std::vector<std::string> found;
  for (const Content& content : session->dungeon()[SpaceId{2}].contents) {
    if (const Monster* group = content.as<Monster>()) {
      const Creature& creature = group->creature;
      // Hit dice, or a challenge rating in eighths.
      const int strength = game == "adnd" ? creature.hitDice.dice : creature.challenge.value_or(0);
      found.push_back(phrase("{} of {}", headcount(creature, group->count), strength));
    }
  }
  CHECK(joined(found, "; ") == monsters);
  CHECK(totalsOf(session->dungeon(), session->dungeon().spaces()).treasure == gold);
  CHECK(differences(Snapshot(session->dungeon()), Session::open(session->save())->dungeon()) == "");
}

TEST_CASE("donjon's corridor features stand where they are marked, and its traps are on their doors", "[importing]") {
  std::string map =
      withReplaced(readSample("maps/donjon.json"), R"("details")",
                   R"("corridor_features": {"a": {"detail": "Soot", "marks": [{"row": 6, "col": 3}]}}, "details")");
  map = withReplaced(map, R"("desc": "Locked Iron Door")", R"("desc": "Locked Iron Door", "trap": "Lime: DC 12 save")");
  const auto session = Session::import(map);
  const Dungeon& dungeon = session->dungeon();
  CHECK(keyEntry(dungeon, dungeon.spaceAt(1, atFeet(35, 65))).seen == "Soot.");
  const std::vector<ExitId>& exits = dungeon.exitsOf(SpaceId{1});
  const auto door = std::ranges::find_if(exits, [&](ExitId id) { return dungeon[id].trapped; });
  REQUIRE(door != exits.end());
  CHECK(trapWording(dungeon[doorOf(*door)].trap) == "Lime. DC 12 save.");
  CHECK(dungeon[SpaceId{1}].contents.size() == 1);
}

TEST_CASE("donjon's caverns are traced from their squares, whatever their shapes", "[importing]") {
  Random random{static_cast<std::uint64_t>(GENERATE(1, 2, 3, 4, 5, 6))};
  constexpr int side = 14;
  std::vector<std::string> rows;
  std::array<int, 3> squares{};
  for (int y = 0; y < side; ++y) {
    std::vector<std::string> row;
    for (int x = 0; x < side; ++x) {
      // Two rooms, with pillars and pinches in the tunnels between them.
      const int room = x < 4 && y < 6 - x ? 1 : x > 9 && y > 8 ? 2 : 0;
      const bool isRock = room == 0 && y % 3 != 0 && x % 4 != 0 && random.below(2) == 0;
      ++squares[room];
      row.push_back(std::to_string(isRock ? 0 : room == 0 ? 4 : 2 + 64 * room));
    }
    rows.push_back(phrase("[{}]", joined(row, ",")));
  }
  const auto session = Session::import(phrase(
      R"({{"cells":[{}],"rooms":[null,{{"id":1,"composite":1}},{{"id":2,"composite":1}}]}})", joined(rows, ",")));
  const Dungeon& dungeon = session->dungeon();
  CHECK(faults(dungeon) + roomCountFaults(dungeon, 2) == "");
  for (const std::uint32_t room : {1, 2})
    CHECK(std::abs(squareFeet(dungeon[SpaceId{room}].outline) - 100 * squares[room]) <= 100);
}

TEST_CASE("an import's empty rooms can be stocked, and no reroll wipes its key", "[importing]") {
  const auto session = Session::import(readSample("maps/donjon.json"));
  const Dungeon& dungeon = session->dungeon();
  const std::vector<Content> lair = dungeon[SpaceId{2}].contents;
  session->run(R"({"command":"stock"})");
  CHECK(dungeon.actions.back().label == "Stock 1 room");
  CHECK(dungeon[SpaceId{1}].contents.size() > 1);
  session->run(R"({"command":"reroll","floor":1})");
  CHECK(dungeon[SpaceId{2}].contents == lair);
  session->run(R"({"command":"reroll","space":2})");
  for (const Content& content : lair) CHECK(std::ranges::contains(dungeon[SpaceId{2}].contents, content));
  CHECK(keyEntry(dungeon, SpaceId{1}).seen.contains("White dust"));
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
