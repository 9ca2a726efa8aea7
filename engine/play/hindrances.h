// Stuck, locked, trapped and choked ways, and getting past them. docs/play.md has each system's odds.
#pragma once

#include "play/party.h"

namespace tenfoot {

enum class Means : std::uint8_t { Force, Pick, Key, Spike, Dig, Risk, Wave };
inline Names namesOf(Means) {
  static constexpr std::array<std::string_view, 7> names{"force", "pick", "key", "spike", "dig", "risk", "wave"};
  return names;
}

struct Attempt {
  Means means = Means::Wave;
  // "Force", and "2 in 6, noisy".
  std::string label;
  std::string terms;
};

// Stops a party that heeds its way, if the exit is hindered or, `inPassing`, is a secret that it has yet to find.
Walk meetHindrance(Work& work, ExitId id, bool inPassing);
// "The door north is locked." It tells a lone player only what the party knows.
std::string hindranceWording(const Dungeon& dungeon, ExitId id);
// What the party can try there, the likeliest first.
std::vector<Attempt> attemptsAt(const Dungeon& dungeon, ExitId id, int bonus);
// Walks there and tries it. If that clears the way, the party goes through, and on to where it was bound.
Walk attempt(Work& work, ExitId id, Means means, int bonus);

// Whether a trap goes off under a lone player's party, which must not see the die.
bool springsUnseen(Work& work);

}  // namespace tenfoot
