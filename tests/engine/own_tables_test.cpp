#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "commands/table_commands.h"
#include "dungeon/content_wording.h"
#include "formats/exports.h"
#include "geometry/polygon.h"
#include "stocking/hoard_reader.h"
#include "support/invariants.h"
#include "support/json_writer.h"
#include "support/play.h"
#include "support/text.h"
#include "tables/own/slots.h"
#include "tables/table_writer.h"

namespace tenfoot::test::own_tables {
namespace {

void paste(Session& session, std::string_view text, std::string_view slot = "", std::string_view replacing = "") {
  JsonWriter json;
  json.beginObject()
      .field("command", "table")
      .field("text", text)
      .fieldIfSet("slot", slot)
      .fieldIfSet("replace", replacing);
  session.run(json.endObject().take());
}

// Without the tables that follow it.
std::string keyOf(const Session& session) {
  const std::string markdown = writeMarkdown(session.dungeon(), 0);
  // Only the entries: the wandering table has dice in it, and the referee's tables come last.
  const std::size_t first = markdown.find("\n### ");
  return markdown.substr(first, markdown.find("\n## ", first) - first);
}

TEST_CASE("a pasted table stocks later rooms under every procedure, and alters no earlier one", "[own tables]") {
  const std::string procedure = GENERATE("osric", "d6", "dice-drop", "kilodungeon");
  auto session = create(phrase(R"({{"procedure":"{}","seed":"own","rooms":8}})", procedure));
  const Snapshot before(session->dungeon());
  paste(*session, "1-5 2d4 zargs\n6-7 A blorp", "monsters");
  CHECK(Snapshot(session->dungeon()).of<SpaceId>() == before.of<SpaceId>());
  session = Session::open(session->save());
  session->run(R"({"command":"grow","rooms":30})");
  CHECK(faults(session->dungeon()) == "");
  const std::string key = lowered(keyOf(*session));
  CHECK(key.contains(" zargs"));
  CHECK_FALSE(key.contains("2d4 zargs"));
}

// Of the rooms that are rolled once the table is in its slot.
template <typename Kind>
std::vector<Kind> rolledWith(std::string_view text, std::string_view slot, std::string_view options = R"("level":1)") {
  const auto session = create(phrase(R"({{"seed":"rolled",{}}})", options));
  session->run(R"({"command":"set","settings":{"adventure":"off"}})");
  paste(*session, text, slot);
  const std::uint32_t first = session->dungeon().header.nextSpace;
  session->run(R"({"command":"grow","rooms":30})");
  CHECK(differences(Snapshot(session->dungeon()), Session::open(session->save())->dungeon()) == "");
  std::vector<Kind> found;
  for (const SpaceId id : session->dungeon().idsFrom(SpaceId{first})) {
    for (const Content& content : session->dungeon()[id].contents) {
      const Monster* monster = content.as<Monster>();
      const bool isOurs =
          content.role != RoleId::None || (monster != nullptr && (monster->aquatic || !monster->resident));
      if (content.as<Kind>() != nullptr && !isOurs) found.push_back(*content.as<Kind>());
    }
  }
  REQUIRE(!found.empty());
  return found;
}

TEST_CASE("a monster's number may stand before or after its name", "[own tables]") {
  const auto [row, expected] = GENERATE(table<std::string, std::string>({
      {"2d1 kelpies", "2 kelpies"},
      {"Kelpie 2d1", "2 Kelpies"},
      {"Eel, Giant 2d1", "2 Giant Eels"},
      {"Kelpie(2d1)", "2 Kelpies"},
      {"Kelpies, 2d1", "2 Kelpies"},
      {"Kelpie x2", "2 Kelpies"},
      {"1d1 kelpies", "1 kelpie"},
      {"1d1 harpies", "1 harpy"},
      {"1d1 cyclops", "1 cyclops"},
      {"1d1 snurgies", "1 snurgies"},
      {"Fighter, level 3", "Fighter, level 3"},
  }));
  const Monster monster = rolledWith<Monster>("1: " + row, "monsters").front();
  CHECK(headcount(monster.creature, monster.count) == expected);
  CHECK(withArticle("unicorn") + ", " + withArticle("undine") == "a unicorn, an undine");
}

TEST_CASE("a matrix gives each room its level's column, under every procedure", "[own tables]") {
  const std::string procedure = GENERATE("osric", "d6", "dice-drop", "kilodungeon");
  const std::string text = GENERATE("d2,Level 1,Levels 2-3,Level 5+\n1,1 newt,1 imp,1 hag\n2,1 newt,1 imp,1 hag",
                                    "## Level 1\n1. 1 newt\n## Level 2\n1. 1 imp\n## Level 5\n1. 1 hag");
  for (const Monster& monster :
       rolledWith<Monster>(text, "monsters", phrase(R"("level":3,"procedure":"{}")", procedure)))
    CHECK(monster.creature.name == "imp");
}

TEST_CASE("a row may say to roll several times", "[own tables]") {
  const auto session = create(R"({"seed":"twice"})");
  paste(*session,
        "d1 Nest\n1 Roll twice on the Eggs table.\n\nd1 Bag\n1 A bag: roll 3d1 times on Eggs\n\n"
        "d1 Eggs\n1 2d1 eggs\n\nd2 Luck\n1 a pin\n2 Roll twice, ignoring this result",
        "monsters");
  session->run(R"({"command":"roll-table","table":"Bag"})");
  CHECK(session->dungeon().actions.back().label == "Bag: A bag: 2 eggs, 2 eggs and 2 eggs");
  session->run(scripted(R"("command":"roll-table","table":"Luck")", {{"own.luck", {2}}}));
  CHECK(session->dungeon().actions.back().label == "Luck: A pin and a pin");
  const std::size_t before = session->dungeon()[SpaceId{1}].contents.size();
  session->run(R"({"command":"add","space":1,"kind":"monster"})");
  const std::vector<Content>& contents = session->dungeon()[SpaceId{1}].contents;
  CHECK(contents.size() == before + 2);
  CHECK(headcount(contents.back().as<Monster>()->creature, contents.back().as<Monster>()->count) == "2 eggs");
}

TEST_CASE("a bestiary gives full statistics, as they are written", "[own tables]") {
  const std::string text = GENERATE("Name,AC,HP,ATK,MV,LV\nNewt,16,9,2 bites +4 (1d6),near,2",
                                    "Monster,HD,AC,hp,Attacks,Damage,THAC0,Move\nNewt,2,3 [16],9,2 bites,1d6,15,near",
                                    "1: Newt (AC 16, HD 2, hp 9, Att 2 bites +4 (1d6), MV near)");
  CAPTURE(text);
  const Monster monster = rolledWith<Monster>(text, "monsters").front();
  const Statistics figures = monster.statistics.value_or(Statistics());
  CHECK(std::tuple(figures.armour, figures.hitPoints, figures.attackBonus) == std::tuple(16, std::vector{9}, 4));
  CHECK(figures.attacks == std::vector<Attack>{{2, "bites", d(1, 6)}});
  CHECK(std::pair(monster.creature.hitDice.dice, monster.creature.given.move) == std::pair(2, std::string("near")));
}

TEST_CASE("a bestiary wholly replaces Tenfoot's if asked", "[own tables]") {
  const bool only = GENERATE(true, false);
  const auto session = create(phrase(
      R"({{"seed":"only","rooms":40,"theme":{{"tables":{{"monsters":{{"only":{},"rows":["1d4 zargs"]}}}}}}}})", only));
  session->run(R"({"command":"mark","area":1,"as":"cleared"})");
  session->run(R"({"command":"restock","dice":[1,2,6]})");
  std::set<std::string> kinds;
  for (const SpaceId id : session->dungeon().spaces()) {
    for (const Content& content : session->dungeon()[id].contents) {
      // The adventure's named people stay.
      if (content.as<Monster>() != nullptr && content.role == RoleId::None)
        kinds.insert(content.as<Monster>()->creature.name);
    }
  }
  CHECK((kinds == std::set<std::string>{"zarg"}) == only);
}

TEST_CASE("a table of treasure supplies every procedure's, at its own worth", "[own tables]") {
  const std::string procedure = GENERATE("osric", "d6", "dice-drop", "kilodungeon");
  const std::string settings = GENERATE(R"({"rules":"bx"})", R"({"rules":"shadowdark","treasure":"fair"})");
  for (const Treasure& treasure :
       rolledWith<Treasure>("1: 3d1 pearls (40 gp each) and 2d1 x 100sp", "treasure",
                            phrase(R"("procedure":"{}","settings":{})", procedure, settings))) {
    CHECK(treasure.value == 140);
    CHECK(wording(treasure).contains("a pearl (3 of them, 40 gp each); 200 sp"));
  }
}

TEST_CASE("a hoard's things and their worths are picked out of its words", "[own tables]") {
  const auto [text, expected] = GENERATE(table<std::string, std::string>({
      {"1,200 gp", "1,200 gp = 1200"},
      {"A tin cup, 15gp", "A tin cup (15 gp) = 15"},
      {"a fur worth 30 gold pieces", "a fur (30 gp) = 30"},
      {"3 silver rings (60 gp)", "3 silver rings (60 gp) = 60"},
      {"a lute and 50 sp", "a lute; 50 sp = 5"},
      {"2 x opal (10 gp), Oil (rare, p. 9), 100 cp", "opal (2 of them, 10 gp each); Oil (rare, p. 9); 100 cp = 21"},
      {"Wand (3 charges) (90 gp); hoard total 90 gp", "Wand (3 charges) (90 gp) = 90"},
      {"50 gp earned from tolls", "coins earned from tolls (50 gp) = 50"},
      {"9 gp hidden under a stone", "coins hidden under a stone (9 gp) = 9"},
      {"20 gp in a boot", "coins in a boot (20 gp) = 20"},
  }));
  Treasure treasure{.place = "In", .items = readHoard(text)};
  appraise(treasure, {}, 1);
  const std::string words = wording(treasure);
  CHECK(phrase("{} = {}", words.substr(4, words.size() - 5), treasure.value) == expected);
}

TEST_CASE("each of several tables has its own slot, and a bad one stops no other", "[own tables]") {
  const auto session = create(R"({"seed":"several"})");
  const Dungeon& dungeon = session->dungeon();
  const std::string text = R"(d1 Eels\n1 [Sizes] eel\n\nd1 Sizes\n1 big\n\nd1 Loop\n1 [Loop]\n\nd3 Gap\n1 a\n3 b)";
  session->run(phrase(R"({{"command":"table","text":"{}","slots":{{"eels":"monsters","Sizes":"sounds"}}}})", text));
  CHECK(dungeon.ownTables().tables.size() == 2);
  CHECK(dungeon.ownTables().inSlot("monsters")->key + dungeon.ownTables().inSlot("sounds")->key == "eelssizes");
  CHECK(dungeon.actions.back().news.contains("Loop is left out"));
  CHECK(dungeon.actions.back().news.contains("Gap is left out: lines 11 and 12: no row for 2"));

  // These roll on each other, and not on their namesakes.
  paste(*session, "d1 Eels\n1 [Sizes] eel\n\nd1 Sizes\n1 small", "smells");
  CHECK(dungeon.actions.back().news == "Eels 2 is the one used for smells.");
  session->run(R"({"command":"roll-table","table":"Eels 2"})");
  CHECK(dungeon.actions.back().label == "Eels 2: Small eel");
  session->run(R"({"command":"remove-table","table":"Sizes"})");
  CHECK(dungeon.actions.back().news == "Eels rolls on Sizes, and cannot without it.");
}

TEST_CASE("a theme file changes the theme under it only where it means to, and says so", "[own tables]") {
  const auto session = create(R"({"seed":"base","theme":"crypt"})");
  paste(*session, R"({"base":"dungeon","tables":{"smells":["Tar"]}})");
  CHECK(session->dungeon().header.theme == "crypt");
  CHECK(session->dungeon().actions.back().news.contains("Crypt stays"));
  paste(*session, R"({"base":"mine","tables":{"sounds":["Drip"]}})");
  CHECK(session->dungeon().header.theme == "mine");
  CHECK(session->dungeon().actions.back().news.contains("changes from Crypt to Mine"));
}

TEST_CASE("a column may have any heading, even one that saves use", "[own tables]") {
  const std::string heading = GENERATE("Fields", "Means", "Values", "Columns", "Rows");
  const auto session = create(R"({"seed":"headings"})");
  JsonWriter json;
  json.beginObject().field("command", "table").field("text", "d2,Result," + heading + "\n1,Rats,wheat\n2,Bats,barley");
  json.key("corrections").beginList().beginObject().field("column", 3).field("as", "field").endObject().endList();
  session->run(json.endObject().take());
  CHECK(Session::open(session->save())->save() == session->save());
}

TEST_CASE("a row that version 1 saved with a column of fields opens", "[own tables]") {
  const auto session = create(R"({"seed":"headings"})");
  paste(*session, R"({"format":"tenfoot-theme","version":1,"name":"Farm",
                      "tables":{"crops":{"rows":[{"text":"Rats","fields":"wheat"}]}}})");
  CHECK(Session::open(session->save())->save().contains("wheat"));
}

TEST_CASE("any slot takes a bare list", "[own tables]") {
  for (const std::string& slot : slotsOf(shippedTheme(defaultTheme))) {
    CAPTURE(slot);
    const auto session = create(R"({"seed":"slots"})");
    paste(*session, "Zarg\nBlorp\nQuux", slot);
    session->run(R"({"command":"grow","rooms":12})");
    CHECK(faults(session->dungeon()) == "");
    CHECK(tableShown(session->dungeon(), slot).rows.size() == 3);
  }
}

TEST_CASE("a row rolls its dice and the tables that it names, but not in a circle", "[own tables]") {
  const auto session = create(R"({"seed":"nest"})");
  paste(*session, "d2 Hats\n1-2 a fez\n\nd2 Guests\n1-2 3d1 imps in [hats]");
  session->run(R"({"command":"roll-table","table":"Guests"})");
  CHECK(session->dungeon().actions.back().label == "Guests: 3 imps in a fez");
  const Snapshot before(session->dungeon());
  const std::string refusal = refusalOf([&] { paste(*session, "1 a fez\n2 [guests]", "", "hats"); });
  CAPTURE(refusal);
  CHECK(refusal.contains("line 2"));
  CHECK(differences(before, session->dungeon()) == "");
}

TEST_CASE("a copy of a procedure's table changes its ranges and room sizes, until it is removed", "[own tables]") {
  const auto session = create(R"({"seed":"copy","procedure":"dice-drop"})");
  paste(*session, "d12\n1-12 40 x 70 ft", "", "dice-drop.a");
  const auto dropOne = [&] {
    session->run(phrase(R"({{"command":"explore","exit":{},"drops":[{{"x":0.5,"y":0.5,"face":1}}]}})",
                        numberOf(unexploredExits(session->dungeon()).front())));
    const auto area = squareFeet(session->dungeon()[session->fallenDice().at(0).room].outline);
    session->run(R"({"command":"undo"})");
    return area;
  };
  CHECK(dropOne() == 2800);
  session->run(R"({"command":"remove-table","table":"dice-drop.a"})");
  CHECK(dropOne() <= 900);
}

TEST_CASE("every procedure's table can be copied as it is shown", "[own tables]") {
  const auto session = create(R"({"seed":"copies"})");
  const auto plain = create(R"({"seed":"copies"})");
  for (const std::string& id : procedureTableIds()) {
    CAPTURE(id);
    CHECK(refusalOf([&] {
            paste(*session, writeTable(tableShown(session->dungeon(), id), TableFormat::Text), "", id);
          }) == "");
  }
  for (const char* procedure : {"osric", "d6", "dice-drop", "kilodungeon"}) {
    for (Session* each : {session.get(), plain.get()})
      each->run(phrase(R"({{"command":"grow","rooms":15,"procedure":"{}"}})", procedure));
  }
  CHECK(firstDifference(keyOf(*session), keyOf(*plain)) == "");
}

TEST_CASE("a theme file carries the referee's tables to a new dungeon", "[own tables]") {
  const auto session = create(R"({"seed":"share","theme":"crypt"})");
  paste(*session, "Zarg\nBlorp", "monsters");
  const std::string file = exportDungeon(session->dungeon(), "theme", "{}");
  const auto other = create(phrase(R"({{"seed":"other","rooms":30,"theme":{}}})", file));
  CHECK(other->dungeon().header.theme == "crypt");
  CHECK(lowered(writeMarkdown(other->dungeon(), 0)).contains("zarg"));
  CHECK(exportDungeon(other->dungeon(), "theme", "{}") == file);
}

}  // namespace
}  // namespace tenfoot::test::own_tables
