// Meeting monsters. Tenfoot rolls and remembers, and the referee decides. docs/play.md has each system's rules.
#pragma once

#include "dungeon/work.h"

namespace tenfoot {

// The groups of the open fight that are still in its space.
std::vector<const Content*> foesOf(const Dungeon& dungeon);

// With that group and those who would stand by it. Rolls surprise, distance, reaction and initiative.
void beginEncounter(Work& work, SpaceId id, std::size_t thing);
void rollReaction(Work& work, SpaceId id, Monster& monster, int modifier);
// A line each for surprise, distance, reaction and initiative, as far as the system has them.
std::vector<std::pair<std::string, std::string>> openingWording(const Dungeon& dungeon);

// Each of these returns its news.

// Less than nothing heals.
std::string wound(Work& work, Content& group, std::size_t which, int damage);
// One creature's, as often as it has that attack.
std::string rollAttack(Work& work, const Monster& monster, std::size_t which);
std::string rollSave(Work& work, const Monster& monster, std::size_t which);
// For that group or, with none, for the one whose nerve the rest depend on.
std::string rollMorale(Work& work, const Monster* monster);
std::string nextRound(Work& work);
// Empty, or the reason for it: "Half are lost".
std::string moraleDue(const Dungeon& dungeon);

// For those still standing. Whatever it is, the fallen are slain.
enum class Ending : std::uint8_t { Slain, Fled, Parleyed, BrokenOff };
inline Names namesOf(Ending) {
  static constexpr std::array<std::string_view, 4> names{"slain", "fled", "parleyed", "broken-off"};
  return names;
}
// Does nothing if there is no fight.
std::string concludeEncounter(Work& work, Ending ending);
// The same, and it takes a turn.
std::string endEncounter(Work& work, Ending ending);
// A party that has walked off has broken off its fight, and wanderers do not wait for it.
void settleEncounters(Work& work);

}  // namespace tenfoot
