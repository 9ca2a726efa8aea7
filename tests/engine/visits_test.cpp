#include "play/visits.h"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "dungeon/key.h"
#include "formats/exports.h"
#include "formats/link_content.h"
#include "play/threads.h"
#include "support/lair.h"

namespace tenfoot::test {
namespace {

using command::Take;

void slay(const Lair& lair, ContentId group) {
  lair.run(command::BeginEncounter{{.id = group}});
  lair.run(command::EndEncounter{Ending::Slain});
}

// Three characters slay everything and take it all.
void playThrough(const Lair& lair) {
  lair.run(command::SetRoster{{{"Ada", 8, 1000}, {"Bram", 5}, {"Cuth", 3}}});
  lair.walkTo(lair.guardroom);
  slay(lair, lair.goblins);
  for (int items = 0; items < 3; ++items) lair.run(Take{{.id = lair.hoard}, 0});
  lair.walkTo(lair.tomb);
  slay(lair, lair.ghouls);
  lair.run(command::EndVisit{});
}

}  // namespace

TEST_CASE("a visit's XP is as it is worked by hand in each system") {
  const auto [rules, total, each] = GENERATE(table<const char*, int, int>({
      // Goblins 4 x 5, ghouls 2 x (20 + 5), and 350 gp. Magic gives none.
      {"bx", 20 + 50 + 350, 140},
      // Goblins 4 x 10 + 18 hp, ghouls 2 x (30 + 10) + 20 hp, 350 gp, and a tenth of the ring.
      {"osric", 58 + 100 + 350 + 100, 202},
      // One fabulous find, whole to each, and nothing for kills.
      {"shadowdark", 3, 3},
      // Goblins 4 x 50 and ghouls 2 x 200. Gold gives none.
      {"5e", 200 + 400, 200},
  }));
  CAPTURE(rules);
  const Lair lair(rules);
  playThrough(lair);
  CHECK(experienceOf(visitAsItStands(lair.dungeon(), 1)) == total);
  CHECK(lair.dungeon()[RosterId::Only].characters ==
        std::vector<Character>{{"Ada", 8, 1000 + each}, {"Bram", 5, each}, {"Cuth", 3, each}});
}

TEST_CASE("a find's XP is paid once, though the rules change while it is being carried off") {
  const Lair lair("shadowdark");
  lair.walkTo(lair.guardroom);
  lair.run(Take{{.id = lair.hoard}, 1});
  for (const char* rules : {"bx", "shadowdark"}) lair.run(command::Set{{{"rules", rules}}});
  lair.run(Take{{.id = lair.hoard}, 0});
  CHECK(experienceOf(visitAsItStands(lair.dungeon(), 1)) == 3);
}

TEST_CASE("a visit's report, and its form for players") {
  const Lair lair("bx", "", [](Exit& door) { door.secret = true; });
  playThrough(lair);
  const std::string shared =
      "\n\n## Visit 1\n\n2 turns, 4 rooms, 420 XP.\n\n### Experience\n\n- 70 for foes and 350 for treasure.\n"
      "- 140 XP each, for Ada, Bram and Cuth.\n\n### Foes\n\n- 4 goblins, slain (20 XP)\n- 2 ghouls, slain (50 XP)\n\n"
      "### Loot, worth 1,350 gp\n\n- 300 gp\n- A garnet (50 gp)\n";
  const std::string title = "# " + lair.dungeon().header.name;
  CHECK(exportDungeon(lair.dungeon(), "report", "{}") ==
        title + shared +
            "- A ring (1,000 gp; CURSED)\n\n### Rooms\n\n- Floor 1: Hall (1), Guardroom (2), Cell (3), Tomb (4).\n\n"
            "### Threads left open\n\n- Secret doors missed: room 1.\n");
  CHECK(exportDungeon(lair.dungeon(), "report", R"({"player":true})") ==
        title + shared + "- A ring (1,000 gp)\n\n### Rooms\n\n- Floor 1: Hall, Guardroom, Cell, Tomb.\n");
  CHECK_FALSE(exportDungeon(lair.dungeon(), "json", R"({"player":true})").contains("CURSED"));
  CHECK_FALSE(writeLinkContent(lair.dungeon(), "explore").contains("Cuth"));
}

TEST_CASE("a report counts each place once, however many ways lead on from it") {
  Sketch sketch;
  std::vector<SpaceId> rooms;
  for (int left = 0; left < 7 * 40; left += 40) {
    rooms.push_back(sketch.space(SpaceKind::Room, boxInFeet(left, 0, left + 30, 30)));
    for (const int x : {left, left + 20})
      sketch.exit({.kind = ExitKind::Door, .from = rooms.back(), .span = {atFeet(x, 0), atFeet(x + 10, 0)}});
  }
  CHECK(threadsLeftOpen(sketch.dungeon, rooms).front().text.ends_with("room 6 and 1 more."));
}

TEST_CASE("what is added to a visit after its end is paid once, and the next visit starts afresh") {
  const Lair lair;
  lair.run(command::SetRoster{{{"Ada"}, {"Bram"}}});
  lair.walkTo(lair.guardroom);
  slay(lair, lair.goblins);
  lair.run(command::EndVisit{});
  CHECK(refusalOf([&] { lair.run(command::EndVisit{}); }) == "visit 1 has already ended");
  lair.run(command::MarkAs{.space = lair.guardroom, .as = Marking::Looted});
  lair.run(command::Award{500});
  lair.run(command::Award{100});
  lair.run(command::Restock{});
  CHECK(lair.dungeon()[RosterId::Only].characters[0].xp == (20 + 350 + 100) / 2);
  CHECK(lair.dungeon().header.visit == 2);
  lair.walkTo(lair.hall);
  CHECK(lair.dungeon().header.visit == 2);
  CHECK(visitAsItStands(lair.dungeon(), 1).turns == 1);
  CHECK(visitAsItStands(lair.dungeon(), 2).turns == 0);
}

TEST_CASE("loot is taken item by item, or left") {
  const Lair lair;
  lair.run(Take{{.id = lair.hoard}, 1});
  lair.run(Take{{.id = lair.hoard}, 1});
  const KeyEntry entry = keyEntry(lair.dungeon(), lair.guardroom);
  CHECK(entry.hidden[1].text == "In a sack: 300 gp.");
  REQUIRE(entry.struck.size() == 1);
  CHECK(entry.struck[0].text == "A garnet (50 gp); a ring (1,000 gp; CURSED)");
  CHECK_FALSE(lair.dungeon()[lair.guardroom].looted);
  CHECK(visitAsItStands(lair.dungeon(), 1).threads[1].text == "Treasure left behind: room 2.");
  CHECK(refusalOf([&] { lair.run(Take{{.id = lair.hoard}, 1}); }) == "item: it has 1 item, counted from 0");
  CHECK(refusalOf([&] { lair.run(Take{{.id = lair.goblins}}); }).starts_with("only treasure"));
  lair.run(Take{{.id = lair.hoard}});
  CHECK(lair.dungeon()[lair.guardroom].looted);
}

TEST_CASE("marking strikes the referee's own things through only when it is asked to, and keeps their words") {
  const Lair lair;
  lair.session->run(
      phrase(R"({{"command":"add","space":{},"kind":"monster","seen":"Old *Meg*.","hidden":"She bites."}})",
             numberOf(lair.cell)));
  lair.run(command::MarkAs{.space = lair.cell, .as = Marking::Cleared});
  CHECK(lair.dungeon()[lair.cell].contents.size() == 1);
  lair.run(command::MarkAs{.space = lair.cell, .as = Marking::Cleared, .own = true});
  CHECK(lair.dungeon()[lair.cell].contents.empty());
  CHECK(writeMarkdown(lair.dungeon(), 0).contains(R"(- ~~Old \*Meg\*. She bites.~~ (cleared, visit 1))"));
  CHECK(exportDungeon(lair.dungeon(), "html", "{}").contains("<s>Old *Meg*. She bites.</s>"));
}

TEST_CASE("a lone player takes only what has been found") {
  const Lair lair("bx", R"("play.solo":"on")");
  lair.run(command::Move{.exit = lair.east});
  CHECK(refusalOf([&] { lair.run(Take{{.id = lair.hoard}}); }) == "the party has not found that");
  CHECK_FALSE(writeReport(lair.dungeon(), 0, true).contains("Treasure"));
  lair.run(command::Search{}, {1});
  CHECK(writeReport(lair.dungeon(), 0, true).contains("Treasure left behind: Guardroom."));
  lair.run(Take{{.id = lair.hoard}});
  CHECK(visitAsItStands(lair.dungeon(), 1).loot.size() == 3);
}

TEST_CASE("a roster has at most thirty characters, each with a name of its own") {
  const Lair lair;
  const auto refusal = [&](std::vector<Character> characters) {
    return refusalOf([&] { lair.run(command::SetRoster{characters}); });
  };
  CHECK(refusal(std::vector<Character>(31)) == "a roster holds at most 30 characters");
  CHECK(refusal({{" "}}) == "characters: a character needs a name");
  CHECK(refusal({{"Ada"}, {"Ada "}}) == R"(characters: two characters are called "Ada")");
}

}  // namespace tenfoot::test
