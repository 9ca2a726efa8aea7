#include <catch2/catch_test_macros.hpp>

#include "osric/bench.h"
#include "support/text.h"

namespace tenfoot::test {
namespace {

using enum ContentKind;

Picks treasure(Picks more) {
  more.insert({"osric.8", {20}});
  return more;
}

// A cavern with a chance of a pool or, if it is the largest, of a lake.
Picks cavern(int size, Picks more) {
  more.insert({{"osric.2a", {19}}, {"osric.3", {1}}, {"osric.14", {size}}});
  return more;
}

Scene atLevel(int level, std::string_view settings = "") {
  return Scene(Scene::Door, 1, phrase(R"({{"seed":"bench","level":{},"settings":{{{}}}}})", level, settings));
}

// Rolls that gave a row of this theme table, and not just the name of another table.
int drawnFrom(const Outcome& outcome, std::string_view table) {
  // The room's dressing comes last, and may hold treasure of its own.
  const auto dressing = std::ranges::find_if(
      outcome.rolls, [](const Roll& roll) { return roll.table != nullptr && roll.table->id == "stock.dressing"; });
  return static_cast<int>(std::count_if(outcome.rolls.begin(), dressing, [&](const Roll& roll) {
    return roll.row != nullptr && split(roll.table->id, '.')[1] == table && !roll.row->text.starts_with('[');
  }));
}

const Row& monsterRow(const Outcome& outcome) {
  const auto found = std::ranges::find_if(outcome.rolls, [](const Roll& roll) {
    return roll.row != nullptr && !roll.setAside && !roll.row->field("hd").empty();
  });
  REQUIRE(found != outcome.rolls.end());
  return *found->row;
}

}  // namespace

TEST_CASE_PERSISTENT_FIXTURE(Bench, "OSRIC's tables of contents", "[osric]") {
  SECTION("Table 8") {
    for (int face = 1; face <= 20; ++face) {
      const Outcome room = behindDoor({{"osric.8", {face}}});
      CAPTURE(face);
      CHECK(room.count(Monster) == (face >= 8 && face <= 17 ? 1 : 0));
      CHECK(room.count(Treasure) == ((face >= 12 && face <= 17) || face == 20 ? 1 : 0));
      CHECK(room.rollsOn("osric.9") == room.count(Treasure));
      CHECK(room.dungeon().exitsOf(room.id).size() == (face == 18 ? 3 : 2));
      CHECK(room.rollsOn("osric.13") == (face == 18 ? 1 : 0));
      CHECK(room.count(Trap) + room.count(Special) == (face == 19 ? 1 : 0));
    }
    for (const auto& [face, kind] : everyFace<ContentKind>({{3, Special}, {6, Trap}}))
      CHECK(behindDoor({{"osric.8", {19}}, {"osric.8.trick", {face}}}).count(kind) == 1);
  }

  SECTION("Table 8: a setting stocks the starting area, which stays one room") {
    const Outcome area = start({{"osric.8", {12}}, {"osric.9.protected", {1}}, {"osric.11", {8}}},
                               R"("seed":"bench","settings":{"osric.stock-start":"on"})");
    CHECK(area.count(Monster) == 1);
    CHECK(secretWording(area.content(Treasure)).contains("secret niche"));
    CHECK(area.dungeon().roomCount() == 1);
  }

  SECTION("Table 9") {
    for (const auto& [face, words] : everyFace<std::string>({{2, "In bags"},
                                                             {4, "In sacks"},
                                                             {6, "In coffers"},
                                                             {8, "In chests"},
                                                             {10, "In large chests"},
                                                             {12, "In pottery jars"},
                                                             {14, "In metal urns"},
                                                             {16, "In stone"},
                                                             {18, "In iron trunks"},
                                                             {20, "Loose"}})) {
      CAPTURE(face);
      CHECK(secretWording(behindDoor(treasure({{"osric.9", {face}}})).content(Treasure)).starts_with(words));
    }
    for (const int face : {1, 50, 51, 100}) {
      const Outcome room = behindDoor(treasure({{"osric.9.protected", {face}}}));
      CHECK(room.rollsOn("osric.10") == (face <= 50 ? 1 : 0));
      CHECK(room.rollsOn("osric.11") == (face <= 50 ? 1 : 0));
    }
  }

  SECTION("Table 10") {
    for (const auto& [face, words] : everyFace<std::string>({{2, "blade"},
                                                             {4, "poison on the container"},
                                                             {6, "poison on the treasure"},
                                                             {7, "gas"},
                                                             {8, "runes"},
                                                             {10, "needles in the lock"},
                                                             {11, "needles in the handles"},
                                                             {12, "venomous"},
                                                             {13, "spears from the walls"},
                                                             {14, "darts fire from the front"},
                                                             {15, "darts fire from the top"},
                                                             {16, "darts fire up from the bottom"},
                                                             {17, "stone block"},
                                                             {18, "symbol"},
                                                             {19, "trap door opens just in front"},
                                                             {20, "trap door opens 6 ft in front"}})) {
      const Outcome room = behindDoor(treasure({{"osric.9.protected", {1}}, {"osric.10", {face}}, {"osric.11", {12}}}));
      CAPTURE(face);
      CHECK(secretWording(room.content(Treasure)).contains(words));
      CHECK(!seenWording(room.content(Treasure)).contains(words));
    }
  }

  SECTION("Table 10: a ward that needs a lock or a container is rolled again if there is none") {
    for (const auto& [container, ward] : std::map<int, int>{{1, 9}, {19, 3}}) {
      const Outcome room = behindDoor(
          treasure({{"osric.9", {container}}, {"osric.9.protected", {1}}, {"osric.10", {ward, 8}}, {"osric.11", {5}}}));
      CHECK(room.ruled("rolled again"));
      CHECK(secretWording(room.content(Treasure)).contains("runes"));
    }
  }

  SECTION("Table 11") {
    for (const auto& [face, words] : everyFace<std::string>({{2, "loose stone in the wall"},
                                                             {4, "illusion"},
                                                             {7, "invisible"},
                                                             {11, ""},
                                                             {12, "in plain view"},
                                                             {13, "refuse"},
                                                             {14, "disguised"},
                                                             {15, "underneath"},
                                                             {17, "secret compartment"},
                                                             {20, "loose stone in the floor"}})) {
      const Outcome room = behindDoor(treasure({{"osric.9.protected", {1}}, {"osric.11", {face}}}));
      const Dungeon& dungeon = room.dungeon();
      CAPTURE(face);
      if (words.empty()) {
        const Exit& door = dungeon[dungeon.exitsOf(room.id).back()];
        REQUIRE((door.secret && door.joinsTwoSpaces()));
        CHECK(dungeon[door.to].isRoom());
        CHECK(std::ranges::count(dungeon[door.to].contents, Treasure, &Content::kind) == 1);
        CHECK(room.count(Treasure) == 0);
      } else {
        CHECK(secretWording(room.content(Treasure)).contains(words));
        const bool containerShows = face == 12 || (face >= 15 && face <= 17);
        CHECK(seenWording(room.content(Treasure)).empty() != containerShows);
        CHECK(room.marks("chest") == (containerShows ? 1 : 0));
      }
    }
  }

  SECTION("Table 12: coins, multiplied by the level") {
    struct Coins {
      std::string dice;
      int most;
      std::string atLevel3;
      int goldAtLevel3;
    };
    for (const auto& [face, coins] : everyFace<Coins>({{5, {"6d10*100", 60, "6,000 cp", 30}},
                                                       {10, {"6d10*100", 60, "6,000 sp", 300}},
                                                       {13, {"6d8*100", 48, "4,800 ep", 2400}},
                                                       {15, {"3d4*100", 12, "1,200 gp", 1200}},
                                                       {17, {"6d10*10", 60, "600 pp", 3000}}})) {
      const Outcome room =
          roll(atLevel(3, R"("rules":"osric")"), treasure({{"osric.12", {face}}, {"osric.12.coins", {coins.most}}}));
      CAPTURE(face);
      CHECK(secretWording(room.content(Treasure)) == "In chests: " + coins.atLevel3 + '.');
      CHECK(room.content(Treasure).value() == coins.goldAtLevel3);
      CHECK(std::ranges::any_of(room.rolls, [&](const Roll& made) { return made.dice.text() == coins.dice; }));
    }
  }

  SECTION("Table 12: gems, jewellery and magic") {
    for (int face = 1; face <= 8; ++face) {
      CAPTURE(face);
      Picks picks = treasure({{"osric.12", {18}}, {"osric.12.gems", {face}}});
      if (face <= 5) picks["osric.12.gem-count"] = {face % 3 + 1};
      const Outcome valuables = behindDoor(picks);
      CHECK(drawnFrom(valuables, "gems") == (face <= 5 ? face % 3 + 1 : 0));
      CHECK(drawnFrom(valuables, "jewellery") == (face <= 5 ? 0 : 1));
      CHECK(valuables.content(Treasure).value() > 0);

      const Outcome magic = behindDoor(treasure({{"osric.12", {19}}, {"osric.12.magic", {face}}}));
      CHECK(drawnFrom(magic, "magic-items") == (face <= 5 ? 0 : 1));
      CHECK(secretWording(magic.content(Treasure)).contains("nothing of value") == (face <= 5));
    }
    CHECK(drawnFrom(roll(atLevel(3), treasure({{"osric.12", {18}}, {"osric.12.gems", {6}}})), "jewellery") == 3);
    const Outcome gems =
        roll(atLevel(3), treasure({{"osric.12", {18}}, {"osric.12.gems", {1}}, {"osric.12.gem-count", {9}}}));
    CHECK(drawnFrom(gems, "gems") == 3);
    CHECK(secretWording(gems.content(Treasure)).contains("(3 of them, "));
  }

  SECTION("Table 12: magic items are multiplied by the level only if a setting says so") {
    const Picks picks = treasure({{"osric.12", {20}}});
    CHECK(drawnFrom(roll(atLevel(5), picks), "magic-items") == 1);
    CHECK(drawnFrom(roll(atLevel(5, R"("osric.multiply-magic":"on")"), picks), "magic-items") == 5);
  }

  SECTION("Table 12: guarded treasure is rolled twice at +1, and 21 is read as 20") {
    const Outcome coins = behindDoor({{"osric.8", {12}}, {"osric.12", {5, 13}}, {"osric.12.coins", {2, 3}}});
    CHECK(secretWording(coins.content(Treasure)) == "In chests: 200 sp; 300 gp.");
    const Outcome magic = behindDoor({{"osric.8", {12}}, {"osric.12", {19, 20}}});
    CHECK(drawnFrom(magic, "magic-items") == 2);
    CHECK(magic.ruled("21 is read as 20"));
  }

  SECTION("Table 15") {
    for (int face = 1; face <= 20; ++face) {
      const Outcome cave = behindDoor(cavern(12, {{"osric.15", {face}}}));
      CAPTURE(face);
      CHECK(cave.marks("water") == (face >= 13 ? 1 : 0));
      CHECK(cave.count(Monster) == (face >= 15 && face <= 19 ? 1 : 0));
      CHECK(drawnFrom(cave, "water-monsters") == cave.count(Monster));
      CHECK(cave.count(Treasure) == (face >= 17 && face <= 19 ? 1 : 0));
      CHECK(cave.rollsOn("osric.12") == 2 * cave.count(Treasure));
      CHECK(cave.rollsOn("osric.17") == (face == 20 ? 1 : 0));
    }
  }

  SECTION("Table 16") {
    for (int face = 1; face <= 20; ++face) {
      const Outcome cave = behindDoor(cavern(19, {{"osric.16", {face}}}));
      CAPTURE(face);
      CHECK(cave.marks("water") == (face >= 13 ? 1 : 0));
      CHECK(cave.count(Monster) == (face >= 16 ? 1 : 0));
      CHECK(cave.count(Treasure) == (face >= 18 ? 1 : 0));
      CHECK(cave.count(Special) == (face == 20 ? 1 : 0));
      if (face == 20) CHECK(secretWording(cave.content(Special)).contains("portal"));
    }
  }

  SECTION("Table 17") {
    const auto magicOf = [&](Picks picks) {
      picks["osric.15"] = {20};
      const Outcome cave = behindDoor(cavern(12, picks));
      CHECK(!seenWording(cave.content(Special)).contains("magic"));
      return secretWording(cave.content(Special));
    };
    using Words = std::string;
    for (const auto& [face, words] :
         everyFace<Words>({{8, "Gold coins"}, {15, "01-50 loses a point"}, {17, "one wish"}, {20, "carried off"}}))
      CHECK(magicOf({{"osric.17", {face}}}).contains(words));
    for (const auto& [face, words] : everyFace<Words>({{12, "platinum"}, {20, "lead"}}))
      CHECK(magicOf({{"osric.17", {1}}, {"osric.17.metal", {face}}}).contains("turn to " + words));
    for (const auto& [face, words] : everyFace<Words>({{6, "lawful good"},
                                                       {9, "lawful evil"},
                                                       {12, "chaotic good"},
                                                       {17, "chaotic evil"},
                                                       {20, "true neutral"}}))
      CHECK(magicOf({{"osric.17", {16}}, {"osric.17.alignment", {face}}}).contains(words));
    for (const auto& [face, words] : everyFace<Words>(
             {{7, "surface"}, {12, "elsewhere on this floor"}, {16, "one floor down"}, {20, "many miles"}}))
      CHECK(magicOf({{"osric.17", {18}}, {"osric.17.destination", {face}}}).contains(words));
  }

  SECTION("monster level by dungeon level, and the number met") {
    // From the first dungeon level of each band: the highest face for monsters of level 1, 2 and so on.
    const std::map<int, std::vector<int>> bands{{1, {8, 11, 12}},
                                                {3, {5, 8, 10, 11, 12}},
                                                {4, {4, 7, 9, 10, 11, 12}},
                                                {5, {3, 5, 7, 9, 10, 11, 12}},
                                                {6, {2, 4, 6, 8, 9, 10, 11, 12}},
                                                {7, {1, 3, 5, 7, 8, 9, 10, 11, 12}},
                                                {8, {1, 2, 4, 6, 7, 8, 9, 10, 11, 12}},
                                                {9, {1, 2, 3, 5, 7, 8, 9, 10, 11, 12}},
                                                {10, {1, 2, 3, 4, 6, 8, 9, 10, 11, 12}},
                                                {12, {1, 2, 3, 4, 5, 7, 9, 10, 11, 12}},
                                                {14, {1, 2, 3, 4, 5, 6, 8, 10, 11, 12}},
                                                {16, {1, 2, 3, 4, 5, 6, 7, 9, 11, 12}}};
    for (int level = 1; level <= 17; ++level) {
      const auto& [first, highest] = *std::prev(bands.upper_bound(level));
      for (int face = 1; face <= 12; ++face) {
        const int monsterLevel = 1 + static_cast<int>(std::ranges::lower_bound(highest, face) - highest.begin());
        const Outcome cave =
            roll(atLevel(level), cavern(15, {{"osric.8", {8}}, {phrase("osric.monster-level.{}", first), {face}}}));
        CAPTURE(level, face);
        const Row& monster = monsterRow(cave);
        CHECK(monster.field("level") == std::to_string(monsterLevel));
        const auto number = std::ranges::find_if(
            cave.rolls, [](const Roll& made) { return made.table != nullptr && made.table->id == "stock.number"; });
        const int rolled =
            number != cave.rolls.end() ? number->total() : std::stoi(std::string(monster.field("number")));
        const int deeper = level - monsterLevel;
        if (!cave.ruled("room for only"))
          CHECK(cave.content(Monster).as<tenfoot::Monster>()->count ==
                (deeper >= 0 ? rolled * (1 + deeper) : std::max(1, rolled + deeper)));
      }
    }
  }

  SECTION("every row was reached") { CHECK(rowsNotReached(Tables::Contents) == ""); }
}

}  // namespace tenfoot::test
