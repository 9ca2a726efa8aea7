// What came of the party's visits, and who went.
#pragma once

#include "dungeon/content.h"

namespace tenfoot {

struct Foe {
  std::string name;
  // Empty where the name holds its own number.
  std::string plural;
  int count = 0;
  Fate fate = Fate::Slain;
  // For them all.
  int xp = 0;

  bool operator==(const Foe&) const = default;
};

struct Loot {
  // As the key had it, and without what only the referee may know of it.
  std::string text;
  std::string look;
  // In gold pieces.
  int value = 0;
  bool magic = false;
  int xp = 0;

  bool operator==(const Loot&) const = default;
};

// As it was at the time, for it may since have been renumbered or pulled down.
struct RoomEntered {
  int floor = 1;
  int number = 0;
  std::string name;

  bool operator==(const RoomEntered&) const = default;
};

// Something left undone.
struct Thread {
  std::string text;
  // Empty if the players know nothing of it.
  std::string forPlayers;

  bool operator==(const Thread&) const = default;
};

struct Visit {
  // What happened before it, beyond what the rooms' histories say.
  std::vector<std::string> tidings;
  std::vector<Foe> foes;
  std::vector<Loot> loot;
  // The referee's own award.
  int bonus = 0;
  // The rest is filled in when it ends: see visitAsItStands().
  bool ended = false;
  int turns = 0;
  std::vector<RoomEntered> rooms;
  std::vector<Thread> threads;
  // Who went, if there was a roster, and among how many the XP is divided: 1 where each has the whole.
  std::vector<std::string> characters;
  int shares = 1;
  // What each of them has been given so far.
  int awarded = 0;

  bool operator==(const Visit&) const = default;
};

constexpr VisitId visitOf(int number) { return VisitId{static_cast<std::uint32_t>(number)}; }

struct Character {
  std::string name;
  int hitPoints = 0;
  int xp = 0;

  bool operator==(const Character&) const = default;
};

struct Roster {
  std::vector<Character> characters;

  bool operator==(const Roster&) const = default;
};

}  // namespace tenfoot
