#include <catch2/catch_test_macros.hpp>

#include <ranges>
#include "dungeon/key.h"
#include "dungeon/wording.h"
#include "support/invariants.h"
#include "support/play.h"
#include "support/text.h"

namespace tenfoot::test {
namespace {

constexpr std::string_view undo = R"({"command":"undo"})";
constexpr std::string_view redo = R"({"command":"redo"})";

// What a browser keeps.
struct Store {
  std::map<std::string_view, std::map<std::size_t, std::string>> sections;

  // Returns how many bytes were written.
  std::size_t update(Session& session) {
    std::size_t bytes = 0;
    while (session.hasUnsaved()) {
      for (const Record& record : session.takeUnsaved(5)) {
        sections[record.section][record.index] = record.text;
        bytes += record.text.size();
      }
    }
    return bytes;
  }

  std::string save() const {
    std::string text = phrase(R"({{"format":"tenfoot","version":{})", saveVersion);
    for (const std::string_view name : saveSections()) {
      std::vector<std::string> parts;
      for (const auto& [section, records] : sections) {
        if (section == name) std::ranges::copy(records | std::views::values, std::back_inserter(parts));
      }
      text += phrase(",\n\"{}\":[{}]", name, joined(parts, ",\n"));
    }
    return text + "}\n";
  }
};

std::string replaced(std::string text, std::string_view old, std::string_view with) {
  REQUIRE(text.contains(old));
  return text.replace(text.rfind(old), old.size(), with);
}

std::string refusalToOpen(const std::string& save) {
  return refusalOf([&] { Session::open(save); });
}

}  // namespace

TEST_CASE("a refused command changes nothing", "[session]") {
  const auto session = create(R"({"seed":"atomic","pick":{"osric.1":2}})");
  explore(*session, ExitId{2}, {{"osric.20", {11}}});
  explore(*session, ExitId{3});
  session->run(undo);
  Store().update(*session);
  const std::string before = session->save();

  for (const auto& [command, cause] : std::map<std::string, std::string>{
           {"", "empty"},
           {R"({"command":"explore")", "cut short"},
           {R"({"command":"dig"})", R"(no command "dig")"},
           {R"({"command":"explore"})", R"("exit" is missing)"},
           {R"({"command":"explore","exit":999})", "no exit 999"},
           {R"({"command":"explore","exit":2})", "already explored"},
           {R"({"command":"explore","exit":4,"procedure":"guess"})", R"(no procedure "guess")"},
           {R"({"command":"explore","exit":4,"faces":[21]})", "cannot show 21"},
           // These two fail only after they have added rooms.
           {R"({"command":"explore","exit":4,"pick":{"osric.20":11,"osric.8":21}})", "21 cannot be picked"},
           {R"({"command":"grow","rooms":20,"pick":{"osric.8":[1,1,1,1,1,21]}})", "21 cannot be picked"},
           {R"({"command":"grow","rooms":100000})", "100,000 rooms"},
           {R"({"command":"grow","rooms":5,"floor":99,"floors":3})", "100 floors"},
           {R"({"command":"set","settings":{"edge":"closed","osric.caves-from":-1}})", "0 to 100"},
           {R"({"command":"rename","name":"  "})", "needs a name"},
           {R"({"command":"note","space":1,"text":")" + std::string(100'001, 'a') + "\"}", "100,000 characters"}}) {
    INFO(command.substr(0, 100));
    CHECK(refusalOf([&] { session->run(command); }).contains(cause));
    CHECK(!session->busy());
    CHECK(!session->hasUnsaved());
    CHECK((session->save() == before));
  }

  // The index and the tallies are not saved, so only further play can show that they too were put back.
  const auto copy = Session::open(before);
  for (Session* each : {session.get(), copy.get()}) each->run(R"({"command":"grow","rooms":15})");
  CHECK(differences(Snapshot(copy->dungeon()), session->dungeon()) == "");
}

TEST_CASE("a long command reports progress, and can be cancelled", "[session]") {
  const auto session = create(R"({"seed":"cancel"})");
  const Snapshot before(session->dungeon());
  session->start(R"({"command":"grow","rooms":30})");
  for (double progress = 0; progress < 0.5;) {
    const double next = session->advance();
    CHECK(next >= progress);
    progress = next;
  }
  CHECK(refusalOf([&] { session->start(undo); }).contains("still running"));
  session->cancel();
  CHECK(differences(before, session->dungeon()) == "");
  CHECK(session->undoable() == nullptr);
}

