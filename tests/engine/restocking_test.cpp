#include "factions/restocking.h"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "dungeon/key.h"
#include "dungeon/standing.h"
#include "factions/odds.h"
#include "formats/exports.h"
#include "procedures/procedure.h"
#include "support/invariants.h"
#include "support/play.h"
#include "support/text.h"

namespace tenfoot::test::restocking {
namespace {

constexpr SpaceId hall{1};
constexpr SpaceId lair{2};
constexpr SpaceId den{3};
constexpr SpaceId kennel{4};
constexpr ExitId lairDoor{2};
constexpr AreaId goblins{1};

// A hall; east of it the goblins' lair, and then their den; and south of both hall and lair, the wolves' kennel.
Sketch warren(int level = 9, std::string_view settings = "") {
  Sketch sketch(phrase(R"({{"seed":"warren","level":{},"settings":{{{}}}}})", level, settings));
  sketch.space(SpaceKind::Room, boxInFeet(0, 0, 30, 30));
  sketch.space(SpaceKind::Room, boxInFeet(30, 0, 70, 30));
  sketch.space(SpaceKind::Room, boxInFeet(70, 0, 100, 30));
  sketch.space(SpaceKind::Room, boxInFeet(0, 30, 60, 50));
  sketch.exit({.kind = ExitKind::Door, .from = hall, .to = lair, .span = {atFeet(30, 10), atFeet(30, 20)}});
  sketch.exit({.kind = ExitKind::Door, .from = lair, .to = den, .span = {atFeet(70, 10), atFeet(70, 20)}});
  sketch.exit({.kind = ExitKind::Door, .from = kennel, .to = hall, .span = {atFeet(10, 30), atFeet(20, 30)}});
  sketch.exit({.kind = ExitKind::Door, .from = kennel, .to = lair, .span = {atFeet(40, 30), atFeet(50, 30)}});
  Dungeon& dungeon = sketch.dungeon;
  const auto settle = [&](SpaceId room, const std::string& faction, const Band& breed) {
    dungeon.edit(room).contents = {
        {.body = Monster{.creature = breed.creature, .count = 4, .resident = true}, .look = "Somebody."}};
    dungeon.assign(room, dungeon.add(Area{.name = faction, .aim = plainText("eat"), .hitDice = 1, .holders = breed}));
  };
  settle(lair, "The Nail Biters",
         {{.name = "goblin",
           .plural = "goblins",
           .kin = "goblinoid",
           .hitDice = {1, -1},
           .hasStatistics = true,
           .armour = 6},
          4});
  settle(kennel, "The Pack",
         {{.name = "wolf", .plural = "wolves", .kin = "beast", .hitDice = {2}, .hasStatistics = true}, 3});
  dungeon.assign(den, goblins);
  return sketch;
}

std::unique_ptr<Session> restocked(std::string_view dice, const Picks& picks = {}, Sketch sketch = warren(),
                                   std::string_view marking = "cleared") {
  auto session = sketch.open();
  session->run(phrase(R"({{"command":"mark","area":1,"as":"{}"}})", marking));
  session->run(scripted(phrase(R"("command":"restock","dice":[{}])", dice), picks));
  CHECK(faults(session->dungeon()) == "");
  return session;
}

std::string textOf(const Dungeon& dungeon, SpaceId id) {
  const KeyEntry entry = keyEntry(dungeon, id);
  std::string text = entry.seen;
  for (const KeyEntry::Line& line : entry.hidden) text += phrase(" {}: {}", line.label, line.text);
  return text;
}

TEST_CASE("all 216 rolls give the documented odds and a sound dungeon, at each level and in each variant",
          "[restocking]") {
  const auto [settings, odds] = GENERATE(table<std::string, std::vector<int>>({
      {R"("restock.variant":"written")", {0, 1, 8, 27, 64, 125, 216}},
      {R"("restock.variant":"swapped")", {0, 91, 152, 189, 208, 215, 216}},
      {R"("restock.variant":"simple")", {0, 36, 72, 108, 144, 180, 216}},
      {R"("restock.or-equal":"on")", {1, 8, 27, 64, 125, 216, 216}},
      {R"("restock.depth":150)", {0, 1, 1, 8, 27, 27, 64}},
      {R"("restock.depth":200)", {0, 0, 1, 1, 8, 8, 27}},
  }));
  for (int level = 1; level <= 7; ++level) {
    CAPTURE(settings, level);
    const auto session = warren(level, settings).open();
    const Dungeon& dungeon = session->dungeon();
    session->run(R"({"command":"mark","area":1,"as":"cleared"})");
    int restocks = 0;
    for (int way = 0; way < 216; ++way) {
      session->run(phrase(R"({{"command":"restock","dice":[{},{},{}]}})", 1 + way % 6, 1 + way / 6 % 6, 1 + way / 36));
      REQUIRE(faults(dungeon) == "");
      const bool held = std::ranges::any_of(dungeon.roomsOf(goblins),
                                            [&](SpaceId id) { return residentsOf(dungeon[id]) != nullptr; });
      REQUIRE(held == (standingOf(dungeon, goblins) == Standing::Held));
      restocks += static_cast<int>(held);
      session->run(R"({"command":"undo"})");
    }
    CHECK(restocks == odds[level - 1]);
    CHECK(oddsOf("restock", level, {dungeon.header.settings, {}}, dungeon.theme())[0].bars[0].ways == restocks);
  }
}

TEST_CASE("the first holders' hit dice count where they exceed the level", "[restocking]") {
  Sketch sketch = warren(1);
  sketch.dungeon.edit(goblins).hitDice = 4;
  const auto strong = restocked("1,2,3", {}, std::move(sketch));
  CHECK(standingOf(strong->dungeon(), goblins) == Standing::Held);
  CHECK(standingOf(restocked("1,2,3", {}, warren(3))->dungeon(), goblins) == Standing::Cleared);
}

TEST_CASE("each story alters the monsters, and the middle die says what else arrives", "[restocking]") {
  const auto [dice, settings, words] = GENERATE(table<std::string, std::string, std::vector<std::string>>({
      {"1,2,6", "", {"Six goblins", "AC 6 [13], HD 2 ("}},
      {"2,3,6", "", {"Four goblins", "bargaining chip", "Treasure:"}},
      {"3,4,6", "", {"A goblin is", "Trap:"}},
      {"4,5,6", "", {"Four undead goblins", "Trap:"}},
      {"1,4,2", R"("restock.variant":"swapped")", {"A goblin is", "Trap:"}},
      {"1,6,1", R"("restock.variant":"simple")", {"refugee"}},
      {"1,4,1", R"("restock.variant":"simple")", {"wolves"}},
      {"5,6,8", R"("restock.die":"d8")", {"goblins", "Treasure:"}},
      {"6,7,8", R"("restock.die":"d8")", {"convert", "Special:"}},
  }));
  const std::string text = textOf(restocked(dice, {}, warren(9, settings))->dungeon(), lair);
  CAPTURE(dice, settings, text);
  for (const std::string& word : words) CHECK(text.contains(word));
}

TEST_CASE("reinforcements are stronger than what was killed, in every system and however small the room",
          "[restocking]") {
  const std::string rules = GENERATE("bx", "5e");
  Sketch sketch = warren(9, phrase(R"("rules":"{}")", rules));
  Monster& killed = *sketch.dungeon.edit(lair).contents[0].as<Monster>();
  killed.count = GENERATE(4, 9, 200);
  killed.creature.hitDice = {3};
  const long long before = 3LL * killed.count;
  const auto session = restocked("1,2,3", {}, std::move(sketch));
  CHECK(totalsOf(session->dungeon(), session->dungeon().roomsOf(goblins)).hitDice > before);
  CHECK(residentsOf(session->dungeon()[lair])->creature.hitDice.dice > 3);
}

TEST_CASE("no two rooms of an area get the same band", "[restocking]") {
  Sketch sketch = warren();
  for (const SpaceId room : {hall, kennel}) moveRoom(sketch.dungeon, room, goblins);
  const auto session = restocked("1,2,3", {}, std::move(sketch));
  const Dungeon& dungeon = session->dungeon();
  CHECK(residentsOf(dungeon[lair])->count != residentsOf(dungeon[kennel])->count);
}

TEST_CASE("mindless things do not bargain, and what they have is worth something", "[restocking]") {
  Sketch sketch = warren();
  sketch.dungeon.edit(goblins).holders.creature = {.name = "slime", .plural = "slimes", .mind = Mind::Mindless};
  const auto session = restocked("2,4,5", {}, std::move(sketch));
  const std::string text = textOf(session->dungeon(), lair);
  CHECK(text.contains("Has no notion of the thing's worth"));
  CHECK_FALSE(text.contains("argain"));
  CHECK(totalsOf(session->dungeon(), std::vector{lair}).treasure > 0);
}

TEST_CASE("newcomers never take a name that is in use", "[restocking]") {
  const auto session = warren().open();
  for (int visit = 0; visit < 12; ++visit) {
    for (const int area : {1, 2}) session->run(phrase(R"({{"command":"mark","area":{},"as":"cleared"}})", area));
    session->run(R"({"command":"restock","dice":[2,2,3]})");
    CHECK(session->dungeon()[goblins].name != session->dungeon()[AreaId{2}].name);
  }
}

TEST_CASE("triples open one secret way at most", "[restocking]") {
  const auto session = restocked("4,4,4", {{"restock.change", {6}}, {"restock.exit", {6, 6, 6}}});
  const std::string& report = session->dungeon()[goblins].history.back().text;
  CHECK(std::ranges::count_if(split(report, '\n'),
                              [](std::string_view line) { return line.contains("one secret way is enough"); }) == 2);
}

TEST_CASE("every face of the largest die can be carried out", "[restocking]") {
  for (int face = 1; face <= 12; ++face) {
    for (const std::string& dice : {phrase("{0},{0},12", face), phrase("1,{0},{0}", face)}) {
      const auto session = restocked(dice, {{"restock.change", {6}}}, warren(13, R"("restock.die":"d12")"));
      CHECK(residentsOf(session->dungeon()[lair]) != nullptr);
      CHECK(textOf(session->dungeon(), lair).find_first_of("{}|") == std::string::npos);
    }
  }
}

TEST_CASE("treasure is concealed two times in six", "[restocking]") {
  CHECK(textOf(restocked("1,6,6", {{"restock.concealed", {2}}})->dungeon(), lair).contains("Concealed"));
  CHECK_FALSE(textOf(restocked("1,6,6", {{"restock.concealed", {3}}})->dungeon(), lair).contains("Concealed"));
}

TEST_CASE("doubles bring a new faction, and neighbours are really adjacent", "[restocking]") {
  const auto neighbours = restocked("1,1,2");
  CHECK(neighbours->dungeon()[goblins].name == "The Pack");
  CHECK(textOf(neighbours->dungeon(), lair).contains("wolves"));
  CHECK(textOf(restocked("2,4,4")->dungeon(), lair).contains("hunter"));

  Sketch alone = warren();
  moveRoom(alone.dungeon, kennel, AreaId::None);
  const auto unneighboured = restocked("1,1,2", {}, std::move(alone));
  CHECK(textOf(unneighboured->dungeon(), lair).contains("refugee"));
}

TEST_CASE("survivors stay, at war with the newcomers or allied", "[restocking]") {
  const auto [face, terms] = GENERATE(table<int, std::string>({{3, "at war with"}, {4, "allied with"}}));
  const auto session =
      restocked("1,2,3", {{"restock.terms", {face}}}, warren(9, R"("restock.weakened":"on")"), "weakened");
  CHECK(textOf(session->dungeon(), lair).contains("Somebody."));
  CHECK(textOf(session->dungeon(), den).contains(terms));
  CHECK(standingOf(restocked("1,2,3", {}, warren(), "weakened")->dungeon(), goblins) == Standing::Weakened);
}

TEST_CASE("triples reroll the exits", "[restocking]") {
  const auto rerolled = [](int face) {
    return restocked("2,2,2", {{"restock.change", {6}}, {"restock.exit", {face, face, face}}});
  };
  const auto count = [](const Dungeon& dungeon, auto suits) {
    return std::ranges::count_if(dungeon.exits(), [&](ExitId id) { return suits(dungeon[id]); });
  };
  CHECK(rerolled(1)->dungeon()[lairDoor].state == ExitState::Free);
  CHECK(exitsWording(rerolled(2)->dungeon(), hall).contains("locked door east"));
  CHECK(rerolled(3)->dungeon()[lairDoor].state == ExitState::Stuck);
  const auto collapsed = rerolled(4);
  CHECK(collapsed->dungeon().find(lairDoor) == nullptr);
  CHECK(count(collapsed->dungeon(), [](const Exit& exit) { return exit.state == ExitState::Choked; }) == 2);
  CHECK(count(rerolled(5)->dungeon(),
              [](const Exit& exit) { return exit.kind == ExitKind::Shaft && exit.drop == 1; }) == 3);

  Sketch wider = warren();
  const SpaceId store = wider.space(SpaceKind::Room, boxInFeet(100, 0, 130, 30));
  wider.exit({.kind = ExitKind::Door, .from = den, .to = store, .span = {atFeet(100, 10), atFeet(100, 20)}});
  const auto tunnelled =
      restocked("2,2,2", {{"restock.change", {6}}, {"restock.exit", {6, 1, 1, 1}}}, std::move(wider));
  CHECK(count(tunnelled->dungeon(), [](const Exit& exit) { return exit.secret && exit.joinsTwoSpaces(); }) == 2);
  CHECK(tunnelled->dungeon()[store].history.size() == 1);
}

TEST_CASE("triples rebuild the area by any procedure, but spare notes and locked rooms", "[restocking]") {
  for (const Procedure& procedure : allProcedures()) {
    CAPTURE(procedure.id);
    const std::string settings = phrase(R"("restock.triples":"rebuild","restock.rebuild-by":"{}")", procedure.id);
    const auto whole = restocked("2,2,2", {}, warren(9, settings));
    CHECK(whole->dungeon().find(lair) == nullptr);
    CHECK(whole->dungeon().find(den) == nullptr);
    CHECK_FALSE(whole->dungeon().roomsOf(goblins).empty());

    Sketch noted = warren(9, settings);
    noted.dungeon.edit(lair).notes = "Keep.";
    const auto spared = restocked("2,2,2", {}, std::move(noted));
    CHECK(spared->dungeon()[lair].notes == "Keep.");
    CHECK(spared->dungeon().find(den) == nullptr);

    Sketch locked = warren(9, settings);
    locked.dungeon.edit(lair).locked = true;
    const std::vector<Content> contents = locked.open()->dungeon()[lair].contents;
    const auto withLock = restocked("2,2,2", {}, std::move(locked));
    CHECK(withLock->dungeon()[lair].contents == contents);
  }
}

TEST_CASE("a space that is joined to nothing has no bearing on triples", "[restocking]") {
  const SpaceKind kind = GENERATE(SpaceKind::Room, SpaceKind::Passage);
  constexpr SpaceId apart{5};
  const auto withOneApart = [&](std::string_view settings) {
    Sketch sketch = warren(9, settings);
    sketch.space(kind, boxInFeet(900, 900, 930, 910));
    const auto session = sketch.open();
    session->run(R"({"command":"mark","area":1,"as":"cleared"})");
    session->run(scripted(R"("command":"restock","dice":[2,2,2])", {{"restock.exit", {4, 4, 4}}}));
    return Session::open(session->save());
  };
  const auto rebuilt = withOneApart(R"("restock.triples":"rebuild")");
  CHECK(rebuilt->dungeon().find(lair) == nullptr);
  CHECK(rebuilt->dungeon().find(apart) != nullptr);
  CHECK(withOneApart(R"("restock.triples":"exits")")->dungeon().find(lairDoor) == nullptr);
}

TEST_CASE("rerolling one area leaves the other's result, and each is one step of undo", "[restocking]") {
  const auto session = warren(9, R"("restock.triples":"exits")").open();
  const Dungeon& dungeon = session->dungeon();
  for (const int area : {1, 2}) session->run(phrase(R"({{"command":"mark","area":{},"as":"cleared"}})", area));
  const Snapshot before(dungeon);
  session->run(R"({"command":"restock","dice":[2,3,5]})");
  const std::string kept = textOf(dungeon, kennel);
  const std::string first = dungeon[goblins].history.back().text;
  session->run(phrase(R"({{"command":"revise","roll":{},"faces":[3,4,5]}})", dungeon[goblins].history.back().roll));
  CHECK(dungeon[goblins].history.back().text != first);
  CHECK(textOf(dungeon, kennel) == kept);
  session->run(R"({"command":"undo"})");
  CHECK(dungeon[goblins].history.back().text == first);
  session->run(R"({"command":"undo"})");
  CHECK(differences(before, dungeon) == "");
}

TEST_CASE("marking rooms marks their area, and areas are split, merged and renamed", "[areas]") {
  const auto session = warren().open();
  const Dungeon& dungeon = session->dungeon();
  session->run(R"({"command":"mark","space":2,"as":"weakened"})");
  CHECK(standingOf(dungeon, goblins) == Standing::Weakened);
  session->run(R"({"command":"mark","space":2,"as":"cleared"})");
  CHECK(standingOf(dungeon, goblins) == Standing::Cleared);
  CHECK(dungeon[lair].history.back().text == "Cleared of 4 goblins.");
  session->run(R"({"command":"assign","spaces":[3],"area":"new"})");
  CHECK(dungeon[dungeon[den].area].holders.creature.name == "goblin");
  session->run(R"({"command":"merge","area":1,"into":3})");
  session->run(R"({"command":"area","area":3,"name":"*Us*"})");
  CHECK(dungeon.find(goblins) == nullptr);
  CHECK(writeMarkdown(dungeon, 0).contains(R"(**\*Us\*:** Rooms 2 and 3)"));
  CHECK(refusalOf([&] { session->run(R"({"command":"restock","area":1})"); }) == "there is no area 1");
}

TEST_CASE("the bare procedure puts every lair in a connected area of its kin", "[areas]") {
  int sharedAreas = 0;
  for (int seed = 0; seed < 20; ++seed) {
    CAPTURE(seed);
    const auto session =
        create(phrase(R"({{"seed":"{}","procedure":"{}","rooms":50,"settings":{{"adventure":"off"}}}})", seed,
                      allProcedures()[seed % 4].id));
    const Dungeon& dungeon = session->dungeon();
    for (const SpaceId id : dungeon.spaces()) {
      const Monster* residents = residentsOf(dungeon[id]);
      if (residents == nullptr || !dungeon[id].isRoom()) continue;
      REQUIRE(dungeon[id].area != AreaId::None);
      CHECK(dungeon[dungeon[id].area].holders.creature.kin == residents->creature.kin);
      CHECK(dungeon[dungeon[id].area].hitDice >= residents->creature.hitDice.dice);
    }
    for (const AreaId area : dungeon.areas()) {
      std::vector reached{dungeon.roomsOf(area).front()};
      for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const ExitId id : dungeon.exitsOf(reached[next])) {
          const SpaceId other = dungeon[id].otherSide(reached[next]);
          if (dungeon[id].joinsTwoSpaces() && (!dungeon[other].isRoom() || dungeon[other].area == area) &&
              !std::ranges::contains(reached, other))
            reached.push_back(other);
        }
      }
      for (const SpaceId room : dungeon.roomsOf(area)) CHECK(std::ranges::contains(reached, room));
      CHECK_FALSE(dungeon[area].aim.empty());
      sharedAreas += static_cast<int>(dungeon.roomsOf(area).size() > 1);
    }
  }
  CHECK(sharedAreas >= 40);
}

