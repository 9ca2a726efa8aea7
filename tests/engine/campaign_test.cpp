// Restocking by rooms, and what a long campaign does to a dungeon.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "dungeon/key.h"
#include "dungeon/standing.h"
#include "factions/restocking.h"
#include "formats/exports.h"
#include "play/spoils.h"
#include "play/visits.h"
#include "support/adventure_faults.h"
#include "support/invariants.h"
#include "support/lair.h"

namespace tenfoot::test {
namespace {

std::unique_ptr<Session> byRooms(std::string_view seed, std::string_view more = "") {
  return create(
      phrase(R"({{"seed":"{}","rooms":20,"settings":{{"restock.variant":"rooms","edge":"closed"}}{}}})", seed, more));
}

std::vector<SpaceId> roomsIn(const Dungeon& dungeon) {
  std::vector<SpaceId> rooms = dungeon.spaces();
  std::erase_if(rooms, [&](SpaceId id) { return !dungeon[id].isRoom(); });
  return rooms;
}

void clear(Session& session, SpaceId room) { session.run({command::MarkAs{.space = room, .as = Marking::Cleared}}); }

const Content* firstIn(const Space& space, const std::function<bool(const Content&)>& wanted) {
  const auto found = std::ranges::find_if(space.contents, wanted);
  return found == space.contents.end() ? nullptr : &*found;
}

// A party that goes where it pleases, and mostly wins.
class Delvers {
 public:
  explicit Delvers(Session& session) : session_(session), dungeon_(session.dungeon()) {}

  void visit() {
    constexpr int roomsSought = 4;
    constexpr int mostSteps = 12;
    for (int sought = 0; sought < roomsSought; ++sought) {
      const SpaceId goal = anyOf(random_, roomsIn(dungeon_));
      for (int step = 0; step < mostSteps && party().space != goal; ++step) {
        party().stoppedAt == ExitId::None ? run(command::Move{.space = goal, .heed = true}) : tryDoor();
        fight();
        loot();
      }
    }
    run(command::Turn{});
    run(command::EndVisit{});
  }

 private:
  const Party& party() const { return dungeon_.header.party; }
  void run(Command command) { session_.run({std::move(command)}); }
  void tryDoor() {
    run(command::Open{party().stoppedAt, anyOf(random_, attemptsAt(dungeon_, party().stoppedAt, 0)).means});
  }

  void fight() {
    const Content* group =
        firstIn(dungeon_[party().space], [](const Content& content) { return content.kind() == ContentKind::Monster; });
    if (group == nullptr) return;
    run(command::BeginEncounter{{.id = group->id}});
    for (int blows = random_.below(4); blows > 0; --blows) {
      const Content& foe = *anyOf(random_, foesOf(dungeon_));
      run(command::Hit{foe.id, random_.below(static_cast<int>(foe.as<Monster>()->heads())), random_.between(1, 8)});
    }
    run(command::EndEncounter{anyOf(random_, std::array{Ending::Slain, Ending::Slain, Ending::Slain, Ending::Fled,
                                                        Ending::Parleyed, Ending::BrokenOff})});
  }

  void loot() {
    while (const Content* thing = firstIn(dungeon_[party().space],
                                          [&](const Content& content) { return canBeTaken(dungeon_, content); })) {
      if (random_.below(6) == 0) return;
      run(command::Take{{.id = thing->id}, 0});
    }
  }