TEST_CASE("undo goes back 100 steps, and a new command ends redo", "[session]") {
  auto session = create(R"({"seed":"undo"})");
  CHECK(refusalOf([&] { session->run(undo); }) == "there is nothing to undo");
  Store store;
  for (int step = 1; step <= 105; ++step) {
    session->run(phrase(R"({{"command":"rename","name":"{}"}})", step));
    store.update(*session);
  }
  CHECK((store.save() == session->save()));
  session = Session::open(store.save());
  while (session->undoable() != nullptr) session->run(undo);
  CHECK(session->dungeon().header.name == "5");
  session->run(redo);
  CHECK(session->dungeon().header.name == "6");
  session->run(R"({"command":"close"})");
  CHECK(refusalOf([&] { session->run(redo); }) == "there is nothing to redo");
}

TEST_CASE("the records written after each command add up to the save", "[session]") {
  for (int seed = 0; seed < 6; ++seed) {
    Random random{static_cast<std::uint64_t>(seed)};
    const auto session = create(phrase(R"({{"seed":"records {}"}})", seed));
    Store store;
    for (int turn = 0; turn < 30; ++turn) {
      const std::vector<ExitId> exits = unexploredExits(session->dungeon());
      const int choice = random.below(12);
      if (choice < 4 && session->undoable() != nullptr) {
        session->run(undo);
      } else if (choice < 6 && session->redoable() != nullptr) {
        session->run(redo);
      } else if (choice == 10) {
        session->run(R"({"command":"close"})");
      } else if (choice == 11 || exits.empty()) {
        session->run(R"({"command":"grow","rooms":3})");
      } else {
        explore(*session, exits.back());
      }
      // Storage may fall behind by a few commands.
      if (random.below(3) == 0) continue;
      store.update(*session);
      CAPTURE(seed, turn);
      REQUIRE((store.save() == session->save()));
    }
  }
}

TEST_CASE("a command in a large dungeon writes only what it touched", "[session]") {
  const auto session = create(R"({"seed":"large","rooms":500})");
  Store store;
  const std::size_t whole = store.update(*session);
  explore(*session, unexploredExits(session->dungeon()).back());
  CHECK(store.update(*session) < whole / 25);
}

TEST_CASE("a save that contradicts itself is refused, and the fault is named", "[session]") {
  Sketch sketch;
  Dungeon& dungeon = sketch.dungeon;
  const SpaceId hall = sketch.space(SpaceKind::Room, boxInFeet(0, 0, 30, 30));
  const SpaceId cell = sketch.space(SpaceKind::Room, boxInFeet(30, 0, 50, 20));
  REQUIRE(refusalToOpen(sketch.save()) == "");
  const Span wall{atFeet(30, 0), atFeet(30, 10)};
  std::string cause;

  SECTION("overlap") {
    dungeon.reshape(cell, boxInFeet(29, 0, 50, 20));
    cause = "spaces 1 and 2 overlap";
  }
  SECTION("a twisted outline") {
    dungeon.reshape(cell, {atFeet(30, 0), atFeet(70, 0), atFeet(30, 30), atFeet(40, 30)});
    cause = "spaces[1].outline: it crosses itself";
  }
  SECTION("a missing space") {
    sketch.exit({.from = hall, .to = SpaceId{9}, .span = wall});
    cause = "exit 2 names space 9";
  }
  SECTION("a door in no wall") {
    sketch.exit({.from = hall, .to = cell, .span = {atFeet(30, 20), atFeet(30, 30)}});
    cause = "exit 2 is not in a wall of space 2";
  }
  SECTION("stairs outside their room") {
    sketch.exit({.kind = ExitKind::Stairs, .from = cell, .at = atFeet(5, 5), .drop = 1});
    cause = "exit 2 is not inside space 2";
  }
  SECTION("stairs to no floor") {
    sketch.exit({.kind = ExitKind::Stairs, .from = hall, .at = atFeet(5, 5), .drop = 100});
    cause = "exit 2 leads to floor 101";
  }
  SECTION("a number used twice") {
    dungeon.edit(cell).number = 1;
    cause = "floor 1 has two rooms numbered 1";
  }
  SECTION("an id that would be given out again") {
    dungeon.header.nextSpace = 2;
    cause = "space 2 has an id that is yet to be given out";
  }
  SECTION("a roll outside its row") {
    const Table& table = dungeon.theme()["osric.8"_tag];
    dungeon.log.push_back(
        {.table = &table, .row = table.rows.data(), .dice = d(1, 20), .faces = Faces(std::u16string{8})});
    cause = "roll 1 totals 8";
  }
  const std::string refusal = refusalToOpen(sketch.save());
  CAPTURE(refusal);
  CHECK(refusal.starts_with("the save is damaged: " + cause));
}