TEST_CASE("fifty visits of clearing and restocking leave a sound dungeon with every note", "[restocking][properties]") {
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    Random random{seed};
    auto session = create(phrase(
        R"({{"seed":"{}","procedure":"{}","rooms":16,"floors":2,"level":4,"settings":{{"restock.variant":"swapped","restock.weakened":"on"}}}})",
        seed, allProcedures()[seed % 4].id));
    std::map<SpaceId, std::string> notes;
    for (int visit = 1; visit <= 50; ++visit) {
      CAPTURE(seed, visit);
      for (const AreaId id : session->dungeon().areas()) {
        if (random.below(3) == 0)
          session->run(phrase(R"({{"command":"mark","area":{},"as":"{}"}})", numberOf(id),
                              random.below(4) == 0 ? "weakened" : "cleared"));
      }
      if (const std::vector<SpaceId> spaces = session->dungeon().spaces(); visit % 6 == 1) {
        const SpaceId id = spaces[random.below(static_cast<int>(spaces.size()))];
        notes[id] = std::to_string(visit);
        session->run(phrase(R"({{"command":"note","space":{},"text":"{}"}})", numberOf(id), visit));
      }
      const Snapshot before(session->dungeon());
      session->run(visit % 5 == 0 ? R"({"command":"restock","dice":[2,2,2]})" : R"({"command":"restock"})");
      REQUIRE(faults(session->dungeon()) == "");
      for (const auto& [id, text] : notes)
        REQUIRE((session->dungeon().find(id) != nullptr && session->dungeon()[id].notes == text));
      if (visit % 25 != 0) continue;
      const Snapshot after(session->dungeon());
      session = Session::open(session->save());
      session->run(R"({"command":"undo"})");
      REQUIRE(differences(before, session->dungeon()) == "");
      session->run(R"({"command":"redo"})");
      REQUIRE(differences(after, session->dungeon()) == "");
    }
  }
}

TEST_CASE("the charts of odds agree with the published ones", "[odds]") {
  const SettingValues none;
  const auto odds = [&](std::string_view subject) {
    return writeOdds(oddsOf(subject, 7, {none, none}, commonTheme()));
  };
  for (const char* part :
       {R"("3 exits":[120,216])", R"("1 exit and 1 portal":[90,216])", R"("1 special portal":[6,216])",
        R"("Left":[6,216])", R"("Left and right":[48,216])", R"(, with treasure":[6,36])"})
    CHECK(odds("d6").contains(part));
  for (const char* part : {R"("A new faction":[90,216])", R"("A changed layout":[6,216])",
                           R"("Reinforced and stronger":[91,216])", R"("Traps":[92,216])"})
    CHECK(odds("restock").contains(part));
}

}  // namespace
}  // namespace tenfoot::test::restocking
