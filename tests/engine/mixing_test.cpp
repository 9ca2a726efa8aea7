#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <set>
#include "drawing/side_view.h"
#include "procedures/procedure.h"
#include "support/invariants.h"
#include "support/play.h"
#include "support/text.h"

// What every procedure owes to whatever it is mixed with.
namespace tenfoot::test {

TEST_CASE("the later procedures take up any exit", "[mixing]") {
  const std::string procedure = GENERATE("d6", "dice-drop", "kilodungeon");
  std::vector<Exit> exits;
  for (const Beyond beyond : {Beyond::Unknown, Beyond::Passage, Beyond::Room, Beyond::SpecialRoom, Beyond::DeadEnd}) {
    for (const Span span : {Span{atFeet(20, 0), atFeet(25, 0)}, Span{atFeet(20, 0), atFeet(30, 0)},
                            Span{atFeet(0, 0), atFeet(50, 0)}, Span{atFeet(55, 5), atFeet(60, 10)}}) {
      for (const ExitKind kind : {ExitKind::Open, ExitKind::Arch, ExitKind::Door, ExitKind::Portcullis})
        exits.push_back({.kind = kind, .span = span, .beyond = beyond});
    }
    for (const ExitKind kind : {ExitKind::Stairs, ExitKind::TrapDoor, ExitKind::Shaft})
      exits.push_back({.kind = kind, .at = atFeet(15, 35), .drop = 2, .beyond = beyond});
  }
  for (std::size_t index = 0; index < exits.size(); ++index) {
    CAPTURE(procedure, index);
    Sketch sketch(phrase(R"({{"procedure":"{}","seed":"{}"}})", procedure, index));
    exits[index].from =
        sketch.space(SpaceKind::Passage, {atFeet(0, 0), atFeet(50, 0), atFeet(70, 20), atFeet(70, 50), atFeet(0, 50)});
    const ExitId id = sketch.exit(exits[index]);
    const auto session = sketch.open();
    explore(*session, id);
    REQUIRE(session->dungeon().find(id) != nullptr);
    CHECK(session->dungeon()[id].joinsTwoSpaces());
    CHECK(faults(session->dungeon()) == "");
  }
}

TEST_CASE("every procedure gives the rooms asked for at the ends of every setting", "[mixing]") {
  const std::string procedure = GENERATE("osric", "d6", "dice-drop", "kilodungeon");
  std::vector<std::string> trials;
  std::array<std::vector<std::string>, 2> allAtOneEnd;
  for (const Setting& setting : allSettings()) {
    if (setting.procedure != procedure) continue;
    std::vector<std::string> values = setting.choices;
    if (setting.type == SettingType::Number) values = {std::to_string(setting.least), std::to_string(setting.most)};
    if (setting.type == SettingType::Switch) values = {"off", "on"};
    for (const std::string& value : values) trials.push_back(phrase(R"("{}":"{}")", setting.key, value));
    allAtOneEnd[0].push_back(trials[trials.size() - values.size()]);
    allAtOneEnd[1].push_back(trials.back());
  }
  for (const auto& members : allAtOneEnd) trials.push_back(joined(members, ","));

  for (std::size_t trial = 0; trial < trials.size(); ++trial) {
    const std::string options = phrase(R"({{"procedure":"{}","seed":"{}","rooms":14,"floors":2,"settings":{{{}}}}})",
                                       procedure, trial, trials[trial]);
    INFO(options);
    const auto session = create(options);
    CHECK(faults(session->dungeon()) == "");
    CHECK(roomCountFaults(session->dungeon(), 14) == "");
  }
}

TEST_CASE("every procedure's whole dungeons are sound", "[mixing][properties]") {
  const std::string procedure = GENERATE("d6", "dice-drop", "kilodungeon");
  for (int seed = 0; seed < 100; ++seed) {
    const int rooms = 3 + seed * 7 % 45;
    const std::string options =
        phrase(R"({{"procedure":"{}","seed":"{}","rooms":{},"floors":{},"settings":{{"edge":"{}"}}}})", procedure, seed,
               rooms, 1 + seed % 3, seed % 2 == 0 ? "open" : "closed");
    INFO(options);
    const auto session = create(options);
    CHECK(faults(session->dungeon()) == "");
    CHECK(roomCountFaults(session->dungeon(), rooms) == "");
    if (seed % 2 == 1) CHECK(unexploredExits(session->dungeon()).empty());
  }
}

TEST_CASE("a random mix stays sound through undo, redo and reopening", "[mixing][properties]") {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Random random{seed};
    const auto anyProcedure = [&] { return allProcedures()[random.below(4)].id; };
    auto session = create(phrase(R"({{"procedure":"{}","seed":"mix {}","settings":{{"dice-drop.size":"small"}}}})",
                                 anyProcedure(), seed));
    for (int step = 0; step < 12; ++step) {
      const std::vector<ExitId> exits = unexploredExits(session->dungeon());
      const std::vector<SpaceId> spaces = session->dungeon().spaces();
      std::string command = R"({"command":"grow","rooms":3,"procedure":")" + std::string(anyProcedure()) + R"("})";
      if (step % 4 == 2) {
        command = phrase(R"({{"command":"add-exit","space":{},{}}})",
                         numberOf(spaces[random.below(static_cast<int>(spaces.size()))]),
                         step == 6 ? R"("direction":"down")" : R"("wall":"east")");
      } else if (step != 9 && !exits.empty()) {
        const ExitId exit = exits[random.below(static_cast<int>(exits.size()))];
        command = phrase(R"({{"command":"explore","exit":{},"procedure":"{}"}})", numberOf(exit), anyProcedure());
      }
      CAPTURE(seed, step, command);
      const Snapshot before(session->dungeon());
      if (const std::string refusal = refusalOf([&] { session->run(command); }); !refusal.empty()) {
        CAPTURE(refusal);
        CHECK(command.contains("add-exit"));
        CHECK(differences(before, session->dungeon()) == "");
        continue;
      }
      REQUIRE(faults(session->dungeon()) == "");
      const Snapshot after(session->dungeon());
      if (step % 5 == 3) session = Session::open(session->save());
      session->run(R"({"command":"undo"})");
      CHECK(differences(before, session->dungeon()) == "");
      session->run(R"({"command":"redo"})");
      CHECK(differences(after, session->dungeon()) == "");
    }
  }
}

