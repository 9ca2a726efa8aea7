// What holds of adventures over many seeds.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "adventure/tale.h"
#include "dungeon/prose.h"
#include "dungeon/rumours.h"
#include "dungeon/wording.h"
#include "formats/exports.h"
#include "play/known_part.h"
#include "support/adventure_faults.h"
#include "support/invariants.h"
#include "support/play.h"

namespace tenfoot::test::adventure_properties {
namespace {

std::string optionsFor(std::string_view procedure, int seed, std::string_view settings = "", int rooms = 20) {
  const std::vector<std::string> themes = shippedThemeIds();
  return phrase(
      R"({{"procedure":"{}","seed":"tale {}","theme":"{}","level":{},"rooms":{},"settings":{{"edge":"{}"{}{}}}}})",
      procedure, seed, themes[seed % themes.size()], 1 + seed % 7, rooms, seed % 5 == 0 ? "open" : "closed",
      settings.empty() ? "" : ",", settings);
}

std::vector<SpaceId> roomsIn(const Dungeon& dungeon) {
  std::vector<SpaceId> rooms = dungeon.spaces();
  std::erase_if(rooms, [&](SpaceId id) { return !dungeon[id].isRoom(); });
  return rooms;
}

int countThings(const Dungeon& dungeon, const std::function<int(const Content&)>& measure) {
  int count = 0;
  for (const SpaceId id : dungeon.spaces()) {
    for (const Content& content : dungeon[id].contents) count += measure(content);
  }
  return count;
}

std::string anyRerollOrEdit(Random& random, const Dungeon& dungeon) {
  const SpaceId room = anyOf(random, roomsIn(dungeon));
  const std::vector<AreaId> areas = areasOn(dungeon, 0);
  const ExitId exit = anyOf(random, dungeon.exits());
  switch (random.below(12)) {
    case 0: return R"({"command":"adventure"})";
    case 1: return R"({"command":"reroll","floor":1})";
    case 2:
    case 3: return phrase(R"({{"command":"reroll","space":{}}})", numberOf(room));
    case 4:
    case 5: return phrase(R"({{"command":"reroll","space":{},"thing":{}}})", numberOf(room), random.below(3));
    case 6: return phrase(R"({{"command":"adventure","part":"faction","area":{}}})", numberOf(anyOf(random, areas)));
    case 7:
      return phrase(R"({{"command":"area","area":{},"name":"The Band {}"}})", numberOf(anyOf(random, areas)),
                    random.below(99));
    case 8: return phrase(R"({{"command":"edit","space":{},"name":"Snug"}})", numberOf(room));
    case 9: return phrase(R"({{"command":"change-exit","exit":{},"state":"locked"}})", numberOf(exit));
    default:
      return phrase(R"({{"command":"adventure","part":"{}"{}}})",
                    anyOf(random, std::array{"hook", "boss", "prize", "rumour", "wandering", "present"}),
                    random.below(4) == 0 ? R"(,"locked":true)" : "");
  }
}

}  // namespace

TEST_CASE("a whole dungeon has an adventure that can be run", "[adventure][properties]") {
  const std::string procedure = GENERATE("osric", "d6", "kilodungeon", "dice-drop");
  for (int seed = 0; seed < 36; ++seed) {
    const std::string options = optionsFor(procedure, seed);
    INFO(options);
    const auto session = create(options);
    const Dungeon& dungeon = session->dungeon();
    CHECK(adventureFaults(dungeon) == "");
    const std::vector<AreaId> areas = areasOn(dungeon, 1);
    CHECK((areas.size() >= 2 && areas.size() <= 4));
    for (const AreaId id : areas) {
      CHECK(playerOf(dungeon, dungeon[id].leader) != nullptr);
      REQUIRE(playerOf(dungeon, dungeon[id].wanted) != nullptr);
      CHECK(dungeon[dungeon[dungeon[id].wanted].space].area != id);
      CHECK((!dungeon[id].offer.empty() && !dungeon[id].views.empty()));
    }
    const auto& rumours = dungeon[SituationId::Whole].rumours;
    CHECK(
        std::ranges::all_of(rumours, [&](const Rumour& rumour) { return isTrue(dungeon, rumour) == rumour.wasTrue; }));
    CHECK(std::ranges::count(rumours, false, &Rumour::wasTrue) >= 2);
    CHECK(countThings(dungeon, [](const Content& thing) {
            return thing.as<Monster>() != nullptr && thing.as<Monster>()->overwhelming;
          }) == 1);
    CHECK(countThings(dungeon, [](const Content& thing) { return thing.kind() == ContentKind::Special; }) >= 1);
    int doors = 0;
    int hindered = 0;
    for (const ExitId id : dungeon.exits()) {
      const Exit& exit = dungeon[id];
      if (!exit.isDoor() || exit.kind == ExitKind::Curtain) continue;
      const Door door = dungeon.orBlank(doorOf(id));
      ++doors;
      hindered += exit.state != ExitState::Free || exit.trapped ? 1 : 0;
      CHECK(!door.make.empty());
      CHECK((exit.state == ExitState::Locked) == (playerOf(dungeon, door.key) != nullptr));
      CHECK(exit.trapped == !door.trap.effect.empty());
      CHECK(exit.secret == (!door.tell.empty() && !door.opening.empty()));
    }
    CAPTURE(doors, hindered);
    if (doors >= 12) CHECK((5 * hindered >= doors && 3 * hindered <= doors));
  }
}

TEST_CASE("an adventure leaves the map, and the procedure's rolls, as they would have been",
          "[adventure][properties]") {
  const std::string procedure = GENERATE("osric", "d6", "kilodungeon", "dice-drop");
  int added = 0;
  constexpr int seeds = 12;
  for (int seed = 0; seed < seeds; ++seed) {
    INFO(optionsFor(procedure, seed));
    const auto with = create(optionsFor(procedure, seed));
    const auto without = create(optionsFor(procedure, seed, R"("adventure":"off")"));
    const Dungeon& bare = without->dungeon();
    REQUIRE(with->dungeon().spaces() == bare.spaces());
    CHECK(with->dungeon().header.dice == bare.header.dice);
    CHECK((!bare.hasAdventure() && bare.idsFrom(DoorId{}).empty() && bare.idsFrom(WanderingId{}).empty()));
    for (const SpaceId id : bare.spaces()) {
      const auto has = [&](const Dungeon& dungeon, ContentKind kind) {
        return std::ranges::contains(dungeon[id].contents, kind, &Content::kind);
      };
      CHECK(with->dungeon()[id].outline == bare[id].outline);
      CHECK(has(with->dungeon(), ContentKind::Trap) == has(bare, ContentKind::Trap));
      CHECK(has(with->dungeon(), ContentKind::Treasure) >= has(bare, ContentKind::Treasure));
      CHECK(has(with->dungeon(), ContentKind::Monster) >= has(bare, ContentKind::Monster));
      if (has(with->dungeon(), ContentKind::Monster) == has(bare, ContentKind::Monster)) continue;
      ++added;
      CHECK(std::ranges::any_of(with->dungeon().log, [&](const Roll& roll) {
        return roll.space == id && roll.rulings().contains("adventure");
      }));
    }
  }
  CHECK(added <= seeds);
}

TEST_CASE("an adventure stays true through rerolls and edits", "[adventure][properties]") {
  const std::string procedure = GENERATE("osric", "d6", "kilodungeon", "dice-drop");
  for (int seed = 0; seed < 12; ++seed) {
    Random random{static_cast<std::uint64_t>(seed)};
    std::string story = optionsFor(procedure, seed);
    auto session = create(story);
    for (int turn = 0; turn < 12; ++turn) {
      const std::string command = anyRerollOrEdit(random, session->dungeon());
      const Snapshot before(session->dungeon());
      story += " '" + command + "'";
      INFO(story);
      const bool isDone = refusalOf([&] { session->run(command); }).empty();
      REQUIRE(adventureFaults(session->dungeon()) == "");
      if (turn != seed || !isDone) continue;
      session = Session::open(session->save());
      session->run(R"({"command":"undo"})");
      REQUIRE(differences(before, session->dungeon()) == "");
    }
  }
}

TEST_CASE("an adventure stays true through erasing, clearing and restocking", "[adventure][properties]") {
  const std::string procedure = GENERATE("osric", "d6", "kilodungeon", "dice-drop");
  for (int seed = 0; seed < 12; ++seed) {
    Random random{static_cast<std::uint64_t>(seed)};
    INFO(optionsFor(procedure, seed));
    const auto session = create(optionsFor(procedure, seed));
    const Dungeon& dungeon = session->dungeon();
    const Situation& situation = dungeon[SituationId::Whole];
    const SpaceId doomed = dungeon[anyOf(random, std::array{situation[Billing::Boss], situation[Billing::Clue],
                                                            situation[Billing::Leader]})]
                               .space;
    session->run(phrase(R"({{"command":"erase","space":{}}})", numberOf(doomed)));
    REQUIRE(mentionFaults(dungeon) + keyFaults(dungeon) + rumourFaults(dungeon) + wanderingFaults(dungeon) == "");
    for (int visit = 0; visit < 4; ++visit) {
      session->run(
          phrase(R"({{"command":"mark","area":{},"as":"cleared"}})", numberOf(anyOf(random, areasOn(dungeon, 1)))));
      REQUIRE(rumourFaults(dungeon) + wanderingFaults(dungeon) == "");
      session->run(visit % 2 == 0 ? R"({"command":"restock","dice":[1,1,1]})"
                                  : R"({"command":"restock","dice":[1,2,2]})");
      REQUIRE(keyFaults(dungeon) + rumourFaults(dungeon) + wanderingFaults(dungeon) == "");
      for (const Billing billing : {Billing::Prize, Billing::Clue, Billing::CourtsThing, Billing::RivalsThing})
        REQUIRE(playerOf(dungeon, dungeon[SituationId::Whole][billing]) != nullptr);
    }
  }
}

TEST_CASE("door by door, all that is named arrives", "[adventure][properties]") {
  const std::string procedure = GENERATE("osric", "d6", "kilodungeon", "dice-drop");
  for (int seed = 0; seed < 12; ++seed) {
    Random random{static_cast<std::uint64_t>(seed)};
    const std::string options = phrase(R"({{"procedure":"{}","seed":"doors {}"}})", procedure, seed);
    INFO(options);
    auto session = create(options);
    CHECK(session->dungeon()[SituationId::Whole].rumours.size() >= 6);
    CHECK(writeJson(session->dungeon(), 0).contains(R"("boss":null,"prize":null)"));
    session = Session::open(session->save());
    const Dungeon& dungeon = session->dungeon();
    const RoleId boss = dungeon[SituationId::Whole][Billing::Boss];
    while (!dungeon.header.ledger.waiting.empty() && dungeon.roomCount() < 60) {
      const bool waited = dungeon[boss].waiting.has_value();
      explore(*session, anyOf(random, unexploredExits(dungeon)));
      REQUIRE(keyFaults(dungeon) + rumourFaults(dungeon) + wanderingFaults(dungeon) == "");
      if (waited && !dungeon[boss].waiting) CHECK(bossFaults(dungeon) == "");
    }
    CHECK(!dungeon[boss].waiting);
    session->run(R"({"command":"close"})");
    CHECK(mentionFaults(dungeon) + keyFaults(dungeon) == "");
  }
}

TEST_CASE("floors, megadungeons and dungeons of any size have sound adventures", "[adventure][properties]") {
  for (int seed = 0; seed < 24; ++seed) {
    const std::string size = seed % 6 == 0   ? R"("rooms":75,"floors":3,"megadungeon":true)"
                             : seed % 6 == 1 ? R"("rooms":45,"floors":3)"
                                             : phrase(R"("rooms":{})", 1 + seed / 2);
    const std::string options = phrase(R"({{"procedure":"{}","seed":"size {}",{},"settings":{{"edge":"closed"}}}})",
                                       std::array{"osric", "d6", "kilodungeon", "dice-drop"}[seed / 6], seed, size);
    INFO(options);
    const auto session = create(options);
    CHECK(adventureFaults(session->dungeon()) == "");
    CHECK(session->dungeon().idsFrom(SituationId{}).size() == (seed % 6 == 0 ? 4U : 1U));
    if (seed % 6 == 0) CHECK(session->dungeon().themeIdOn(2) != session->dungeon().themeIdOn(3));
  }
}

TEST_CASE("every tale is in a theme, and can be told", "[adventure]") {
  std::set<std::string> told;
  for (const std::string& theme : shippedThemeIds()) {
    for (const Row& row : shippedTheme(theme)["situations"_tag].rows) {
      for (int choice = 1; choice <= 2; ++choice) {
        const std::string tale = phrase("tale.{}.", row.field("tale"));
        const std::string options = scripted(phrase(R"("seed":"{}","theme":"{}","rooms":14)", choice, theme),
                                             {{theme + ".situations", {row.from}},
                                              {tale + "weaknesses", {choice}},
                                              {tale + "prizes", {choice}},
                                              {tale + "hooks", {choice}}});
        INFO(options);
        const auto session = create(options);
        const Dungeon& dungeon = session->dungeon();
        told.insert(dungeon[SituationId::Whole].tale);
        CHECK(mentionFaults(dungeon) == "");
        for (const Billing leader : {Billing::Boss, Billing::Leader}) {
          const Monster& monster = *playerOf(dungeon, dungeon[SituationId::Whole][leader])->as<Monster>();
          CHECK((monster.statistics && !monster.creature.attacks.empty() && !monster.creature.speeds.empty()));
        }
      }
    }
  }
  CHECK(std::ranges::is_permutation(told, taleIds()));
}

TEST_CASE("fifty dungeons of one theme share no hook", "[adventure]") {
  for (const std::string& theme : shippedThemeIds()) {
    std::set<std::string> hooks;
    for (int seed = 0; seed < 50; ++seed)
      hooks.insert(wording(
          create(phrase(R"({{"seed":"{}","theme":"{}"}})", seed, theme))->dungeon()[SituationId::Whole].hook.text));
    CHECK(hooks.size() == 50);
  }
}

TEST_CASE("a floor's treasure is within a quarter of its aim", "[adventure][properties]") {
  // By the books: what one fighter needs to rise from levels 1 to 7.
  constexpr std::array needs{2000, 2000, 4000, 8000, 16'000, 32'000, 56'000};
  const std::string procedure = GENERATE("osric", "d6", "kilodungeon", "dice-drop");
  for (int seed = 0; seed < 18; ++seed) {
    const auto [name, quarters] =
        std::array{std::pair("lean", 1), std::pair("fair", 2), std::pair("rich", 4)}[seed % 3];
    const int party = 2 + seed % 4;
    const int rooms = seed % 2 == 0 ? 20 : 10;
    const std::string options = optionsFor(
        procedure, seed,
        phrase(R"("treasure":"{}","party.size":{},"adventure":"{}")", name, party, seed % 4 == 3 ? "off" : "on"),
        rooms);
    INFO(options);
    const auto session = create(options);
    const int aim = needs[seed % 7] * party * quarters / 4 * rooms / 20;
    const auto gold = [&] { return countThings(session->dungeon(), &Content::value); };
    CHECK(std::abs(gold() - aim) <= aim / 4);
    session->run(R"({"command":"reroll","floor":1})");
    CHECK(std::abs(gold() - aim) <= aim / 4);
    const int magic = countThings(session->dungeon(), [](const Content& thing) {
      return thing.as<Treasure>() == nullptr
                 ? 0
                 : static_cast<int>(std::ranges::count(thing.as<Treasure>()->items, true, &Item::magic));
    });
    CHECK(magic <= rooms / 2);
  }
}

TEST_CASE("nothing of the adventure reaches the players", "[adventure][properties]") {
  const std::string procedure = GENERATE("osric", "kilodungeon");
  for (int seed = 0; seed < 6; ++seed) {
    const auto session = create(optionsFor(procedure, seed));
    const Dungeon& dungeon = session->dungeon();
    for (const SpaceId id : dungeon.spaces())
      session->run(phrase(R"({{"command":"reveal","space":{}}})", numberOf(id)));
    const Situation& situation = dungeon[SituationId::Whole];
    for (const Audience audience : {Audience::Players, Audience::PlayersWithMap, Audience::Solo}) {
      const auto known = knownPart(dungeon, audience);
      const std::string given = writeSave(*known, {}) + writeMarkdown(*known, 0);
      std::vector<std::string> secrets{wording(situation.present.text),
                                       wording(situation.doom.text),
                                       wording(situation.hook.text),
                                       wording(dungeon[situation[Billing::Boss]].weakness),
                                       "Wandering",
                                       "Rumours",
                                       "Its key",
                                       "\"role\""};
      // A place may be named after its boss, and a lone player has to run the monsters.
      const std::string& boss = dungeon[situation[Billing::Boss]].name;
      if (audience != Audience::Solo && !dungeon.header.name.contains(boss)) secrets.push_back(boss);
      for (const DoorId id : dungeon.idsFrom(DoorId{}))
        secrets.insert(secrets.end(), {dungeon[id].opening, wording(dungeon[id].trap.trigger)});
      for (const std::string& secret : secrets) {
        CAPTURE(seed, secret);
        CHECK((secret.empty() || !given.contains(secret)));
      }
    }
  }
}

TEST_CASE("in a crowded megadungeon, no boss takes another's room", "[adventure]") {
  const auto session = create(
      R"({"seed":"19884","rooms":15,"floors":2,"level":10,"theme":"temple","megadungeon":true,"procedure":"dice-drop"})");
  CHECK(mentionFaults(session->dungeon()) == "");
}

}  // namespace tenfoot::test::adventure_properties
