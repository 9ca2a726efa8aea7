// Time, light and doors, in each system.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "dungeon/exit_entries.h"
#include "play/clock.h"
#include "support/lair.h"

namespace tenfoot::test {
namespace {

using command::Open;
using Words = std::vector<std::string>;

auto fastened(ExitState state, bool trapped = false) {
  return [=](Exit& exit) {
    exit.state = state;
    exit.trapped = trapped;
  };
}

Words triesAt(const Lair& lair, int bonus = 0) {
  Words tries;
  for (const Attempt& attempt : attemptsAt(lair.dungeon(), lair.south, bonus))
    tries.push_back(attempt.label + ": " + attempt.terms);
  return tries;
}

}  // namespace

TEST_CASE("each system checks for wanderers and burns its lights at its own pace") {
  const auto [rules, every, torch, flask, clock] = GENERATE(table<const char*, int, int, int, const char*>({
      {"bx", 2, 6, 24, "Turn 12 (2 h 00 min). Torch 3 has 6 turns left."},
      {"osric", 3, 6, 24, "Turn 12 (2 h 00 min). Torch 3 has 6 turns left."},
      {"shadowdark", 2, 10, 10, "Turn 12 (1 h 12 min). Torch 2 has 8 turns left."},
      {"5e", 2, 6, 36, "Turn 12 (2 h 00 min). Torch 3 has 6 turns left."},
  }));
  CAPTURE(rules);
  const Lair lair(rules, R"("play.wandering-chance":1)");
  for (int turn = 1; turn <= 12; ++turn) {
    CHECK(lair.run(command::Turn{}, {2}) == (turn % torch == 0 ? "A torch burns out." : ""));
    CHECK(lair.rolls() == (turn % every == 0 ? Words{"play.wandering 1d6"} : Words{}));
  }
  CHECK(clockWording(lair.dungeon()) == clock);
  lair.run(command::Kindle{Light::Lantern});
  CHECK(lightLeft(lair.dungeon()) == flask);
}

TEST_CASE("familiar ground is crossed three times as fast in B/X, and five times in OSRIC") {
  const auto [rules, feet] =
      GENERATE(table<const char*, int>({{"bx", 40}, {"osric", 36}, {"shadowdark", 0}, {"5e", 60}}));
  CAPTURE(rules);
  const Lair lair(rules);
  lair.walkTo(lair.store);
  lair.walkTo(lair.hall);
  CHECK(lair.party().feetWalked == feet);
  // At 60 ft a round, Shadowdark's party has used one.
  CHECK(lair.party().turn == (feet == 0 ? 1 : 0));
}

TEST_CASE("a rest is due one turn in six in B/X and OSRIC, and after a fight in OSRIC") {
  const auto [rules, tires, afterFight] = GENERATE(table<const char*, bool, bool>(
      {{"bx", true, false}, {"osric", true, true}, {"shadowdark", false, false}, {"5e", false, false}}));
  CAPTURE(rules);
  const Lair lair(rules);
  for (int turn = 0; turn < 5; ++turn) {
    CHECK_FALSE(isRestDue(lair.dungeon()));
    lair.run(command::Search{});
  }
  CHECK(isRestDue(lair.dungeon()) == tires);
  lair.run(command::Turn{});
  CHECK_FALSE(isRestDue(lair.dungeon()));
  lair.run(command::BeginEncounter{{.id = lair.goblins}});
  lair.run(command::EndEncounter{Ending::Slain});
  CHECK(lair.party().turn == 7);
  CHECK(isRestDue(lair.dungeon()) == afterFight);
}

TEST_CASE("lights come from the supply, which is packed again for the next visit") {
  const Lair lair("bx", R"("play.torches":2,"play.oil":1,"play.torch-turns":2,"play.lantern-turns":2)");
  Words news;
  for (int turn = 0; turn < 7; ++turn) news.push_back(lair.run(command::Turn{}));
  CHECK(news == Words{"", "A torch burns out. The last torch is lit.", "", "A torch burns out. The last flask is lit.",
                      "", "The lantern runs dry. The party is in the dark.", ""});
  CHECK(refusalOf([&] { lair.run(command::Kindle{Light::Torch}); }) == "the party has no torch left");
  lair.run(command::EndVisit{});
  lair.walkTo(lair.hall);
  CHECK(lair.dungeon().header.visit == 2);
  CHECK(spareLights(lair.dungeon(), Light::Torch) == 1);
  // A double tap wastes none.
  lair.run(command::Turn{});
  lair.run(command::Kindle{Light::Torch});
  lair.run(command::Kindle{Light::Torch});
  CHECK(lair.party().torchesSpent == 1);
}

TEST_CASE("a timer that runs out says so, and stops a walk") {
  const Lair lair("bx", R"("play.feet-per-turn":30)");
  lair.run(command::MarkAs{.space = lair.guardroom, .as = Marking::Cleared});
  lair.run(command::SetTimer{"Bless", 2});
  lair.run(command::SetTimer{"Light", 9});
  CHECK(lair.run(command::Turn{}) == "");
  CHECK(lair.walkTo(lair.tomb).ends_with("Time is up: Bless."));
  CHECK(lair.party().space != lair.tomb);
  CHECK(lair.party().timers == std::vector<Timer>{{"Light", 7}});
  CHECK(refusalOf([&] { lair.run(command::SetTimer{"Bless", 0}); }) == R"(there is no timer "Bless")");
}

TEST_CASE("each system forces a stuck door at its own odds") {
  const auto [rules, terms, fails, passes] = GENERATE(table<const char*, const char*, int, int>(
      {{"bx", "2 in 6", 3, 2}, {"osric", "2 in 6", 3, 2}, {"shadowdark", "DC 12", 11, 12}, {"5e", "DC 15", 14, 15}}));
  CAPTURE(rules);
  const Lair lair(rules, "", fastened(ExitState::Stuck));
  CHECK(lair.walkTo(lair.store) == "The door south is stuck.");
  CHECK(lair.party().stoppedAt == lair.south);
  CHECK(triesAt(lair) == Words{phrase("Force: {}, noisy", terms), "Wave through: No roll"});
  CHECK(lair.run(Open{lair.south, Means::Force}, {fails}) == phrase("Rolled {} against {}. It holds.", fails, terms));
  CHECK(lair.rolls().back() == "play.wandering 1d6");
  CHECK(lair.party().space == lair.hall);
  SECTION("by the die") { lair.run(Open{lair.south, Means::Force}, {passes}); }
  SECTION("by a strong arm") { lair.run(Open{lair.south, Means::Force, 1}, {fails}); }
  CHECK(lair.party().space == lair.store);
  CHECK(lair.party().stoppedAt == ExitId::None);
  CHECK(lair.party().turn == 0);
}

TEST_CASE("each system picks a lock at its own odds, in a turn and without noise") {
  const auto [rules, terms, fails, passes] = GENERATE(table<const char*, const char*, int, int>(
      {{"bx", "15%", 16, 15}, {"osric", "25%", 26, 25}, {"shadowdark", "DC 12", 11, 12}, {"5e", "DC 15", 14, 15}}));
  CAPTURE(rules);
  const Lair lair(rules, "", fastened(ExitState::Locked));
  CHECK(lair.run(Open{lair.south, Means::Pick}, {fails}) ==
        phrase("Rolled {} against {}. The lock holds.", fails, terms));
  CHECK(lair.rolls().size() == 1);
  CHECK(lair.party().turn == 1);
  CHECK(refusalOf([&] { lair.run(Open{lair.south, Means::Key}); }) == "the party does not have its key");
  CHECK(refusalOf([&] { lair.run(Open{lair.south, Means::Dig}); }) == "that is of no use at this exit");
  lair.run(Open{lair.south, Means::Pick}, {passes});
  CHECK(lair.party().space == lair.store);
}

TEST_CASE("a door's trap springs at each system's odds") {
  const auto [rules, highest] =
      GENERATE(table<const char*, int>({{"bx", 2}, {"osric", 3}, {"shadowdark", 6}, {"5e", 6}}));
  CAPTURE(rules);
  const Lair lair(rules, "", fastened(ExitState::Free, true));
  CHECK(lair.walkTo(lair.store) == "The door south is trapped.");
  if (highest < 6) {
    CHECK(lair.run(Open{lair.south, Means::Risk}, {highest + 1}) == "The trap does not spring.");
    CHECK(lair.party().space == lair.store);
  }
  CHECK(lair.run(Open{lair.south, Means::Risk}, {highest}) == "A trap is sprung! NEEDLE");
  CHECK_FALSE(lair.dungeon()[lair.south].trapped);
}

TEST_CASE("a trap that is spiked leaves the lock to be dealt with") {
  const Lair lair("bx", "", fastened(ExitState::Locked, true));
  CHECK(lair.walkTo(lair.store) == "The door south is locked and trapped.");
  CHECK(lair.run(Open{lair.south, Means::Spike}, {3}) ==
        "Rolled 3 against 3 in 6. The trap is made safe. The door south is locked.");
  CHECK(triesAt(lair, 2) == Words{"Pick: 25%, a turn", "Force: 3 in 6, a turn, noisy", "Wave through: No roll"});
  lair.run(Open{lair.south, Means::Wave});
  CHECK(lair.party().space == lair.store);
}

TEST_CASE("digging takes an hour") {
  const auto [rules, turns] = GENERATE(table<const char*, int>({{"bx", 6}, {"shadowdark", 10}}));
  const Lair lair(rules, "", fastened(ExitState::Choked));
  lair.run(Open{lair.south, Means::Dig});
  CHECK(lair.party().turn == turns);
  CHECK(lair.party().space == lair.store);
}

TEST_CASE("a forced door sticks again by the next visit, unless it is spiked open") {
  const bool spikes = GENERATE(false, true);
  const Lair lair("bx", "", fastened(ExitState::Stuck));
  lair.run(Open{lair.south, Means::Force}, {1});
  if (spikes) CHECK(lair.run(Open{lair.south, Means::Spike}) == "It is spiked open.");
  lair.run(command::Restock{});
  CHECK(lair.dungeon()[lair.south].state == (spikes ? ExitState::Free : ExitState::Stuck));
}

TEST_CASE("a move that does not ask to heed the way still passes any door") {
  const Lair lair("bx", "", fastened(ExitState::Locked, true));
  CHECK(lair.run(command::Move{.exit = lair.south}) == "");
  CHECK(lair.party().space == lair.store);
}

TEST_CASE("the party walks to an unseen room on the clock, and stops for what is in the way") {
  const Lair lair("bx", R"("play.feet-per-turn":30)");
  CHECK(lair.walkTo(lair.tomb) == "The party meets something on the way.");
  CHECK(lair.party().space == lair.guardroom);
  CHECK(lair.party().goal == lair.tomb);
  CHECK_FALSE(hasSeen(lair.dungeon(), lair.cell));
  CHECK(lair.walkTo(lair.tomb) == "The party passes through room 3.");
  CHECK(hasSeen(lair.dungeon(), lair.cell));
  CHECK(lair.party().turn == 3);
  CHECK(lair.party().goal == SpaceId::None);
}

TEST_CASE("a party that makes for the next room tries the door between, though there is a way round") {
  const Lair lair("bx", "", fastened(ExitState::Locked));
  lair.session->run(R"({"command":"draw-corridor","path":[[25,45],[45,45],[45,25]]})");
  lair.run(command::MarkAs{.space = lair.guardroom, .as = Marking::Cleared});
  CHECK(lair.walkTo(lair.store) == "The door south is locked.");
  lair.walkTo(lair.guardroom);
  lair.walkTo(lair.store);
  CHECK(lair.party().space == lair.store);
}

TEST_CASE("a lone player learns of a lock by trying it, and of a trap by a search or the hard way") {
  const Lair lair("bx", R"("play.solo":"on")", fastened(ExitState::Locked, true));
  CHECK(lair.run(command::Move{.exit = lair.south, .heed = true}) == "The door south is locked.");
  CHECK(lair.dungeon().actions.back().label == "Take the door south");
  CHECK(triesAt(lair).front() == "Pick: 15%, a turn");
  SECTION("unawares") {
    lair.session->run(scripted(phrase(R"("command":"open","exit":{},"by":"pick")", numberOf(lair.south)),
                               {{"unseen.trap", {1}}}, {1}));
    CHECK(lair.dungeon().actions.back().news.ends_with("The lock opens. A trap is sprung! NEEDLE"));
  }
  SECTION("after a search") {
    lair.run(command::Search{}, {1});
    CHECK(triesAt(lair).front() == "Pick the trap: 15%, a turn");
  }
}

TEST_CASE("a key that has been taken opens its lock") {
  const auto session = create(R"({"seed":"keys","rooms":30})");
  const Dungeon& dungeon = session->dungeon();
  const std::vector<ExitId> exits = dungeon.exits();
  const auto lock = std::ranges::find_if(exits, [&](ExitId id) {
    return dungeon[id].state == ExitState::Locked && !dungeon[id].trapped && dungeon[id].joinsTwoSpaces() &&
           playerOf(dungeon, dungeon.orBlank(doorOf(id)).key) != nullptr;
  });
  REQUIRE(lock != exits.end());
  const SpaceId side = dungeon[*lock].from;
  session->run({command::Take{{.id = playerOf(dungeon, dungeon[doorOf(*lock)].key)->id}}});
  CHECK(plainly(doorNotes(dungeon, *lock, side)).contains("The party has its key."));
  session->run({command::Move{side}});
  session->run({Open{*lock, Means::Key}});
  CHECK(dungeon.header.party.space == dungeon[*lock].to);
}

}  // namespace tenfoot::test