TEST_CASE("a thing that waits for its room cannot bring an id that another will have", "[session]") {
  const std::string save = create(R"({"seed":"waiting"})")->save();
  const auto refusalWith = [&](int id) {
    return refusalToOpen(replaced(save, R"("waiting":{"kind":"treasure","id":0)",
                                  phrase(R"("waiting":{{"kind":"treasure","id":{})", id)));
  };
  CHECK(refusalWith(0) == "");
  CHECK(refusalWith(1) == "the save is damaged: two things have the id 1");
  CHECK(refusalWith(999).ends_with("has an id that is yet to be given out"));
}

TEST_CASE("a thing in a room must have an id", "[session]") {
  const std::string save = create(R"({"seed":"waiting"})")->save();
  for (const char* id : {R"(,"id":0,)", ","})
    CHECK(refusalToOpen(replaced(save, R"(,"id":1,)", id)) == "the save is damaged: a thing in space 1 has no id");
}

TEST_CASE("a file that is foreign, newer or cut short is told apart", "[session]") {
  const std::string save = create(R"({"seed":"files"})")->save();
  for (const char* foreign : {"", "goblins", "[1]", R"({"spaces":[{}]})"})
    CHECK(refusalToOpen(foreign).starts_with("it is not a Tenfoot save"));
  CHECK(refusalToOpen(replaced(save, phrase(R"("version":{})", saveVersion), R"("version":999,"exits":[7])"))
            .contains("newer"));
  for (std::size_t length = 40; length < save.size() - 2; length += 197)
    CHECK(refusalToOpen(save.substr(0, length)).starts_with("the save is damaged: the JSON is cut short"));
  CHECK(refusalToOpen("\xEF\xBB\xBF" + save) == "");
}

TEST_CASE("a damaged history refuses to undo, and spares the dungeon", "[session]") {
  auto session = create(R"({"seed":"history","pick":{"osric.1":2}})");
  explore(*session, ExitId{2}, {{"osric.20", {11}}});
  session = Session::open(replaced(session->save(), R"("from":1)", R"("from":77)"));
  const Snapshot before(session->dungeon());
  CHECK(refusalOf([&] { session->run(undo); }).contains("history is damaged: exit 2 names space 77"));
  CHECK(differences(before, session->dungeon()) == "");
}

TEST_CASE("a save of version 1 opens whole, and plays on", "[session]") {
  const auto session = Session::open(readSample("saves/version-1.json"));
  const Dungeon& dungeon = session->dungeon();
  CHECK(mapFaults(dungeon) == "");
  CHECK(dungeon.header.name == "The Old Save");
  CHECK(dungeon.header.settings.at("osric.multiply-magic") == "on");
  CHECK(dungeon.header.dice.state == 0xd8f38c9265ac75ab);
  CHECK(dungeon.spaces().size() == 8);
  CHECK(dungeon.exits().size() == 17);
  CHECK(dungeon.actions.size() == 3);
  REQUIRE(dungeon.log.size() == 65);
  CHECK(dungeon.log[56].source == RollSource::Entered);
  CHECK(dungeon.log[56].result() == "Room");
  CHECK(dungeon[SpaceId{1}].notes == "Ünd waits \"here\".\nSecond line.");
  CHECK(keyEntry(dungeon, SpaceId{2})
            .seen.contains("12 cultists, counting rations and getting a different total each time."));
  CHECK(differences(Snapshot(dungeon), Session::open(session->save())->dungeon()) == "");

  session->run(redo);
  CHECK(dungeon.header.name == "Renamed");
  while (session->undoable() != nullptr) session->run(undo);
  CHECK(dungeon[SpaceId{1}].notes == "");
  CHECK(roomCountFaults(dungeon, 4) == "");
  explore(*session, unexploredExits(dungeon).front());
  session->run(R"({"command":"grow","rooms":10,"floors":2})");
  CHECK(mapFaults(dungeon) == "");
}

TEST_CASE("a version 1 save opens with its areas, tables, party and every procedure's rooms", "[saves]") {
  const auto session = Session::open(readSample("saves/version-1-campaign.json"));
  const Dungeon& dungeon = session->dungeon();
  CHECK(faults(dungeon) == "");
  CHECK(dungeon.roomCount() == 14);
  CHECK(dungeon[AreaId{1}].history.size() == 2);
  CHECK(dungeon.header.party.space == SpaceId{1});
  CHECK(dungeon[SpaceId{1}].locked);
  CHECK(session->save().contains("Wet slate"));
  CHECK(differences(Snapshot(dungeon), Session::open(session->save())->dungeon()) == "");
  while (session->undoable() != nullptr) session->run(undo);
  CHECK(dungeon.roomCount() == 4);
}

}  // namespace tenfoot::test
