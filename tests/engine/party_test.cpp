#include "play/clock.h"

#include <catch2/catch_test_macros.hpp>

#include "formats/exports.h"
#include "formats/link_content.h"
#include "play/known_part.h"
#include "support/invariants.h"
#include "support/play.h"
#include "support/text.h"

namespace tenfoot::test {
namespace {

// The entrance, with a door east to a trapped room, a secret door south to a vault, and an unexplored door north.
struct Suite {
  SpaceId hall, trapped, vault;
  ExitId east, secret, north;
  std::unique_ptr<Session> session;

  explicit Suite(std::string_view settings = R"("play.solo":"on","play.wandering-every":0)") {
    Sketch sketch(phrase(R"({{"seed":"suite","settings":{{{}}}}})", settings));
    hall = sketch.space(SpaceKind::Room, boxInFeet(0, 0, 30, 30));
    trapped = sketch.space(SpaceKind::Room, boxInFeet(30, 0, 60, 30));
    vault = sketch.space(SpaceKind::Room, boxInFeet(0, 30, 30, 60));
    east = sketch.exit({.kind = ExitKind::Door, .from = hall, .to = trapped, .span = {atFeet(30, 10), atFeet(30, 20)}});
    secret = sketch.exit(
        {.kind = ExitKind::Door, .from = hall, .to = vault, .span = {atFeet(20, 30), atFeet(10, 30)}, .secret = true});
    north = sketch.exit(
        {.kind = ExitKind::Door, .from = hall, .span = {atFeet(10, 0), atFeet(20, 0)}, .beyond = Beyond::Room});
    sketch.dungeon.edit(trapped).contents = {written(ContentKind::Trap, "The floor is scorched.", "FLAME JET"),
                                             written(ContentKind::Treasure, "", "BURIED GOLD")};
    session = sketch.open();
  }

