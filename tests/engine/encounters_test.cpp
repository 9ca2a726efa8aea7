#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "dungeon/key.h"
#include "play/known_part.h"
#include "play/visits.h"
#include "support/lair.h"

namespace tenfoot::test {
namespace {

using command::BeginEncounter;
using command::Combat;
using command::CombatRoll;
using command::EndEncounter;
using command::Hit;
using Words = std::vector<std::string>;

Words openingOf(const Lair& lair) {
  Words lines;
  for (const auto& [label, text] : openingWording(lair.dungeon())) lines.push_back(text);
  return lines;
}

Words struckIn(const Dungeon& dungeon, SpaceId id) {
  Words lines;
  for (const auto& [text, fate] : keyEntry(dungeon, id).struck) lines.push_back(phrase("{}: {}", text, fate));
  return lines;
}

long wanderersIn(const Dungeon& dungeon) {
  long groups = 0;
  for (const SpaceId id : dungeon.spaces()) groups += std::ranges::count_if(dungeon[id].contents, &Content::isWanderer);
  return groups;
}

}  // namespace

TEST_CASE("an encounter in B/X") {
  const Lair lair("bx");
  lair.run(BeginEncounter{{.id = lair.goblins}}, {2, 3, 1, 1, 6, 6, 4, 5});
  CHECK(openingOf(lair) == Words{"The party loses 1 round.", "20 ft.",
                                 "(12) Friendly: helps, for as long as it is well treated.",
                                 "The monsters first (5 to 4)."});
  CHECK(lair.run(Combat{CombatRoll::Attack, lair.goblins}, {14, 3}) ==
        "Spear: rolls 14, hitting AC 5 [14] or worse, for 3.");
  CHECK(lair.run(Combat{CombatRoll::Attack, lair.goblins}, {9}) == "Spear: rolls 9, a miss.");
  const int death = lair.monster(lair.goblins)->statistics->saves[0].figure;
  CHECK(lair.run(Combat{CombatRoll::Save, lair.goblins}, {death}) ==
        phrase("Death: {0} against {0}, so it saves.", death));
  CHECK(lair.run(Combat{CombatRoll::Save, lair.goblins}, {death - 1}).ends_with("fails."));
  CHECK(lair.run(Hit{lair.goblins, 3, 2}) == "Goblin 4 has 4 of 6 hp.");
  CHECK(lair.run(Hit{lair.goblins, 0, 9}) == "Goblin 1 is down. Check morale.");
  CHECK(moraleDue(lair.dungeon()) == "The first has fallen");
  CHECK(lair.run(Combat{CombatRoll::Morale}, {3, 4}) == "Morale: 7 against 7. They fight on.");
  CHECK(moraleDue(lair.dungeon()) == "");
  CHECK(lair.run(Combat{CombatRoll::Round}, {3, 3}) == "Round 2. Both at once (3 to 3).");
  lair.run(Hit{lair.goblins, 1, 4});
  CHECK(moraleDue(lair.dungeon()) == "Half are lost");
  CHECK(lair.run(Combat{CombatRoll::Morale}, {4, 4}) == "Morale: 8 against 7. They break, and flee or yield.");
}

TEST_CASE("an encounter in OSRIC") {
  const Lair lair("osric");
  SECTION("unsurprised, and no further off than the room allows") {
    lair.run(BeginEncounter{{.id = lair.ghouls}}, {3, 6, 4, 5, 1, 1});
    CHECK(lair.rolls() == Words{"party.surprised 1d6", "party.surprises 1d6", "party.distance 1d4+4",
                                "party.reaction.osric 1d100", "party.initiative 1d6", "party.foes-initiative 1d6"});
    CHECK(openingOf(lair) == Words{"Neither side.", "30 ft.", "(5) Attacks at once.", "Both at once (1 to 1)."});
  }
  SECTION("surprised") {
    lair.run(BeginEncounter{{.id = lair.ghouls}}, {6, 2, 1, 46, 6, 1});
    CHECK(lair.rolls()[2] == "party.distance 1d3");
    CHECK(openingOf(lair) == Words{"The monsters lose 2 segments.", "10 ft.",
                                   "(46) Neutral: waits for the party's move.", "The party first (6 to 1)."});
  }
  // THAC0 16, and morale of 50 + 5 x 2.
  CHECK(lair.run(Combat{CombatRoll::Attack, lair.ghouls}, {10, 2, 20, 3}) ==
        "Claws: rolls 10, hitting AC 6 [14] or worse, for 2 + paralysis; rolls 20, a sure hit, for 3 + paralysis.");
  CHECK(lair.run(Combat{CombatRoll::Morale}, {60}).ends_with("They fight on."));
  CHECK(lair.run(Combat{CombatRoll::Morale}, {61}).ends_with("flee or yield."));
}

TEST_CASE("an encounter in Shadowdark") {
  const Lair lair("shadowdark");
  const Statistics stats = *lair.monster(lair.goblins)->statistics;
  const auto [face, distance] =
      GENERATE(table<int, const char*>({{1, "Close."}, {2, "Near."}, {4, "Near."}, {5, "Far."}}));
  lair.run(BeginEncounter{{.id = lair.goblins}}, {face, 3, 3, 11});
  CHECK(openingOf(lair) == Words{"Whoever is undetected takes a free turn, with advantage.", distance, "(6) Hostile.",
                                 phrase("The monsters act on {}.", 11 + stats.saves[1].figure)});
  lair.run(Hit{lair.goblins, 0, 9});
  CHECK(moraleDue(lair.dungeon()) == "");
  lair.run(Hit{lair.goblins, 1, 9});
  CHECK(moraleDue(lair.dungeon()) == "Half are lost");
  CHECK(lair.run(Combat{CombatRoll::Morale}, {15 - stats.saves[4].figure}) ==
        "Morale: 15 against DC 15. They fight on.");
  CHECK(lair.run(Combat{CombatRoll::Morale}, {14 - stats.saves[4].figure}).ends_with("flee or yield."));
  CHECK(lair.run(Combat{CombatRoll::Save, lair.goblins, 1}, {10}) ==
        phrase("Dex check: {}.", 10 + stats.saves[1].figure));
  lair.run(Combat{CombatRoll::Round});
  CHECK(lair.rolls().empty());
}

TEST_CASE("an encounter in 5e") {
  const Lair lair("5e");
  const Statistics stats = *lair.monster(lair.goblins)->statistics;
  lair.run(BeginEncounter{{.id = lair.goblins}}, {1, 1, 9});
  CHECK(openingOf(lair) == Words{"Whoever is unaware has disadvantage on initiative.", "20 ft.",
                                 "Indifferent, until given cause; DC 15 to sway.",
                                 phrase("The monsters act on {}.", 9 + stats.saves[1].figure)});
  CHECK(lair.run(Combat{CombatRoll::Save, lair.goblins, 2}, {10}) ==
        phrase("Con check: {}.", 10 + stats.saves[2].figure));
  lair.run(Combat{CombatRoll::Attack, lair.goblins}, {20});
  CHECK(lair.dungeon().log.back().dice.count == 2 * stats.attacks[0].damage->count);
}

TEST_CASE("the fallen are struck through, and wounds and survivors stay until the next visit") {
  const Lair lair;
  lair.walkTo(lair.guardroom);
  lair.run(BeginEncounter{{.id = lair.goblins}});
  lair.run(Hit{lair.goblins, 0, 3});
  lair.run(Hit{lair.goblins, 3, 5});
  lair.run(Hit{lair.goblins, 3, -1});
  SECTION("by breaking off") {
    CHECK(lair.run(EndEncounter{Ending::BrokenOff}) == "Slain: 1 goblin.");
    CHECK(lair.party().turn == 1);
  }
  SECTION("by walking away") { lair.walkTo(lair.hall); }
  SECTION("after a reload") {
    const auto reopened = Session::open(lair.session->save());
    CHECK(reopened->dungeon().header.party == lair.party());
    CHECK(reopened->dungeon()[lair.guardroom] == lair.dungeon()[lair.guardroom]);
    lair.run(command::EndVisit{});
  }
  CHECK_FALSE(lair.party().fight);
  CHECK(lair.monster(lair.goblins)->statistics->hitPoints == std::vector{4, 5, 6});
  CHECK(keyEntry(lair.dungeon(), lair.guardroom).hidden[0].text.contains("Wounded: 2 of 6 hp left."));
  CHECK(struckIn(lair.dungeon(), lair.guardroom) == Words{"1 goblin: slain, visit 1"});
  CHECK(lair.dungeon()[lair.guardroom].standing == Standing::Weakened);
  lair.run(command::Restock{});
  CHECK(lair.monster(lair.goblins)->wounds.empty());
}

TEST_CASE("those who flee hide next door, and earn their XP once") {
  const Lair lair("bx", R"("play.solo":"on")");
  lair.run(command::Reveal{lair.cell});
  lair.run(command::Move{.exit = lair.east});
  lair.run(BeginEncounter{{.id = lair.goblins}});
  lair.run(Hit{lair.goblins, 1, 1});
  CHECK(lair.run(EndEncounter{Ending::Fled}) == "Fled: 4 goblins.");
  CHECK(struckIn(lair.dungeon(), lair.guardroom) == Words{"4 goblins: fled to room 3, visit 1"});
  CHECK(lair.dungeon()[lair.cell].contents[0].as<Monster>()->hitPointsLeft(1) == 3);
  const auto known = knownPart(lair.dungeon(), Audience::Solo);
  CHECK(struckIn(*known, lair.guardroom) == Words{"4 goblins: fled, visit 1"});
  CHECK((*known)[lair.cell].contents.empty());
  lair.walkTo(lair.cell);
  lair.run(BeginEncounter{{.id = lair.goblins}});
  lair.run(EndEncounter{Ending::Slain});
  CHECK(experienceOf(visitAsItStands(lair.dungeon(), 1)) == 20);
}

TEST_CASE("those who have parleyed let the party by") {
  const Lair lair;
  lair.run(BeginEncounter{{.id = lair.goblins}});
  lair.run(EndEncounter{Ending::Parleyed});
  CHECK(lair.walkTo(lair.cell) == "The party passes through room 2.");
  CHECK(lair.monster(lair.goblins)->count == 4);
  CHECK(experienceOf(visitAsItStands(lair.dungeon(), 1)) == 0);
  // If it comes to blows after all, nobody is surprised, and they are counted once.
  lair.run(BeginEncounter{{.id = lair.goblins}});
  CHECK(lair.rolls() == Words{"party.distance 2d6", "party.initiative 1d6", "party.foes-initiative 1d6"});
  CHECK(openingOf(lair)[2] == "They have come to terms with the party.");
  lair.run(EndEncounter{Ending::Slain});
  CHECK(visitAsItStands(lair.dungeon(), 1).foes == std::vector<Foe>{{"goblin", "goblins", 4, Fate::Slain, 20}});
}

TEST_CASE("wanderers do not pile up, leave when the party does, and can be fought") {
  const Lair lair("bx", R"("play.wandering-chance":6,"play.wandering-every":1)");
  for (int turn = 0; turn < 20; ++turn) lair.run(command::Turn{});
  REQUIRE(wanderersIn(lair.dungeon()) == 1);
  lair.run(command::Set{{{"play.wandering-chance", "0"}}});
  SECTION("the party leaves") { lair.walkTo(lair.store); }
  SECTION("the visit ends") { lair.run(command::EndVisit{}); }
  SECTION("they are slain") {
    lair.run(BeginEncounter{{lair.hall, 0}});
    lair.run(EndEncounter{Ending::Slain});
    CHECK(visitAsItStands(lair.dungeon(), 1).foes.size() == 1);
    CHECK(lair.dungeon()[lair.hall].standing == Standing::Held);
  }
  CHECK(wanderersIn(lair.dungeon()) == 0);
}

TEST_CASE("a blow is refused where it has nothing to fall on") {
  const Lair lair;
  const auto refusal = [&](const Command& command) { return refusalOf([&] { lair.run(command); }); };
  CHECK(refusal(Hit{lair.goblins, 0, 1}) == "no encounter has begun");
  CHECK(refusal(BeginEncounter{{.id = lair.hoard}}) == "that is not a monster");
  lair.run(BeginEncounter{{.id = lair.goblins}});
  CHECK(refusal(Hit{lair.ghouls, 0, 1}) == "id: give that of a monster in the encounter");
  CHECK(refusal(Hit{lair.goblins, 4, 1}) == "creature: the group has 4, counted from 0");
  CHECK(refusal(Combat{CombatRoll::Attack, lair.goblins, 1}) == "it has no such attack");
  lair.run(command::Remove{{.id = lair.goblins}});
  CHECK_FALSE(lair.party().fight);
}

}  // namespace tenfoot::test
