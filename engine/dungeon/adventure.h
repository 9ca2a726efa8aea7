// What an adventure adds to a dungeon. Its texts mention roles, factions and rooms by clauses: see dungeon/prose.h.
#pragma once

#include <array>
#include <optional>

#include "dungeon/content.h"
#include "tables/table.h"

namespace tenfoot {

// The first of these are a situation's, which has one of each.
enum class Billing : std::uint8_t {
  Boss,
  Lair,
  Prize,
  Leader,
  Clue,
  CourtsThing,
  RivalsThing,
  Scene,
  SecondScene,
  Wanted,
  Key
};
constexpr std::size_t billingsOfSituation = 9;
inline Names namesOf(Billing) {
  static constexpr std::array<std::string_view, 11> names{
      "boss",          "lair",  "prize",        "leader", "clue", "court's thing",
      "rivals' thing", "scene", "second scene", "wanted", "key"};
  return names;
}

// Someone or something that the adventure names. One thing in one room plays it.
struct Role {
  Billing billing = Billing::Wanted;
  // "Dame Maud Varne", "the forged will". A lair's or a scene's is that of its room.
  std::string name;
  // None while it waits for one. Once the thing is gone, this is where it was.
  SpaceId space = SpaceId::None;
  std::optional<Content> waiting;
  SituationId situation = SituationId::None;
  // The faction that it leads, or that wants it.
  AreaId area = AreaId::None;
  // Of a boss.
  RuleText weakness;
  // Of a clue or a prize: what is truly said of it.
  RuleText rumour;
  // Of a key: what it opens, and whether a guard has it.
  ExitId door = ExitId::None;
  bool carried = false;
  bool locked = false;
  // What became of the thing, and whether the dungeon has answered that.
  Fate fate = Fate::None;
  bool answered = false;

  bool operator==(const Role&) const = default;
  bool leads() const { return billing == Billing::Boss || billing == Billing::Leader; }
  bool isRoom() const {
    return billing == Billing::Lair || billing == Billing::Scene || billing == Billing::SecondScene;
  }
  bool isWanted() const {
    return billing == Billing::Wanted || billing == Billing::CourtsThing || billing == Billing::RivalsThing;
  }
};

struct Telling {
  RuleText text;
  // The referee has locked it or reworded it, so no wider reroll touches it.
  bool locked = false;

  bool operator==(const Telling&) const = default;
};

// What a rumour says is in its room. Of a tale's own, only the teller knows whether it is so.
enum class Claim : std::uint8_t { Told, Monster, Trap, Treasure, SecretDoor };
inline Names namesOf(Claim) {
  static constexpr std::array<std::string_view, 5> names{"told", "monster", "trap", "treasure", "secret-door"};
  return names;
}

struct Rumour {
  Telling told;
  // When it was first told: see isTrue().
  bool wasTrue = true;
  Claim claim = Claim::Told;
  // It is about one or the other.
  RoleId role = RoleId::None;
  SpaceId space = SpaceId::None;
  // The monster's name, or the truth of a false tale.
  std::string detail;

  bool operator==(const Rumour&) const = default;
};

struct Situation {
  // Its file in assets/tales/, and the words that were chosen for that one's terms.
  std::string tale;
  Fields terms;
  std::string name;
  // Its text is empty where the dungeon's own history tells it.
  Telling history;
  Telling present;
  Telling doom;
  // A floor's says how it is tied to the whole.
  Telling hook;
  // By billing.
  std::vector<RoleId> roles;
  std::vector<Rumour> rumours;
  int signsShown = 0;

  bool operator==(const Situation&) const = default;
  RoleId operator[](Billing billing) const { return roles[static_cast<std::size_t>(billing)]; }
};

// Floor 0 stands for the whole dungeon.
constexpr SituationId situationOf(int floor) { return SituationId{static_cast<std::uint32_t>(floor) + 1}; }
constexpr int floorOf(SituationId id) { return static_cast<int>(numberOf(id)) - 1; }

// A row of a floor's wandering table.
struct Wanderer {
  // What the creatures are doing or, if there are none, what is met.
  Telling told;
  RuleText secret;
  std::optional<Creature> creature;
  Expression number = d(1, 1);
  // They come from a faction's rooms, or from one room.
  AreaId faction = AreaId::None;
  SpaceId home = SpaceId::None;
  // The referee's words are the whole row.
  bool reworded = false;

  bool operator==(const Wanderer&) const = default;
};

struct Wandering {
  std::vector<Wanderer> rows;

  bool operator==(const Wandering&) const = default;
};

constexpr WanderingId wanderingOf(int floor) { return WanderingId{static_cast<std::uint32_t>(floor)}; }

// What the key says of a door. Each part counts only while the exit is locked, trapped or secret.
struct Door {
  // "iron-bound oak"
  std::string make;
  RoleId key = RoleId::None;
  std::string trapClue;
  Trap trap;
  // What gives a secret door away, and how it opens.
  std::string tell;
  std::string opening;

  bool operator==(const Door&) const = default;
};

constexpr DoorId doorOf(ExitId id) { return DoorId{numberOf(id)}; }

// The adventure's running accounts.
struct Ledger {
  std::uint32_t nextRole = 1;
  // Those whose rooms are yet to be rolled.
  std::vector<RoleId> waiting;
  int doors = 0;
  int doorsHindered = 0;

  bool operator==(const Ledger&) const = default;
};

}  // namespace tenfoot