  const Dungeon& dungeon() const { return session->dungeon(); }
  std::string news(std::string_view members, const Picks& picks = {}) const {
    session->run(scripted(members, picks));
    return dungeon().actions.back().news;
  }
  std::string at(std::string_view command, ExitId exit, const Picks& picks = {}) const {
    return news(phrase(R"("command":"{}","exit":{})", command, numberOf(exit)), picks);
  }
  std::string known() const { return writeJson(*knownPart(dungeon(), Audience::Solo), 0); }
  const Content* monsterBeyond() const {
    const auto& contents = dungeon()[dungeon()[north].to].contents;
    const auto found = std::ranges::find(contents, ContentKind::Monster, &Content::kind);
    return found == contents.end() ? nullptr : &*found;
  }
};

// Alters all that the party has not found, and adds to it.
void alterTheUnknown(Dungeon& dungeon) {
  const auto known = knownPart(dungeon, Audience::Solo);
  dungeon.begin();
  for (const ExitId id : dungeon.exits()) {
    Exit exit = dungeon[id];
    if (known->find(id) == nullptr) {
      dungeon.remove(id);
      // A room that grew a neck for a secret door would have none without it, so it keeps a door to nowhere.
      for (const SpaceId side : {exit.from, exit.to}) {
        if (exit.inWall() && known->find(side) != nullptr && (*known)[side].outline != dungeon[side].outline) {
          dungeon.add(Exit{.kind = ExitKind::Door, .from = side, .span = exit.spanFrom(side), .secret = true});
        }
      }
    } else if ((*known)[id].unexplored()) {
      exit.oneWay = !exit.oneWay;
      exit.beyond = Beyond::DeadEnd;
      dungeon.replace(id, exit);
    }
  }
  for (const SpaceId id : dungeon.spaces()) {
    if (known->find(id) == nullptr && dungeon.exitsOf(id).empty()) {
      dungeon.remove(id);
      continue;
    }
    Space& space = dungeon.edit(id);
    space.number += space.isRoom() ? 1000 : 0;
    space.level += 3;
    space.notes = "The butler did it.";
    if (known->find(id) == nullptr) space.contents.clear();
    std::erase_if(space.contents,
                  [](const Content& content) { return !content.shows() && content.known != Known::Wholly; });
    for (Content& content : space.contents) {
      if (content.known == Known::Wholly) continue;
      content.rewording = "Something else.";
      if (auto* treasure = content.as<Treasure>()) treasure->value += 7;
      if (content.kind() == ContentKind::Trap) content.marks.clear();
    }
    space.contents.push_back(written(ContentKind::Treasure, "", "Under a flagstone."));
  }
  dungeon.header.seed = "another";
  dungeon.header.history = "Another past.";
  dungeon.finish("Altered", SpaceId::None);
  dungeon.log.clear();
}

void playAtRandom(Session& session, Random& random, int steps) {
  for (; steps > 0; --steps) {
    const auto known = knownPart(session.dungeon(), Audience::Solo);
    std::vector<ExitId> ways = unexploredExits(*known);
    std::erase_if(ways, [&](ExitId id) { return !knowsWayTo(session.dungeon(), id); });
    constexpr std::array deeds{"move", "move", "move", "move", "listen", "scry"};
    if (ways.empty() || random.below(5) == 0) {
      session.run(R"({"command":"search"})");
    } else {
      const char* deed = deeds[random.below(deeds.size())];
      session.run(
          phrase(R"({{"command":"{}","exit":{}}})", deed, numberOf(ways[random.below(static_cast<int>(ways.size()))])));
    }
  }
}

}  // namespace

TEST_CASE("before play, only the entrance is known, and its secret door is plain wall", "[party]") {
  const Suite suite;
  const auto known = knownPart(suite.dungeon(), Audience::Solo);
  CHECK(known->spaces() == std::vector{suite.hall});
  CHECK(known->find(suite.secret) == nullptr);
  CHECK((*known)[suite.east].unexplored());
  CHECK(known->log.empty());
  CHECK(refusalOf([&] { suite.at("move", suite.secret); }) == "the party knows no way to that exit");
  CHECK(knownPart(suite.dungeon(), Audience::PlayersWithMap)->roomCount() == 2);
}

TEST_CASE("a search finds secret doors, traps and hidden treasure, or tells nothing", "[party]") {
  const Suite suite;
  CHECK(suite.news(R"("command":"search")", {{"play.search", {3}}}).contains("may have missed"));
  CHECK(suite.news(R"("command":"search")", {{"play.search", {2}}}) == "Found: a secret door south.");
  suite.at("move", suite.east);
  CHECK(suite.known().contains("The floor is scorched."));
  CHECK(!suite.known().contains(R"("kind":"trap")"));
  CHECK(!suite.known().contains("GOLD"));
  CHECK(suite.news(R"("command":"search")", {{"play.search", {1}}}) == "Found: a trap and treasure.");
  CHECK(suite.known().contains("FLAME JET"));
  CHECK(suite.known().contains("BURIED GOLD"));
  suite.at("move", suite.secret);
  CHECK(partyPlace(suite.dungeon()) == suite.vault);
  CHECK(suite.dungeon().header.party.turn == 3);
}

TEST_CASE("alone, a trap that was not found may be sprung in passing", "[party]") {
  const Suite suite;
  suite.at("move", suite.east);
  CHECK(suite.at("move", suite.east, {{"unseen.trap", {3}}}) == "");
  suite.at("move", suite.east);
  CHECK(suite.at("move", suite.east, {{"unseen.trap", {2}}}) == "A trap is sprung! FLAME JET");
  CHECK(partyPlace(suite.dungeon()) == suite.trapped);
}

TEST_CASE("what listening reveals is what is there", "[party]") {
  int heard = 0;
  for (int face = 1; face <= 12; ++face) {
    for (const int contents : {1, 9}) {
      CAPTURE(face, contents);
      const Suite suite;
      const bool sound =
          suite.at("listen", suite.north, {{"play.listen", {face}}, {"osric.8", {contents}}}).contains("moving");
      CHECK(knownPart(suite.dungeon(), Audience::Solo)->roomCount() == 1);
      suite.at("move", suite.north);
      const Content* monster = suite.monsterBeyond();
      const bool silent = monster != nullptr && std::set<std::string>{"undead", "ooze", "fungus", "construct"}.contains(
                                                    monster->as<Monster>()->creature.kin);
      CHECK((face <= 5 ? monster != nullptr : monster == nullptr || silent));
      CHECK(sound == (monster != nullptr && !silent));
      heard += sound ? 1 : 0;
    }
  }
  CHECK(heard > 0);
}

TEST_CASE("scrying finds a monster on a 1, and misses one on two 6s", "[party]") {
  const Picks empty{{"osric.8", {1}}};
  const auto with = [&](Picks picks) {
    picks.insert(empty.begin(), empty.end());
    return picks;
  };
  const Suite found;
  const std::string vision = found.at("scry", found.north, with({{"play.scry", {1}}}));
  REQUIRE(found.monsterBeyond() != nullptr);
  CHECK(vision == "Beyond: " + seenWording(*found.monsterBeyond()));

  for (const int second : {5, 6}) {
    const Suite suite;
    CHECK(suite.at("scry", suite.north, with({{"play.scry", {6}}, {"unseen.scry", {second}}})) ==
          "No mind is sensed beyond.");
    CHECK(suite.at("scry", suite.north) == "No mind is sensed beyond.");
    CHECK((suite.monsterBeyond() != nullptr) == (second == 6));
    CHECK(!suite.known().contains("unseen.scry"));
  }
}

TEST_CASE("turns burn torches and bring wandering monsters", "[party]") {
  const Suite suite("");
  for (int turn = 1; turn <= 6; ++turn) {
    CHECK(suite.news(R"("command":"turn")", {{"play.wandering", {2}}}) == (turn == 6 ? "A torch burns out." : ""));
    CHECK(suite.dungeon().rollsOf(suite.dungeon().actions.size() - 1).size() == (turn % 2 == 0 ? 1U : 0U));
  }
  suite.news(R"("command":"turn")");
  CHECK(clockWording(suite.dungeon()) == "Turn 7 (1 h 10 min). Torch 2 has 5 turns left.");
  const std::string news = suite.news(R"("command":"turn")", {{"play.wandering", {1}}});
  CHECK(suite.dungeon()[suite.hall].contents.back().kind() == ContentKind::Monster);
  CHECK(news == seenWording(suite.dungeon()[suite.hall].contents.back()));

  // Four doors at 30 ft each make one turn's walk.
  for (int door = 0; door < 4; ++door) suite.at("move", suite.east);
  CHECK(suite.dungeon().header.party.turn == 9);
}

TEST_CASE("the referee reveals and hides rooms", "[party]") {
  const Suite suite("");
  const auto rooms = [&] { return knownPart(suite.dungeon(), Audience::Players)->roomCount(); };
  suite.news(phrase(R"("command":"reveal","space":{})", numberOf(suite.trapped)));
  CHECK(rooms() == 2);
  suite.news(phrase(R"("command":"hide","space":{})", numberOf(suite.trapped)));
  CHECK(rooms() == 1);
  CHECK(refusalOf([&] {
          suite.news(phrase(R"("command":"hide","space":{})", numberOf(suite.hall)));
        }).contains("the party is there"));
}

TEST_CASE("dungeons that differ only in what players have not found give them the same bytes", "[party][properties]") {
  int secretsKept = 0;
  for (int seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Random random{static_cast<std::uint64_t>(seed)};
    const auto session =
        create(phrase(R"({{"seed":"{}","procedure":"{}","rooms":{},"floors":2,"settings":{{"play.solo":"on"}}}})", seed,
                      allProcedures()[seed % allProcedures().size()].id, 2 + seed % 4 * 8));
    playAtRandom(*session, random, seed % 30);
    REQUIRE(faults(session->dungeon()) == "");
    REQUIRE(differences(Snapshot(session->dungeon()), Session::open(session->save())->dungeon()) == "");

    Dungeon other;
    History history;
    readSave(session->save(), other, history);
    alterTheUnknown(other);
    secretsKept += static_cast<int>(session->dungeon().spaces().size() - other.spaces().size());
    const auto forPlayers = [](const Dungeon& dungeon) {
      constexpr std::string_view options = R"({"player":true})";
      const Picture picture = exportPicture(dungeon, "uvtt", options, CanvasSize::Small);
      std::string all = picture.svg + picture.uvtt + writeLinkContent(dungeon, "players");
      for (const char* format : {"json", "markdown", "svg", "html", "log"})
        all += exportDungeon(dungeon, format, options);
      return all;
    };
    REQUIRE(firstDifference(forPlayers(session->dungeon()), forPlayers(other)) == "");
  }
  CHECK(secretsKept > 300);
}

}  // namespace tenfoot::test