TEST_CASE("a floor's procedure rolls its exits, unless another is named", "[mixing]") {
  const auto session = create(R"({"seed":"floors"})");
  session->run(R"({"command":"floor","floor":1,"procedure":"kilodungeon"})");
  const auto rolledBy = [&](std::string_view members) {
    const std::size_t first = session->run(phrase(R"({{"command":"explore","exit":{}{}}})",
                                                  numberOf(unexploredExits(session->dungeon()).front()), members));
    const std::string& table = session->dungeon().log[first].table->id;
    return table.substr(0, table.find('.'));
  };
  CHECK(rolledBy("") == "kilodungeon");
  CHECK(rolledBy(R"(,"procedure":"d6")") == "d6");
}

TEST_CASE("a closed dungeon grows again from a new exit", "[mixing]") {
  const auto session = create(R"({"seed":"closed","rooms":1,"settings":{"edge":"closed"}})");
  REQUIRE(unexploredExits(session->dungeon()).empty());
  session->run(R"({"command":"add-exit","space":1,"wall":"north","secret":true})");
  const std::vector<ExitId> exits = unexploredExits(session->dungeon());
  REQUIRE(exits.size() == 1);
  CHECK(session->dungeon()[exits[0]].secret);
  session->run(phrase(R"({{"command":"explore","exit":{},"procedure":"dice-drop"}})", numberOf(exits[0])));
  CHECK(session->dungeon().roomCount() > 4);
}

TEST_CASE("a megadungeon has varied chunks, levels that rise gently, and several ways down", "[megadungeon]") {
  for (int seed = 0; seed < 8; ++seed) {
    CAPTURE(seed);
    const auto session = create(phrase(R"({{"seed":"{}","procedure":"{}","rooms":240,"floors":4,"megadungeon":true}})",
                                       seed, allProcedures()[seed % 4].id));
    CHECK(faults(session->dungeon()) == "");
    CHECK(roomCountFaults(session->dungeon(), 240) == "");
    const SideView view = sideViewOf(session->dungeon());
    std::set<std::string> procedures;
    std::set<int> sizes;
    for (const SideView::Part& chunk : view.chunks) {
      procedures.insert(chunk.procedure);
      sizes.insert(chunk.rooms);
    }
    CHECK(procedures.size() >= 3);
    CHECK(sizes.size() >= 4);
    CHECK(view.chunks.back().level > session->dungeon().header.level);
    std::map<int, int> waysDownTo;
    for (const SideView::Link& link : view.links) {
      if (!link.upper) continue;
      const SideView::Part& upper = view.chunks[*link.upper];
      const SideView::Part& lower = view.chunks[link.lower];
      if (lower.floor - upper.floor <= 1) CHECK(std::abs(lower.level - upper.level) <= 2);
      if (lower.floor != upper.floor) ++waysDownTo[lower.floor];
    }
    for (const int floor : {2, 3, 4}) CHECK(waysDownTo[floor] >= 2);
  }
}

}  // namespace tenfoot::test
