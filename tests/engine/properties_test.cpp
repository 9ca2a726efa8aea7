#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "support/invariants.h"
#include "support/plane.h"
#include "support/play.h"
#include "support/text.h"
#include "tables/settings.h"

namespace tenfoot::test {
namespace {

// Every test here runs for each of these, and random play mixes them.
const std::vector<std::string> procedures{
    "osric",
    "d6",
    "kilodungeon",
    "dice-drop",
};

std::string anyValue(Random& random, const Setting& setting) {
  if (setting.type == SettingType::Switch) return random.below(2) == 0 ? "on" : "off";
  if (setting.type == SettingType::Choice) return anyOf(random, setting.choices);
  // The ends of a range are where faults are.
  const std::array values{setting.least, std::min(setting.most, setting.least + 1),
                          std::min(setting.most, setting.least + 2), random.between(setting.least, setting.most),
                          setting.most};
  return std::to_string(anyOf(random, values));
}

// Some of the settings that the procedure reads, as the members of a JSON object.
std::string anySettings(Random& random, const std::string& procedure) {
  std::vector<std::string> members;
  for (const Setting& setting : allSettings()) {
    const bool applies = setting.procedure.empty() || setting.procedure == procedure;
    if (applies && setting.key != "edge" && random.below(3) == 0)
      members.push_back(phrase(R"("{}":"{}")", setting.key, anyValue(random, setting)));
  }
  return joined(members, ",");
}

std::string anyCommand(Random& random, const Session& session, const std::string& procedure) {
  const Dungeon& dungeon = session.dungeon();
  const std::vector<ExitId> exits = unexploredExits(dungeon);
  const std::string& by = random.below(4) == 0 ? anyOf(random, procedures) : procedure;
  const int choice = random.below(40);
  if (choice < 3 && session.undoable() != nullptr) return R"({"command":"undo"})";
  if (choice < 12 && session.redoable() != nullptr) return R"({"command":"redo"})";
  if (choice == 12) return R"({"command":"close"})";
  if (choice == 13) return phrase(R"({{"command":"set","settings":{{{}}}}})", anySettings(random, procedure));
  if (choice == 14) return R"({"command":"rename","name":"The \"Pit\" of Ünd"})";
  if (choice == 15)
    return phrase(R"({{"command":"note","space":{},"text":"a\nb"}})", numberOf(anyOf(random, dungeon.spaces())));
  if (const auto rolls = dungeon.rollsOf(dungeon.actions.size() - 1); choice >= 34 && choice < 38 && !rolls.empty()) {
    const std::size_t roll = dungeon.actions.back().firstRoll + random.below(static_cast<int>(rolls.size()));
    if (canRevise(dungeon, roll)) return phrase(R"({{"command":"revise","roll":{}}})", roll + 1);
  }
  if (choice >= 38 || exits.empty()) {
    const int rooms = random.between(2, 4);
    const int floor = random.between(1, 4);
    return phrase(R"({{"command":"grow","rooms":{},"floor":{},"floors":{},"procedure":"{}"}})", rooms, floor,
                  random.between(1, 2), by);
  }
  return phrase(R"({{"command":"explore","exit":{},"procedure":"{}"}})", numberOf(anyOf(random, exits)), by);
}

// Undo then redo changes nothing, and the command rolls the same again in a copy opened from a save.
void checkRepeatable(std::unique_ptr<Session>& session, const std::string& command) {
  const Snapshot before(session->dungeon());
  auto copy = Session::open(session->save());
  REQUIRE(differences(before, copy->dungeon()) == "");
  session->run(command);
  const Snapshot after(session->dungeon());
  copy->run(command);
  REQUIRE(differences(after, copy->dungeon()) == "");

  const bool wasUndo = command.contains("undo");
  copy->run(wasUndo ? R"({"command":"redo"})" : R"({"command":"undo"})");
  REQUIRE(differences(before, copy->dungeon()) == "");
  copy->run(wasUndo ? R"({"command":"undo"})" : R"({"command":"redo"})");
  REQUIRE(differences(after, copy->dungeon()) == "");
  session = std::move(copy);
}

struct Figures {
  // The share of its convex hull that is dug out.
  double fill = 0;
  double loops = 0;

  void add(const Figures& other, double weight) {
    fill += other.fill * weight;
    loops += other.loops * weight;
  }
};

Figures figuresOf(const Dungeon& dungeon) {
  Polygon corners;
  double dug = 0;
  // Each join beyond those of a tree closes one loop.
  double loops = 1;
  for (const SpaceId id : dungeon.spacesOn(1)) {
    corners.insert(corners.end(), dungeon[id].outline.begin(), dungeon[id].outline.end());
    dug += area(dungeon[id].outline);
    --loops;
  }
  for (const ExitId id : dungeon.exits()) loops += dungeon[id].inWall() && dungeon[id].joinsTwoSpaces() ? 1 : 0;
  return {dug / areaAround(corners), loops};
}

}  // namespace

