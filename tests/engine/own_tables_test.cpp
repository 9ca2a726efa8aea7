#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "commands/table_commands.h"
#include "formats/exports.h"
#include "geometry/polygon.h"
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
