#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "dungeon/key.h"
#include "dungeon/scans.h"
#include "dungeon/standing.h"
#include "formats/exports.h"
#include "formats/link_content.h"
#include "importing/typed_key.h"
#include "support/invariants.h"
#include "support/play.h"
#include "support/text.h"

namespace tenfoot::test {
namespace {

// Only the heads of files, which is all that the engine reads. Each is 600 by 400 pixels as it is shown.
constexpr const char* png = "iVBORw0KGgoAAAANSUhEUgAAAlgAAAGQ";
constexpr const char* turnedJpeg = "/9j/4QAeRXhpZgAATU0AKgAAAAgAAQESAAMAAAABAAYAAP/AABEIAlgBkA==";
constexpr const char* webp = "UklGRgAAAABXRUJQVlA4WAoAAAAAAAAAVwIAjwEA";
// 10,000 each way.
constexpr const char* hugePng = "iVBORw0KGgoAAAANSUhEUgAAJxAAACcQ";

std::unique_ptr<Session> pictured() {
  auto session = create(R"({"seed":"own","blank":true})");
  session->run(phrase(R"({{"command":"picture","image":"{}"}})", png));
  return session;
}

std::unique_ptr<Session> pinned(int pins) {
  auto session = pictured();
  for (int pin = 0; pin < pins; ++pin) session->run(phrase(R"({{"command":"pin","at":[{},50]}})", 30 + 40 * pin));
  return session;
}

void pasteKey(Session& session, std::string_view text, const std::vector<std::string>& skip = {}) {
  JsonWriter json;
  json.beginObject().field("command", "key").field("text", text).key("skip").list(skip);
  session.run(json.endObject().take());
}

// "1 Hall [3 orcs]; 2 …"
std::string outlineOfKey(std::string_view text) {
  std::vector<std::string> entries;
  for (const TypedEntry& entry : readTypedKey(shippedTheme(defaultTheme), text).entries) {
    entries.push_back(joined({rangeText(entry.first, entry.last), entry.name}, " "));
    for (const KeyFind& find : entry.finds) entries.back() += phrase(" [{}]", find.words);
  }
  return joined(entries, "; ");
}

}  // namespace

TEST_CASE("a picture's size is read from its head, and anything else is refused", "[own dungeon]") {
  for (const std::string file : {png, turnedJpeg, webp}) {
    const Scan scan = readScan("data:image/any;base64," + file);
    CHECK(std::tuple(scan.width, scan.height, scan.data) == std::tuple(600, 400, file));
  }
  CHECK(refusalOf([] { readScan(hugePng); }).contains("50,000,000 pixels"));
  CHECK(refusalOf([] { readScan("R0lGODlhAQABAAAAACw="); }).contains("not a PNG"));
  CHECK(refusalOf([] { readScan(png + std::string(R"("/><script>)")); }).contains("Base64"));
  CHECK(refusalOf([] { readScan(png + std::string(34 * limits::megabyte, 'A')); }).contains("25 MB"));
}

TEST_CASE("a blank dungeon has nothing in it until something is drawn or rolled", "[own dungeon]") {
  const auto session = create(R"({"seed":"own","blank":true})");
  const Snapshot blank(session->dungeon());
  CHECK(exportDungeon(session->dungeon(), "json", "{}").contains(R"("spaces":[],"exits":[])"));
  for (const char* format : {"markdown", "html", "svg", "report"})
    CHECK_NOTHROW(exportDungeon(session->dungeon(), format, "{}"));
  for (const char* first :
       {R"({"command":"draw-room","box":[[-20,-20],[30,30]]})", R"({"command":"grow","rooms":1})"}) {
    session->run(first);
    CHECK(faults(Session::open(session->save())->dungeon()) + roomCountFaults(session->dungeon(), 1) == "");
    CHECK(session->dungeon()[SpaceId{1}].isRoom());
    session->run(R"({"command":"undo"})");
    CHECK(differences(blank, session->dungeon()) == "");
  }
}

TEST_CASE("two taps set a picture's scale, and its pins go with it", "[own dungeon]") {
  const auto session = pinned(2);
  const Dungeon& dungeon = session->dungeon();
  CHECK(underlayOf(dungeon, 1)->box == Box{0, 0, feet(300), feet(200)});
  session->run(R"({"command":"scale","from":[12,12],"to":[62,12],"feet":100})");
  CHECK(underlayOf(dungeon, 1)->box == Box{feet(-14), feet(-14), feet(586), feet(386)});
  CHECK(boundsOf(dungeon[SpaceId{2}].outline).centre() == atFeet(126, 86));
  CHECK_NOTHROW(Session::open(session->save()));
  CHECK(refusalOf([&] { session->run(R"({"command":"scale","from":[0,0],"to":[500,0],"feet":10})"); }) != "");
}

TEST_CASE("pins take the free numbers, make way for each other, and can all be erased", "[own dungeon]") {
  const auto session = pinned(2);
  const Dungeon& dungeon = session->dungeon();
  CHECK(refusalOf([&] { session->run(R"({"command":"pin","at":[31,51]})"); }).contains("overlap room 1"));
  session->run(R"({"command":"pin","at":[38,50]})");
  session->run(R"({"command":"erase","space":1})");
  session->run(R"({"command":"pin","at":[200,150]})");
  CHECK(dungeon[SpaceId{4}].number == 1);
  CHECK(overlapFaults(dungeon) + numberFaults(dungeon) == "");
  for (const SpaceId id : dungeon.spaces()) session->run(phrase(R"({{"command":"erase","space":{}}})", numberOf(id)));
  CHECK(underlayOf(Session::open(session->save())->dungeon(), 1));
}

TEST_CASE("a key reads the same however its entries are marked", "[own dungeon]") {
  const std::string text =
      GENERATE(as<std::string>(), "1. Guardroom. 3 orcs sit here.\n2. Well. It holds 40 gp.",
               "\ufeffTHE KEY\r\n\r\n1) Guardroom: 3 orcs sit\r\nhere.\r\n\r\n\r\n2) Well: It holds 40 GP.\r\n",
               "## Room 1: Guardroom\n3 orcs sit here.\n\n## Room 2: Well\nIt holds 40 gp.",
               "**1. Guardroom.** 3 orcs sit here.\n**2. Well.** It holds 40 gold pieces.",
               "1\tGuardroom - 3 orcs sit here.\n2\tWell - It holds 40gp.",
               "1 Guardroom\n3 orcs sit here.\n2 Well\nIt holds 40 gp.",
               "1.\u00a0Guardroom. 3\u00a0orcs sit here.\r2.\u00a0Well. It holds 40\u00a0gp.",
               "1. Guardroom. 3 orcs sit here, and say:\n1. Halt.\n2. Go away.\n2. Well. It holds 40 gp.");
  CAPTURE(text);
  CHECK(outlineOfKey(text) == "1 Guardroom [3 orcs]; 2 Well [40 gp]");
}

TEST_CASE("only what is plainly there is picked out of a key", "[own dungeon]") {
  CHECK(outlineOfKey("1. Shrine. A statue of an ogre, and two dead goblins. It smells like a troll.") == "1 Shrine");
  CHECK(outlineOfKey("1. Gate. 3 orcs guard it, with 2 goblin archers.") == "1 Gate [3 orcs] [2 goblin archers]");
  CHECK(outlineOfKey("1. Door. An ogre guards the way, and two orc guards sleep.") ==
        "1 Door [An ogre] [two orc guards]");
  CHECK(outlineOfKey("1. Bridge. A troll demands 10 gp.") == "1 Bridge [A troll]");
  CHECK(outlineOfKey("4-6. Cells. Skeletons (4) guard a jade frog worth 25 gp.") ==
        "4-6 Cells [Skeletons (4)] [a jade frog (25 gp)]");
  CHECK(outlineOfKey("1. Two flumphs (AC 5, HD 2, Att 1 × sting (1d4), ML 6) drift.") ==
        "1 [Two flumphs (AC 5, HD 2, Att 1 × sting (1d4), ML 6)]");
  CHECK(refusalOf([] { outlineOfKey("Orcs live here."); }).contains("no line begins with a room's number"));
}

TEST_CASE("a pasted key keeps its words, can be corrected, and loses nothing when refused", "[own dungeon]") {
  const auto session = pinned(2);
  const Dungeon& dungeon = session->dungeon();
  const std::string key = "Dug by monks.\n1. Guardroom. 3 orcs and a wolf guard 40 sp.\n> It is warm.\n2. Well. Dry.";
  const Snapshot before(dungeon);
  CHECK(refusalOf([&] { pasteKey(*session, key + "\n7. Attic"); }).contains("no room 7"));
  CHECK(differences(before, dungeon) == "");
  pasteKey(*session, key);
  CHECK(totalsOf(dungeon, dungeon.spaces()).monsters == 4);
  pasteKey(*session, key, {"1: a wolf"});
  const Totals totals = totalsOf(dungeon, dungeon.spaces());
  CHECK(std::pair(totals.monsters, totals.treasure) == std::pair(3LL, 4LL));
  CHECK(dungeon.header.history == "Dug by monks.");
  CHECK(keyEntry(dungeon, SpaceId{1}).seen.contains("It is warm."));
  CHECK(exportDungeon(dungeon, "markdown", "{}").contains("3 orcs and a wolf guard 40 sp."));
  CHECK_FALSE(exportDungeon(dungeon, "json", R"({"player":true})").contains("guard 40"));
}

TEST_CASE("pinned rooms have factions, wanderers, a clock, restocking and a report", "[own dungeon]") {
  const auto session = pinned(4);
  const Dungeon& dungeon = session->dungeon();
  pasteKey(*session, "1. Gate. Bare.\n2. Post. 3 orcs.\n3. Den. 5 orcs.\n4. Tomb. 2 ghouls.");
  const AreaId orcs = dungeon[SpaceId{2}].area;
  REQUIRE(dungeon.roomsOf(orcs) == std::vector{SpaceId{2}, SpaceId{3}});
  const Polygon outline = dungeon[SpaceId{2}].outline;
  session->run(R"({"command":"move","space":3,"heed":true})");
  session->run(R"({"command":"turn"})");
  CHECK(std::pair(dungeon.header.party.space, dungeon.header.party.turn) == std::pair(SpaceId{3}, 1));
  const auto wanderers = [&] { return dungeon.orBlank(wanderingOf(1)).rows.size(); };
  CHECK(wanderers() == 2);
  session->run(phrase(R"({{"command":"area","area":{},"hitDice":4}})", numberOf(orcs)));
  session->run(phrase(R"({{"command":"mark","area":{},"as":"cleared"}})", numberOf(orcs)));
  CHECK(wanderers() == 1);
  session->run(R"({"command":"end-visit"})");
  CHECK(exportDungeon(dungeon, "report", "{}").contains("orcs"));
  session->run(R"({"command":"restock","dice":[1,1,1]})");
  CHECK(standingOf(dungeon, orcs) == Standing::Held);
  CHECK(dungeon[SpaceId{2}].outline == outline);
  CHECK(exportDungeon(dungeon, "markdown", "{}").contains("5 orcs."));
  session->run(R"({"command":"adventure"})");
  CHECK_NOTHROW(Session::open(session->save()));
}

TEST_CASE("a traced dungeon grows by any procedure", "[own dungeon]") {
  for (const Procedure& procedure : allProcedures()) {
    const auto session = pictured();
    session->run(R"({"command":"draw-room","box":[[20,20],[60,50]]})");
    session->run(R"({"command":"draw-room","box":[[100,20],[130,50]]})");
    CHECK(session->dungeon().actions.back().news == "");
    session->run(R"({"command":"draw-corridor","path":[[55,35],[105,35]]})");
    session->run(phrase(R"({{"command":"grow","rooms":6,"procedure":"{}"}})", procedure.id));
    CHECK(faults(session->dungeon()) + roomCountFaults(session->dungeon(), 8) == "");
    CHECK(std::ranges::count_if(session->dungeon().spaces(),
                                [&](SpaceId id) { return session->dungeon()[id].origin == Origin::Traced; }) == 3);
  }
}

TEST_CASE("a picture is stored once, and no text for players holds it", "[own dungeon]") {
  const auto session = pinned(1);
  session->takeUnsaved(1000);
  session->run(R"({"command":"pin","at":[200,150]})");
  session->run(R"({"command":"scale","from":[10,10],"to":[60,10],"feet":100})");
  for (const Record& record : session->takeUnsaved(1000)) CHECK_FALSE(record.text.contains(png));
  const std::string save = session->save();
  CHECK(save.find(png) != std::string::npos);
  CHECK(save.find(png) == save.rfind(png));

  const Dungeon& dungeon = session->dungeon();
  for (const char* kind : {"dungeon", "explore", "players", "whole-map", "generator"})
    CHECK_FALSE(writeLinkContent(dungeon, kind).contains(png));
  CHECK_NOTHROW(Session::open(writeLinkContent(dungeon, "dungeon")));
  for (const char* format : {"svg", "html"}) {
    CHECK(exportDungeon(dungeon, format, "{}").contains(png));
    CHECK_FALSE(exportDungeon(dungeon, format, R"({"player":true})").contains(png));
  }
}

TEST_CASE("Universal VTT's walls and doors become rooms", "[own dungeon]") {
  const auto session = Session::import(readSample("maps/universal.dd2vtt"));
  const Dungeon& dungeon = session->dungeon();
  CHECK(faults(dungeon) + roomCountFaults(dungeon, 3) == "");
  CHECK(underlayOf(dungeon, 1)->box == Box{0, 0, feet(150), feet(100)});
  // Its pillar is no hole, and its window no door.
  CHECK(std::ranges::is_permutation(dungeon[SpaceId{1}].outline, boxInFeet(10, 10, 50, 40)));
  const SpaceId corridor = dungeon.spaceAt(1, atFeet(70, 25));
  CHECK_FALSE(dungeon[corridor].isRoom());
  CHECK(dungeon.exitsOf(corridor).size() == 2);
  CHECK(std::ranges::count_if(dungeon.exits(), [&](ExitId id) { return dungeon[id].isDoor(); }) == 3);
  // Its slanting wall is 14 ft long, and may be out by half a cell.
  CHECK(std::abs(squareFeet(dungeon[dungeon.spaceAt(1, atFeet(110, 25))].outline) - 1150) < 18);
}

TEST_CASE("Tenfoot's own Universal VTT comes back with its rooms", "[own dungeon]") {
  for (const Procedure& procedure : allProcedures()) {
    const auto rolled = create(phrase(R"({{"seed":"vtt","rooms":8,"procedure":"{}"}})", procedure.id));
    const auto session = Session::import(exportPicture(rolled->dungeon(), "uvtt", "{}", CanvasSize::Large).uvtt);
    const Dungeon& dungeon = session->dungeon();
    CHECK(overlapFaults(dungeon) + wallExitFaults(dungeon) == "");
    CHECK(dungeon.roomCount() >= 7);
    CHECK_NOTHROW(Session::open(session->save()));
  }
}

}  // namespace tenfoot::test
