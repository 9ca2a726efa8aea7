#include <catch2/catch_test_macros.hpp>

#include "dungeon/wording.h"
#include "formats/exports.h"
#include "formats/link_content.h"
#include "formats/text_view.h"
#include "play/known_part.h"
#include "play/party.h"
#include "support/invariants.h"
#include "support/play.h"

namespace tenfoot::test {
namespace {

std::unique_ptr<Dungeon> known(const Session& session) { return knownPart(session.dungeon(), Audience::Solo); }

// All that a lone player's screens are drawn from.
std::string screensOf(const Session& session) {
  const auto copy = known(session);
  return writeJson(*copy, 0) + writeLogCsv(*copy) + copy->actions.back().label + copy->actions.back().news;
}

// Runs the command as the app does with real dice, and gives what the keypad said, or the refusal.
std::string promptsFor(Session& session, const std::string& members) {
  std::string prompts;
  for (std::vector<int> faces;;) {
    try {
      session.run(scripted(members + R"(,"ask":true,"soloDice":true)", {}, faces));
      return prompts;
    } catch (const DieNeeded& need) {
      prompts += phrase("{} after {}\n", need.what(), need.previous);
      faces.push_back(need.dice.sides);
    } catch (const Refusal& refusal) {
      return prompts + refusal.what();
    }
  }
}

// The same dungeon, with a trap that is never sprung, treasure and a lurker hidden in every space, and other factions.
std::unique_ptr<Session> withMoreSecrets(const Session& session) {
  Dungeon dungeon;
  History history;
  readSave(session.save(), dungeon, history);
  dungeon.begin();
  for (const SpaceId id : dungeon.spaces()) {
    Space& space = dungeon.edit(id);
    space.contents.push_back(written(ContentKind::Trap, "", "A SPEAR"));
    space.contents.push_back({.body = Treasure{.value = 500}, .rewording = "A PEARL"});
    space.contents.push_back(
        {.body = Monster{.creature = {.silent = true}, .disguised = true}, .rewording = "A MIMIC"});
    numberContents(space.contents, dungeon.header.nextContent);
    space.number += space.isRoom() ? 1000 : 0;
    space.letter = space.isRoom() ? 0 : static_cast<int>(numberOf(id));
  }
  for (Floor& floor : dungeon.header.floors) floor.nextNumber += 1000;
  for (const AreaId id : dungeon.areas()) dungeon.edit(id).name = "THE OTHERS";
  return Session::open(writeSave(dungeon, {}));
}

std::string anyCommand(Random& random, const Dungeon& seen) {
  const SpaceId here = seen.header.party.space;
  std::vector<ExitId> exits = seen.exits();
  std::erase_if(exits, [&](ExitId id) { return seen[id].to == SpaceId::Outside || !seen[id].inWall(); });
  const int choice = exits.empty() ? 0 : random.below(12);
  if (choice == 0) return R"("command":"turn")";
  if (choice == 1) return phrase(R"("command":"move","space":{})", numberOf(anyOf(random, seen.spaces())));
  if (choice < 4 && seen[here].isRoom())
    return phrase(R"("command":"mark","space":{},"as":"{}")", numberOf(here), choice == 2 ? "looted" : "cleared");
  if (choice == 4) return R"("command":"search")";
  return phrase(R"("command":"{}","exit":{})", choice == 5 ? "listen" : "move", numberOf(anyOf(random, exits)));
}

// A party that has walked all of a dungeon, searched and cleared each room, and stands at the entrance.
std::unique_ptr<Session> afterAVisit(const std::string& seed, std::string_view triples) {
  auto session = create(phrase(
      R"({{"seed":"{}","rooms":14,"level":9,"settings":{{"edge":"closed","play.wandering-every":0,"restock.triples":"{}"}}}})",
      seed, triples));
  for (const SpaceId id : session->dungeon().spaces())
    session->run(phrase(R"({{"command":"reveal","space":{},"secrets":true}})", numberOf(id)));
  for (const AreaId id : session->dungeon().areas())
    session->run(phrase(R"({{"command":"mark","area":{},"as":"cleared"}})", numberOf(id)));
  session->run(R"({"command":"move","space":1,"settings":{"play.solo":"on"}})");
  return session;
}

}  // namespace

TEST_CASE("dungeons that differ only in what is unfound give the same screens, prompts and log", "[solo]") {
  const Picks neverSprung{{"unseen.trap", std::vector(200, 6)}};
  for (const char* procedure : {"osric", "d6", "kilodungeon", "dice-drop"}) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      const auto plain = create(phrase(
          R"({{"procedure":"{}","seed":{},"rooms":10,"settings":{{"edge":"closed","play.solo":"on","kilodungeon.secret-list":"off"}}}})",
          procedure, seed));
      const auto twin = withMoreSecrets(*plain);
      Random random{seed};
      for (int turn = 0; turn < 30; ++turn) {
        std::string deed = anyCommand(random, *known(*plain));
        // Kilodungeon's searches make doors, which need free wall.
        if (deed.contains("search") && procedure == std::string_view("kilodungeon")) continue;
        const std::string whole = scripted(deed, neverSprung);
        deed = whole.substr(1, whole.size() - 2);
        CAPTURE(procedure, seed, turn, deed.substr(0, 50));
        REQUIRE(promptsFor(*plain, deed) == promptsFor(*twin, deed));
        REQUIRE(firstDifference(screensOf(*plain), screensOf(*twin)) == "");
      }
    }
  }
}

