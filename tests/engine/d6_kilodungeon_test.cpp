#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "support/invariants.h"
#include "support/play.h"
#include "support/text.h"

// What both procedures owe to whatever they are mixed with.
namespace tenfoot::test {

TEST_CASE("d6 and Kilodungeon take up any exit", "[d6][kilodungeon]") {
  const std::string procedure = GENERATE("d6", "kilodungeon");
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

TEST_CASE("d6 and Kilodungeon give the rooms asked for at the ends of every setting", "[d6][kilodungeon]") {
  const std::string procedure = GENERATE("d6", "kilodungeon");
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

}  // namespace tenfoot::test
