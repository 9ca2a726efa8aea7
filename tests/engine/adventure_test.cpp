// The referee's dealings with an adventure.
#include <catch2/catch_test_macros.hpp>

#include "dungeon/briefing.h"
#include "dungeon/content_wording.h"
#include "dungeon/key.h"
#include "dungeon/rumours.h"
#include "dungeon/wandering_table.h"
#include "dungeon/wording.h"
#include "formats/exports.h"
#include "stocking/neighbours.h"
#include "support/adventure_faults.h"
#include "support/invariants.h"
#include "support/play.h"

namespace tenfoot::test::adventure {
namespace {

constexpr std::string_view barrow =
    R"({"seed":"barrow","theme":"crypt","level":5,"rooms":20,"settings":{"edge":"closed"}})";

const Situation& situationIn(const Session& session) { return session.dungeon()[SituationId::Whole]; }
const Role& roleIn(const Session& session, Billing billing) { return session.dungeon()[situationIn(session)[billing]]; }
std::string keyOf(const Session& session) { return writeMarkdown(session.dungeon(), 0); }

std::string alter(Session& session, std::string_view members) {
  return refusalOf(
      [&] { session.run(phrase(R"({{"command":"adventure"{}{}}})", members.empty() ? "" : ",", members)); });
}

std::vector<const Monster*> monstersOf(std::string_view theme, int level, std::string_view mix,
                                       std::deque<std::unique_ptr<Session>>& kept) {
  std::vector<const Monster*> monsters;
  for (int seed = 0; seed < 40; ++seed) {
    kept.push_back(create(
        phrase(R"({{"seed":"{}","theme":"{}","level":{},"rooms":12,"settings":{{"monsters":"{}","adventure":"off"}}}})",
               seed, theme, level, mix)));
    for (const SpaceId id : kept.back()->dungeon().spaces()) {
      const Monster* residents = residentsOf(kept.back()->dungeon()[id]);
      if (residents != nullptr && !residents->aquatic) monsters.push_back(residents);
    }
  }
  return monsters;
}

}  // namespace

TEST_CASE("a boss that is renamed has the new name everywhere, in locked texts too", "[adventure]") {
  const auto session = create(barrow);
  const std::string old = roleIn(*session, Billing::Boss).name;
  REQUIRE(alter(*session, phrase(R"("part":"doom","text":"{} eats the moon.")", old)) == "");
  REQUIRE(alter(*session, R"("part":"present","locked":true)") == "");
  REQUIRE(alter(*session, R"("part":"boss","text":"Mr <Tibbs>")") == "");
  CHECK(wording(situationIn(*session).present.text).contains("Mr <Tibbs>"));
  CHECK(wording(situationIn(*session).doom.text) == "Mr <Tibbs> eats the moon.");
  CHECK(!keyOf(*session).contains(old));
  CHECK(!exportDungeon(session->dungeon(), "html", "{}").contains("<Tibbs>"));
  CHECK(alter(*session, R"("part":"boss")").contains("locked"));
}

TEST_CASE("another situation is another tale, unless a part is kept", "[adventure]") {
  const auto session = create(barrow);
  const Situation first = situationIn(*session);
  const SpaceId lair = roleIn(*session, Billing::Boss).space;
  REQUIRE(alter(*session, "") == "");
  CHECK(situationIn(*session).tale != first.tale);
  CHECK(session->dungeon().header.name == situationIn(*session).name);
  CHECK(roleIn(*session, Billing::Boss).space == lair);
  CHECK(adventureFaults(session->dungeon()) == "");

  const Situation second = situationIn(*session);
  session->run(R"({"command":"rename","name":"Mine"})");
  session->run(R"({"command":"edit","history":"I dug it."})");
  REQUIRE(alter(*session, R"("part":"hook","text":"Go in.")") == "");
  REQUIRE(alter(*session, "") == "");
  CHECK(situationIn(*session).tale == second.tale);
  CHECK(wording(situationIn(*session).hook.text) == "Go in.");
  CHECK(session->dungeon().header.name == "Mine");
  CHECK(session->dungeon().header.history == "I dug it.");
}

TEST_CASE("a part that there is not is refused by name", "[adventure]") {
  const auto session = create(barrow);
  CHECK(alter(*session, R"("part":"rumour","row":11)").contains("no row 11"));
  CHECK(alter(*session, R"("part":"hook","floor":2)").contains("floor 2 has no situation"));
  CHECK(alter(*session, R"("part":"wandering","floor":2)").contains("floor 2 has no wandering table"));
  CHECK(alter(*session, R"("part":"faction")").contains("\"area\""));
  CHECK(alter(*session, R"("part":"hook","text":" ")").contains("needs some words"));
  CHECK(alter(*session, R"("part":"hook","true":false)").contains("rumour"));
  CHECK(alter(*create(R"({"seed":"a","settings":{"adventure":"off"}})"), R"("part":"hook")")
            .contains("has no adventure"));
}

TEST_CASE("once the boss is slain, the key says so and what was said of it is no longer true", "[adventure]") {
  const auto session = create(barrow);
  const Role boss = roleIn(*session, Billing::Boss);
  session->run(phrase(R"({{"command":"mark","area":{},"as":"cleared"}})", numberOf(boss.area)));
  CHECK(keyOf(*session).contains(boss.name + " (gone)"));
  for (const Rumour& rumour : situationIn(*session).rumours) {
    if (rumour.role == situationIn(*session)[Billing::Boss]) CHECK(!isTrue(session->dungeon(), rumour));
  }
  for (const auto& line : wanderingTable(session->dungeon(), 1).lines) CHECK(line.row->faction != boss.area);
}

TEST_CASE("the clock rolls the floor's wandering table, as the referee has edited it", "[adventure]") {
  const auto session = create(barrow);
  const Dungeon& dungeon = session->dungeon();
  const auto meet = [&](int face) {
    session->run(scripted(R"("command":"turn","settings":{"play.wandering-every":1})",
                          {{"play.wandering", {1}}, {"adventure.wandering", {face}}}));
    return dungeon.actions.back().news;
  };
  const Creature first = wanderingTable(dungeon, 1).lines.front().row->creature.value_or(Creature());
  REQUIRE(alter(*session, phrase(R"("part":"wandering","row":1,"text":"7 {}, singing")", first.plural)) == "");
  CHECK(meet(1).contains("Seven " + first.plural));
  CHECK(dungeon[dungeon.header.party.space].contents.back().as<Monster>()->statistics);

  REQUIRE(alter(*session, R"("part":"wandering","text":"A tax collector.")") == "");
  const std::size_t things = dungeon[dungeon.header.party.space].contents.size();
  CHECK(meet(wanderingTable(dungeon, 1).dice.most()) == "A tax collector.");
  // The seven have gone on their way, and nothing has taken their place.
  CHECK(dungeon[dungeon.header.party.space].contents.size() == things - 1);

  session->run(R"({"command":"table","text":"d2 Met\n1 A cow.\n2 A cow.","slot":"wandering"})");
  CHECK(meet(1).contains("A cow"));
}

TEST_CASE("an imported map and an old save get an adventure when asked, and lose no word", "[adventure]") {
  std::vector<std::unique_ptr<Session>> sessions;
  sessions.push_back(Session::import(readSample("maps/donjon.json")));
  sessions.push_back(Session::import(readSample("maps/watabou.json")));
  sessions.push_back(create(R"({"seed":"bare","rooms":20,"settings":{"adventure":"off","edge":"closed"}})"));
  sessions.push_back(Session::open(readSample("saves/version-1-restocked.json")));
  for (const auto& session : sessions) {
    const Dungeon& dungeon = session->dungeon();
    session->run(R"({"command":"close"})");
    REQUIRE(!dungeon.hasAdventure());
    const Snapshot before(dungeon);
    REQUIRE(alter(*session, "") == "");
    CHECK(mentionFaults(dungeon) + keyFaults(dungeon) + rumourFaults(dungeon) + wanderingFaults(dungeon) == "");
    CHECK(dungeon.header.name == before.header.name);
    CHECK(dungeon.header.history == before.header.history);
    for (const auto& [id, space] : before.of<SpaceId>()) {
      for (const Content& content : space.contents) CHECK(std::ranges::contains(dungeon[id].contents, content));
    }
  }
}

TEST_CASE("monsters that the referee picks, or has from their own table, are not replaced", "[adventure]") {
  const auto session = create(R"({"seed":"own"})");
  session->run(R"({"command":"table","text":"d2 Beasts\n1 2d4 stoats\n2 2d4 stoats","slot":"monsters"})");
  session->run(R"({"command":"grow","rooms":20})");
  CHECK(std::ranges::none_of(session->dungeon().log,
                             [](const Roll& roll) { return roll.rulings().contains("in place of"); }));
  CHECK(mentionFaults(session->dungeon()) == "");
}

TEST_CASE("a locked door between passages has an entry", "[adventure]") {
  Sketch sketch;
  const SpaceId room = sketch.space(SpaceKind::Room, boxInFeet(0, 0, 20, 20));
  const SpaceId near = sketch.space(SpaceKind::Passage, boxInFeet(0, -20, 10, 0));
  const SpaceId far = sketch.space(SpaceKind::Passage, boxInFeet(0, -40, 10, -20));
  sketch.exit({.from = room, .to = near, .span = {atFeet(0, 0), atFeet(10, 0)}});
  const ExitId door =
      sketch.exit({.kind = ExitKind::Door, .from = near, .to = far, .span = {atFeet(0, -20), atFeet(10, -20)}});
  const auto session = sketch.open();
  CHECK(!keyOf(*session).contains("door"));
  session->run(phrase(R"({{"command":"change-exit","exit":{},"state":"locked"}})", numberOf(door)));
  CHECK(keyOf(*session).contains("### A. Passage"));
  CHECK(keyOf(*session).contains("Locked door north"));
}

TEST_CASE("an entry leads with its monsters, and bolds what its notes expand", "[adventure]") {
  const auto session = create(barrow);
  const Dungeon& dungeon = session->dungeon();
  int bold = 0;
  for (const SpaceId id : keyedSpaces(dungeon, 1)) {
    const KeyEntry entry = keyEntry(dungeon, id);
    const auto monster = std::ranges::find(dungeon[id].contents, ContentKind::Monster, &Content::kind);
    if (monster != dungeon[id].contents.end()) CHECK(entry.seen.starts_with(seenWording(*monster)));
    const auto marked = std::ranges::count(entry.opening, true, &Run::strong);
    CHECK(marked <= std::ssize(entry.hidden));
    bold += static_cast<int>(marked);
  }
  CHECK(bold >= 20);
}

TEST_CASE("monsters run from classic to strange, and suit their rooms", "[adventure]") {
  std::deque<std::unique_ptr<Session>> kept;
  const auto isClassic = [](const Monster* monster) {
    return std::ranges::contains(classicMonsters().rows, monster->creature.name, &Row::text);
  };
  CHECK(std::ranges::all_of(monstersOf("crypt", 3, "classic", kept), isClassic));
  CHECK(std::ranges::none_of(monstersOf("dungeon", 3, "strange", kept), isClassic));
  const std::vector<const Monster*> mixed = monstersOf("crypt", 5, "mixed", kept);
  for (const char* name : {"mummy", "vampire", "rattlekin"})
    CHECK(std::ranges::any_of(mixed, [&](const Monster* monster) { return monster->creature.name == name; }));
  for (const auto& session : kept) {
    for (const SpaceId id : session->dungeon().spaces()) {
      const Space& room = session->dungeon()[id];
      const Monster* residents = residentsOf(room);
      if (residents == nullptr) continue;
      CHECK(residents->count <= std::max(1, squareFeet(room.outline) / 40));
      if (room.name == "Privy") CHECK(residents->creature.mind != Mind::Thinking);
    }
  }
}

TEST_CASE("a crypt has no tannery, and caverns no bedchamber", "[adventure]") {
  for (const char* theme : {"crypt", "caverns"}) {
    for (int seed = 0; seed < 10; ++seed) {
      const auto session = create(phrase(R"({{"seed":"{}","theme":"{}","rooms":25,"procedure":"{}"}})", seed, theme,
                                         seed % 2 == 0 ? "d6" : "osric"));
      for (const SpaceId id : session->dungeon().spaces())
        CHECK(!std::ranges::contains(std::array{"Tannery", "Bedchamber", "Kitchen", "Schoolroom"},
                                     session->dungeon()[id].name));
    }
  }
}

TEST_CASE("a monster that only magic harms comes with a way round it", "[adventure]") {
  std::vector<const Table*> tables{&classicMonsters(), &commonTheme()["monsters"_tag],
                                   &commonTheme()["water-monsters"_tag]};
  for (const std::string& theme : shippedThemeIds()) tables.push_back(&shippedTheme(theme)["monsters"_tag]);
  int immune = 0;
  for (const Table* table : tables) {
    for (const Row& row : table->rows) {
      const std::string trait = lowered(row.field("trait"));
      if (!trait.contains("only magic") && !trait.contains("only silver")) continue;
      ++immune;
      CAPTURE(row.text);
      CHECK(!row.field("bane").empty());
    }
  }
  CHECK(immune >= 10);
}

}  // namespace tenfoot::test::adventure