TEST_CASE("a whole dungeon is sound, and has the rooms asked for", "[properties]") {
  const std::string procedure = GENERATE(from_range(procedures));
  const std::vector<std::string> themes = shippedThemeIds();
  for (int seed = 0; seed < 300; ++seed) {
    Random random{static_cast<std::uint64_t>(seed)};
    const int floors = anyOf(random, std::array{1, 1, 1, 2, 3, 5});
    const int rooms = floors + random.below(seed % 25 == 0 ? 150 : 25);
    const int level = anyOf(random, std::array{1, 1, 2, 5, 12, 20, 99});
    const bool closed = seed % 2 == 0;
    const std::string settings =
        joined({anySettings(random, procedure), closed ? R"("edge":"closed")" : R"("edge":"open")"}, ",");
    const std::string options =
        phrase(R"({{"procedure":"{}","seed":"{}","rooms":{},"floors":{},"level":{},"theme":"{}","settings":{{{}}}}})",
               procedure, seed, rooms, floors, level, anyOf(random, themes), settings);
    INFO(options);
    const auto session = create(options);
    const Dungeon& dungeon = session->dungeon();
    CHECK(faults(dungeon) == "");
    CHECK(roomCountFaults(dungeon, rooms) == "");
    for (int floor = 1; floor <= floors; ++floor) CHECK(dungeon.roomsOn(floor) > 0);
    if (closed) CHECK(unexploredExits(dungeon).empty());
    if (seed % 10 < 2) CHECK(differences(Snapshot(dungeon), Session::open(session->save())->dungeon()) == "");
  }
}

TEST_CASE("a dungeon stays sound through any play", "[properties][long]") {
  const std::string procedure = GENERATE(from_range(procedures));
  for (int seed = 0; seed < 100; ++seed) {
    Random random{static_cast<std::uint64_t>(seed)};
    std::string story = phrase(R"({{"procedure":"{}","seed":"play {}"}})", procedure, seed);
    auto session = create(story);
    for (int turn = 0; turn < 25; ++turn) {
      const std::string command = anyCommand(random, *session, procedure);
      story += ' ' + command;
      INFO(story);
      const int rooms = session->dungeon().roomCount();
      if (turn == seed % 25) {
        checkRepeatable(session, command);
      } else {
        session->run(command);
      }
      REQUIRE(faults(session->dungeon()) == "");
      if (command.contains("grow"))
        REQUIRE(roomCountFaults(session->dungeon(), rooms + std::stoi(command.substr(command.find("rooms") + 7))) ==
                "");
      if (command.contains("close")) REQUIRE(unexploredExits(session->dungeon()).empty());
    }
  }
}

TEST_CASE("every floor down to the last can be rolled", "[properties]") {
  const std::string procedure = GENERATE(from_range(procedures));
  const auto session = create(phrase(R"({{"procedure":"{}","seed":"deep","rooms":200,"floors":100}})", procedure));
  CHECK(faults(session->dungeon()) == "");
  CHECK(roomCountFaults(session->dungeon(), 200) == "");
  CHECK(session->dungeon().floors().size() == 100);
}

// The yardstick is the same tables, followed by a party that always presses on through the newest exit.
TEST_CASE("on graph paper, a whole OSRIC dungeon is more compact than a wandered one, and has more loops",
          "[properties]") {
  constexpr int seeds = 30;
  constexpr int rooms = 40;
  Figures whole;
  Figures wandered;
  for (int seed = 0; seed < seeds; ++seed) {
    const Figures one = figuresOf(
        create(phrase(R"({{"seed":"shape {}","rooms":{},"settings":{{"walls":"thin"}}}})", seed, rooms))->dungeon());
    CHECK(one.loops > 0);
    whole.add(one, 1.0 / seeds);

    const auto session = create(phrase(R"({{"seed":"shape {}","settings":{{"walls":"thin"}}}})", seed));
    const Dungeon& dungeon = session->dungeon();
    while (dungeon.roomCount() < rooms) {
      std::vector<ExitId> exits = unexploredExits(dungeon);
      std::erase_if(exits, [&](ExitId id) { return !dungeon[id].inWall(); });
      if (exits.empty()) break;
      explore(*session, exits.back());
    }
    wandered.add(figuresOf(dungeon), 1.0 / seeds);
  }
  CAPTURE(whole.fill, wandered.fill, whole.loops, wandered.loops);
  CHECK(whole.fill > wandered.fill);
  CHECK(whole.fill > 0.37);
  CHECK(whole.loops > wandered.loops);
  CHECK(whole.loops > rooms / 2.0);
}

}  // namespace tenfoot::test