  Session& session_;
  const Dungeon& dungeon_;
  Random random_{52};
};

// Whoever leads, and the prize, is in a room unless the party has seen to it.
std::string roleFaults(const Dungeon& dungeon) {
  std::string faults;
  for (const RoleId id : dungeon.idsFrom(RoleId{1})) {
    const Role& role = dungeon[id];
    if ((role.leads() || role.billing == Billing::Prize) && !role.waiting &&
        (playerOf(dungeon, id) == nullptr) == (role.fate == Fate::None))
      faults += phrase("{} is {}, which its room does not bear out.\n", role.name, nameOf(role.fate));
  }
  return faults;
}

std::string senseFaults(const Dungeon& dungeon) {
  constexpr int mostOfAKind = 4;
  std::string faults;
  // Neighbours who move in keep their name, since they are the same faction.
  std::map<std::string, Band> factions;
  for (const AreaId id : dungeon.areas()) {
    if (factions.try_emplace(dungeon[id].name, dungeon[id].holders).first->second != dungeon[id].holders)
      faults += phrase("Two factions are {}.\n", dungeon[id].name);
  }
  for (const SpaceId id : dungeon.spaces()) {
    const std::vector<Content>& contents = dungeon[id].contents;
    for (const Content& content : contents) {
      const Monster* monster = content.as<Monster>();
      if (monster != nullptr && monster->statistics && std::ssize(monster->statistics->hitPoints) != monster->count)
        faults +=
            phrase("The {} of space {} have the wrong number of hit points.\n", monster->creature.plural, numberOf(id));
      if (content.isWanderer() && dungeon[id].enteredOn > 0)
        faults += phrase("Wanderers linger in space {}.\n", numberOf(id));
      if (content.kind() >= ContentKind::Monster &&
          std::ranges::count(contents, content.kind(), &Content::kind) > mostOfAKind)
        faults += phrase("Space {} is silting up with {}.\n", numberOf(id), nameOf(content.kind()));
    }
    for (const Event& event : dungeon[id].history) {
      if (event.text.contains("worth 0 gp")) faults += event.text + '\n';
    }
  }
  return faults;
}

}  // namespace

TEST_CASE("by rooms, about one emptied room in three gains monsters, even on level 1") {
  int emptied = 0;
  int refilled = 0;
  for (int seed = 0; seed < 15; ++seed) {
    const auto session = byRooms(phrase("third{}", seed));
    const Dungeon& dungeon = session->dungeon();
    for (const SpaceId room : roomsIn(dungeon)) clear(*session, room);
    const std::vector<SpaceId> rooms = emptiedRooms(dungeon);
    const Rolls rolls = rollsBetween(dungeon.log, session->run({command::Restock{}}), dungeon.log.size());
    const auto isRoomsDie = [](const Roll& roll) { return roll.table != nullptr && roll.table->id == "restock.room"; };
    CHECK(std::ranges::count_if(rolls, isRoomsDie) == std::ssize(rooms));
    emptied += static_cast<int>(rooms.size());
    refilled += static_cast<int>(std::ranges::count_if(rooms, [&](SpaceId room) { return holdsOut(dungeon[room]); }));
  }
  CHECK(refilled * 100 / emptied >= 27);
  CHECK(refilled * 100 / emptied <= 40);
}

TEST_CASE("by rooms, a surviving faction spreads next door, and a locked room is left alone") {
  const Lair lair("bx", R"("restock.variant":"rooms")");
  lair.run(command::Assign{{lair.guardroom}});
  for (const SpaceId room : {lair.hall, lair.store}) lair.run(command::MarkAs{.space = room, .as = Marking::Cleared});
  lair.run(command::Lock{lair.store});
  CHECK(refusalOf([&] { lair.run(command::Restock{.dice = {{1, 1, 2}}}); }).starts_with("dice: the rooms variant"));
  lair.run(command::Restock{}, {1, 2, 3, 6});
  CHECK(lair.rolls() == std::vector<std::string>{"restock.room 1d6", "stock.number 1d3+1", "restock.outpost 1d6",
                                                 "restock.wealth 1d6"});
  CHECK(lair.dungeon()[lair.hall].area == lair.dungeon()[lair.guardroom].area);
  CHECK(keyEntry(lair.dungeon(), lair.hall).seen == "Three goblins are building a barricade from the wreckage.");
}

TEST_CASE("a boss's death and a prize's theft are each answered once") {
  const auto [face, tidings] = GENERATE(table<int, const char*>(
      {{1, "nothing is left to hold together"}, {3, "a feud has halved"}, {5, "a vow of revenge binds"}}));
  const auto session = byRooms("friday");
  const Dungeon& dungeon = session->dungeon();
  const Situation tale = dungeon[SituationId::Whole];
  const AreaId court = dungeon[tale[Billing::Boss]].area;
  const auto strength = [&] { return totalsOf(dungeon, dungeon.roomsOf(court)).monsters; };
  clear(*session, dungeon[tale[Billing::Boss]].space);
  session->run({command::Take{{.id = playerOf(dungeon, tale[Billing::Prize])->id}}});
  const long long before = strength();
  REQUIRE(before > 1);
  const Picks quiet{{"restock.boss", {face}}, {"restock.room", std::vector(40, 6)}};
  session->run(scripted(R"("command":"restock")", quiet));
  const std::vector<std::string> told = dungeon[visitOf(2)].tidings;
  // A court that survives has a new leader.
  REQUIRE(told.size() == (face == 1 ? 2 : 3));
  CHECK(told[0].contains(tidings));
  CHECK(told[1].contains(dungeon[tale[Billing::Prize]].name));
  CHECK((face == 5 ? strength() == before + 1 : strength() < before));
  session->run(scripted(R"("command":"restock")", quiet));
  CHECK(dungeon.orBlank(visitOf(3)).tidings.empty());
}

TEST_CASE("a room is not named for tenants who have gone") {
  const auto session = byRooms("moss", R"(,"procedure":"kilodungeon")");
  const Dungeon& dungeon = session->dungeon();
  const auto namedForTenants = [&] {
    return std::ranges::count_if(roomsIn(dungeon), [&](SpaceId room) {
      return !dungeon[room].bareName.empty() && dungeon[room].name.starts_with(dungeon[room].bareName + " of the ");
    });
  };
  REQUIRE(namedForTenants() > 0);
  for (const SpaceId room : roomsIn(dungeon)) clear(*session, room);
  session->run({command::Restock{}});
  CHECK(namedForTenants() == 0);
}

TEST_CASE("a campaign of 52 visits keeps every invariant, and a short key", "[long]") {
  const std::string options = GENERATE(
      R"({"seed":"year","rooms":20,"settings":{"restock.variant":"rooms","edge":"closed","treasure":"fair"}})",
      R"({"seed":"haunts","rooms":16,"procedure":"kilodungeon","theme":"crypt","level":3,"settings":{"restock.variant":"rooms","rules":"5e"}})",
      R"({"seed":"areas","rooms":16,"level":3,"settings":{"restock.variant":"swapped","rules":"osric","adventure":"off"}})");
  CAPTURE(options);
  const auto session = create(options);
  const Dungeon& dungeon = session->dungeon();
  const std::size_t keyAtFirst = writeMarkdown(dungeon, 0).size();
  session->run({command::SetRoster{{{"Ada"}, {"Bram"}}}});
  Delvers delvers(*session);
  int shares = 0;
  int changed = 0;
  for (int visit = 1; visit <= 52; ++visit) {
    CAPTURE(visit);
    delvers.visit();
    shares += shareOf(dungeon[visitOf(visit)]);
    const Snapshot before(dungeon);
    session->run({command::Restock{}});
    session->run({command::Undo{}});
    REQUIRE(differences(before, dungeon) == "");
    session->run({command::Redo{}});
    REQUIRE(faults(dungeon) + senseFaults(dungeon) == "");
    if (dungeon.hasAdventure()) REQUIRE(roleFaults(dungeon) + rumourFaults(dungeon) + wanderingFaults(dungeon) == "");
    changed += changesBeforeVisit(dungeon).empty() ? 0 : 1;
  }
  CHECK(differences(Snapshot(dungeon), Session::open(session->save())->dungeon()) == "");
  CHECK(dungeon[RosterId::Only].characters[0].xp == shares);
  CHECK(changed > 26);
  CHECK(writeMarkdown(dungeon, 0).size() < 2 * keyAtFirst);
}

}  // namespace tenfoot::test
