#pragma once

#include "rules/creature.h"

// Suiting a group of monsters to the party, in the systems that have a budget.
namespace tenfoot {

struct Opposition {
  Rules rules = Rules::Bx;
  int partySize = 4;
  int partyLevel = 1;
};

struct Encounter {
  int count = 1;
  // See usualGrade().
  int grade = 0;

  bool operator==(const Encounter&) const = default;
};

// Numbers give way before strength does. `room` is how many fit; with 0, the group is never added to.
Encounter suitedToParty(Encounter rolled, const Opposition& party, int room);

}  // namespace tenfoot
