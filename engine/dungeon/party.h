// Where the party is and what it is in the middle of. All of it is in the dungeon's header.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "dungeon/ids.h"
#include "support/names.h"

namespace tenfoot {

enum class Light : std::uint8_t { Torch, Lantern, None };
inline Names namesOf(Light) {
  static constexpr std::array<std::string_view, 3> names{"torch", "lantern", "none"};
  return names;
}

struct Timer {
  std::string name;
  int turnsLeft = 0;

  bool operator==(const Timer&) const = default;
};

// The wounds are the monsters' own, since they outlast it.
struct Fight {
  SpaceId space = SpaceId::None;
  std::vector<ContentId> foes;
  // What each side's surprise die showed, if that was low enough to surprise it.
  int partySurprise = 0;
  int foesSurprise = 0;
  // In feet.
  int distance = 0;
  int round = 1;
  // The first is 0 where each character rolls their own.
  int partyInitiative = 0;
  int foesInitiative = 0;
  // How great the foes' losses were when they last checked morale.
  int lossesChecked = 0;

  bool operator==(const Fight&) const = default;
};

struct Party {
  // None until play begins, and between visits.
  SpaceId space = SpaceId::None;
  int turn = 0;
  // Towards the next turn.
  int feetWalked = 0;
  int spacesSeen = 0;
  // The turns at which the visit began and the light was lit. The first is negative if the clock has since been reset.
  int enteredAt = 0;
  int litAt = 0;
  Light light = Light::Torch;
  // Burnt out or thrown away on this visit.
  int torchesSpent = 0;
  int flasksSpent = 0;
  int turnsSinceRest = 0;
  std::vector<Timer> timers;
  // The way that has stopped it, and where it was making for.
  ExitId stoppedAt = ExitId::None;
  SpaceId goal = SpaceId::None;
  std::optional<Fight> fight;

  bool operator==(const Party&) const = default;
};

}  // namespace tenfoot