TEST_CASE("passing an unfound trap leaves the party's own dice as they would have fallen", "[solo]") {
  const auto plain = create(R"({"seed":"stream","rooms":10,"settings":{"play.solo":"on"}})");
  const auto twin = withMoreSecrets(*plain);
  const std::string move = phrase(R"("command":"move","exit":{})", numberOf(unexploredExits(*known(*plain)).front()));
  for (Session* session : {plain.get(), twin.get()}) {
    session->run(scripted(move, {{"unseen.trap", {6}}}));
    session->run(R"({"command":"roll","dice":"20d20"})");
  }
  CHECK(twin->dungeon().log.size() > plain->dungeon().log.size());
  CHECK(twin->dungeon().log.back().faces == plain->dungeon().log.back().faces);
}

TEST_CASE("a lone player's log has no restocking, faction or listening in it", "[solo]") {
  const auto session = afterAVisit("log", "exits");
  session->run(R"({"command":"restock","dice":[2,2,3]})");
  session->run(R"({"command":"add-exit","space":1,"direction":"down"})");
  session->run(scripted(phrase(R"("command":"listen","exit":{})", session->dungeon().header.nextExit - 1),
                        {{"play.listen", {1}}}));
  const std::string log = writeLogCsv(*known(*session));
  CHECK(log.contains(",Contents,"));
  for (const char* secret : {"restock", "Story", "A monster is there", "Faction"}) CHECK(!log.contains(secret));
  for (const AreaId id : session->dungeon().areas()) CHECK(!log.contains(session->dungeon()[id].name));
}

TEST_CASE("a monster's disguise holds until a search finds it out", "[solo]") {
  const auto session = create(R"({"seed":"rags","settings":{"play.solo":"on"}})");
  session->run(
      R"({"command":"table","slot":"monsters","text":"name,plural,hd,seems\nwererat,wererats,3,A prisoner begs.\nwererat,wererats,3,A prisoner begs."})");
  session->run(R"({"command":"add","space":1,"kind":"monster"})");
  CHECK(screensOf(*session).contains("A prisoner begs."));
  CHECK(!screensOf(*session).contains("HD 3"));
  session->run(scripted(R"("command":"search")", {{"play.search", {1}}}));
  CHECK(screensOf(*session).contains("HD 3"));
}

TEST_CASE("what a restocking changes is not seen until the party is there", "[solo]") {
  int rebuilt = 0;
  for (int seed = 0; seed < 16; ++seed) {
    CAPTURE(seed);
    const auto session = afterAVisit(std::to_string(seed), seed % 2 == 0 ? "rebuild" : "exits");
    const Dungeon& dungeon = session->dungeon();
    const auto farRooms = [&](Audience audience) {
      const auto copy = knownPart(dungeon, audience);
      std::vector<Space> rooms;
      for (const SpaceId id : copy->spaces()) {
        if (id != copy->header.party.space) rooms.push_back((*copy)[id]);
      }
      // The copy numbers what it holds, and the party's own room may hold more than it did.
      for (Space& room : rooms) {
        for (Content& content : room.contents) content.id = ContentId::None;
      }
      return rooms;
    };
    const auto before = std::pair(farRooms(Audience::Solo), farRooms(Audience::Players));
    const std::vector<SpaceId> spacesBefore = dungeon.spaces();
    session->run(R"({"command":"restock","dice":[2,2,2]})");
    rebuilt += std::ranges::any_of(spacesBefore, [&](SpaceId id) { return dungeon.find(id) == nullptr; }) ? 1 : 0;
    // A room that was pulled down at the party's elbow is seen to be gone.
    if (farRooms(Audience::Solo).size() == before.first.size())
      CHECK(std::pair(farRooms(Audience::Solo), farRooms(Audience::Players)) == before);
    CHECK(differences(Snapshot(dungeon), Session::open(session->save())->dungeon()) == "");

    // The party makes for each place that it remembers, and every copy on the way is a sound map.
    for (const SpaceId goal : spacesBefore) {
      if (known(*session)->find(goal) == nullptr) continue;
      const std::string refusal = promptsFor(*session, phrase(R"("command":"move","space":{})", numberOf(goal)));
      CHECK((refusal.empty() || refusal == "the party knows no way there"));
      CHECK(dungeon.find(memoryOf(partyPlace(dungeon))) == nullptr);
      for (const char* kind : {"players", "whole-map"})
        CHECK(refusalOf([&] { Session::open(writeLinkContent(dungeon, kind)); }) == "");
    }
  }
  CHECK(rebuilt > 2);
}

TEST_CASE("a dungeon to explore has none of the referee's notes", "[solo]") {
  const auto session = create(R"({"seed":"notes"})");
  session->run(R"({"command":"note","space":1,"text":"THE BUTLER DID IT"})");
  CHECK(writeLinkContent(session->dungeon(), "dungeon").contains("BUTLER"));
  CHECK(!writeLinkContent(session->dungeon(), "explore").contains("BUTLER"));
}

}  // namespace tenfoot::test
