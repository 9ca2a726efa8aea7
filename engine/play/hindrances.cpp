#include "play/hindrances.h"

#include "dungeon/content_wording.h"
#include "dungeon/prose.h"
#include "dungeon/wording.h"
#include "play/clock.h"
#include "play/wayfinding.h"
#include "rules/dungeon_turn.h"

namespace tenfoot {
namespace {

constexpr int minutesToDig = 60;

// A roll of at most the target or, on a d20, of at least it.
struct Test {
  Tag table{};
  Expression dice;
  int target = 0;

  bool isCheck() const { return dice.sides == 20; }
  std::string wording() const {
    return isCheck() ? phrase("DC {}", target) : dice.sides == 6 ? phrase("{} in 6", target) : phrase("{}%", target);
  }
};

Test testOf(const Dungeon& dungeon, const Exit& exit, Means means, int bonus) {
  constexpr int harderIfLocked = 3;
  constexpr int percentEachPoint = 5;
  const DungeonTurn turn = dungeonTurnOf(dungeon.rules());
  const Tag table = means == Means::Force  ? "party.force"_tag
                    : means == Means::Pick ? "party.pick"_tag
                                           : "party.spike"_tag;
  const bool breaksLock = means == Means::Force && exit.state == ExitState::Locked;
  if (turn.forceDc != 0) {
    return {table,
            {.sides = 20, .modifier = bonus},
            means == Means::Pick ? turn.pickDc : turn.forceDc + (breaksLock ? harderIfLocked : 0)};
  }
  if (means == Means::Pick) return {table, d(1, 100), std::clamp(turn.pickPercent + percentEachPoint * bonus, 1, 99)};
  return {table, d(1, 6), std::clamp((means == Means::Spike ? 3 : breaksLock ? 1 : 2) + bonus, 1, 5)};
}

// A lone player knows of a door's trap once a search of either side has succeeded.
bool isTrapKnown(const Dungeon& dungeon, const Exit& exit) {
  return exit.trapped &&
         (!isSolo(dungeon) || dungeon[exit.from].combed || (exit.joinsTwoSpaces() && dungeon[exit.to].combed));
}

bool hasKeyTo(const Dungeon& dungeon, ExitId id) {
  return dungeon.orBlank(dungeon.orBlank(doorOf(id)).key).fate == Fate::Taken;
}

int turnsToDig(const Dungeon& dungeon) { return minutesToDig / dungeonTurnOf(dungeon.rules()).minutes; }

void alterExit(Dungeon& dungeon, ExitId id, const std::function<void(Exit&)>& alter) {
  Exit exit = dungeon[id];
  alter(exit);
  dungeon.replace(id, exit);
}

Walk springDoorTrap(Dungeon& dungeon, ExitId id) {
  alterExit(dungeon, id, [](Exit& exit) { exit.trapped = false; });
  return {false, joined({"A trap is sprung!", trapWording(dungeon.orBlank(doorOf(id)).trap)}, " ")};
}

// In 6. Working at a lock or heaving at a door cannot fail to set it off.
int chanceOfSpringing(const Dungeon& dungeon, const Exit& exit) {
  return exit.state == ExitState::Free ? dungeonTurnOf(dungeon.rules()).trapSpringsInSix : 6;
}

class Trial {
 public:
  Trial(Work& work, ExitId id, Means means, int bonus)
      : work_(work), dungeon_(work.dungeon), id_(id), exit_(work.dungeon[id]), means_(means), bonus_(bonus) {}

  // The party has arrived if nothing keeps it from going through.
  Walk run() {
    work_.dice.concern(dungeon_.header.party.space);
    switch (means_) {
      case Means::Force: force(); break;
      case Means::Pick: isTrapKnown(dungeon_, exit_) ? disarm() : pick(); break;
      case Means::Spike: isTrapKnown(dungeon_, exit_) ? disarm() : spike(); break;
      case Means::Key: free("The key turns."); break;
      case Means::Dig: dig(); break;
      case Means::Risk: risk(); break;
      case Means::Wave: alterExit(dungeon_, id_, [](Exit& exit) { exit.trapped = false; }); free("");
    }
    return outcome_;
  }

 private:
  bool passes() {
    const Test test = testOf(dungeon_, exit_, means_, bonus_);
    const int total = work_.dice.cast(work_.table(test.table), test.dice).total();
    outcome_ += {true, phrase("Rolled {} against {}.", total, test.wording())};
    return test.isCheck() ? total >= test.target : total <= test.target;
  }

  void free(const char* news) {
    alterExit(dungeon_, id_, [](Exit& exit) { exit.state = ExitState::Free; });
    outcome_ += {true, news};
  }

  void force() {
    if (passes()) {
      free("It gives way.");
      alterExit(dungeon_, id_, [&](Exit& exit) { exit.forced = exit_.state == ExitState::Stuck; });
    } else {
      outcome_ += {false, "It holds."};
    }
    if (exit_.state == ExitState::Locked) outcome_ += passTurn(work_);
    makeNoise();
  }

  void pick() {
    if (passes()) {
      free("The lock opens.");
    } else {
      outcome_ += {false, "The lock holds."};
    }
    outcome_ += passTurn(work_);
  }

  void disarm() {
    if (passes()) {
      alterExit(dungeon_, id_, [](Exit& exit) { exit.trapped = false; });
      outcome_ += {true, "The trap is made safe."};
    } else {
      outcome_ += {false, "The trap is still set."};
    }
    outcome_ += passTurn(work_);
    if (means_ == Means::Spike) makeNoise();
  }

  void spike() {
    alterExit(dungeon_, id_, [](Exit& exit) {
      if (!std::exchange(exit.forced, false)) exit.state = ExitState::Stuck;
    });
    outcome_ += {false, exit_.forced ? "It is spiked open." : "It is spiked shut."};
    makeNoise();
  }

  // Whatever the noise brings waits until the digging is done.
  void dig() {
    free("The rubble is cleared.");
    for (int turn = 0; turn < turnsToDig(dungeon_); ++turn) outcome_ += passTurn(work_);
    makeNoise();
  }

  void risk() {
    const int chance = chanceOfSpringing(dungeon_, exit_);
    if (chance == 6 || work_.total("party.trap"_tag) <= chance) {
      outcome_ += springDoorTrap(dungeon_, id_);
    } else {
      outcome_ += {true, "The trap does not spring."};
    }
  }

  // One band of wanderers is enough.
  void makeNoise() {
    const auto hasCome = [](const Content& content) { return content.isFresh() && content.isWanderer(); };
    if (std::ranges::none_of(dungeon_[dungeon_.header.party.space].contents, hasCome))
      outcome_ += checkForWanderers(work_);
  }

  Work& work_;
  Dungeon& dungeon_;
  ExitId id_;
  // As it was found.
  Exit exit_;
  Means means_;
  int bonus_;
  Walk outcome_;
};

bool stopsParty(const Dungeon& dungeon, const Exit& exit) {
  return exit.state != ExitState::Free || isTrapKnown(dungeon, exit);
}

}  // namespace

bool springsUnseen(Work& work) {
  // Where a trap always springs, it is still only by chance that it is trodden on.
  const int chance = work.dungeon.rules() == Rules::Osric ? 3 : 2;
  const Dice::Aside aside(work.dice);
  return work.total("unseen.trap"_tag) <= chance;
}

Walk meetHindrance(Work& work, ExitId id, bool inPassing) {
  Dungeon& dungeon = work.dungeon;
  const Exit& exit = dungeon[id];
  if (!work.heeds || id == work.braved) return {};
  if (stopsParty(dungeon, exit) || (inPassing && exit.hidden())) {
    dungeon.header.party.stoppedAt = id;
    return {false, hindranceWording(dungeon, id)};
  }
  return exit.trapped && springsUnseen(work) ? springDoorTrap(dungeon, id) : Walk();
}

std::string hindranceWording(const Dungeon& dungeon, ExitId id) {
  const Exit& exit = dungeon[id];
  const SpaceId side = exit.to == partyPlace(dungeon) ? exit.to : exit.from;
  std::vector<std::string> faults;
  if (exit.state != ExitState::Free) faults.emplace_back(nameOf(exit.state));
  if (isTrapKnown(dungeon, exit)) faults.emplace_back("trapped");
  const std::string way = lowered(lookOfExit(exit, dungeon[side], side));
  return faults.empty() ? phrase("The way on is by the {}.", way) : phrase("The {} is {}.", way, listed(faults));
}

std::vector<Attempt> attemptsAt(const Dungeon& dungeon, ExitId id, int bonus) {
  const Exit& exit = dungeon[id];
  std::vector<Attempt> attempts;
  const auto addTest = [&](Means means, const char* label, const char* cost) {
    attempts.push_back({means, label, phrase("{}, {}", testOf(dungeon, exit, means, bonus).wording(), cost)});
  };
  if (isTrapKnown(dungeon, exit)) {
    const int chance = chanceOfSpringing(dungeon, exit);
    addTest(Means::Pick, "Pick the trap", "a turn");
    addTest(Means::Spike, "Spike the trap", "a turn, noisy");
    attempts.push_back({Means::Risk, "Risk it", chance == 6 ? "It springs" : phrase("Springs {} in 6", chance)});
  } else if (exit.state == ExitState::Choked) {
    attempts.push_back({Means::Dig, "Dig", counted(turnsToDig(dungeon), "turn") + ", noisy"});
  } else if (exit.state == ExitState::Stuck) {
    addTest(Means::Force, "Force", "noisy");
  } else if (exit.state == ExitState::Locked) {
    if (hasKeyTo(dungeon, id)) attempts.push_back({Means::Key, "Use the key", "The party has it"});
    addTest(Means::Pick, "Pick", "a turn");
    addTest(Means::Force, "Force", "a turn, noisy");
  } else if (exit.isDoor() && exit.kind != ExitKind::Curtain && !exit.hidden()) {
    attempts.push_back({Means::Spike, exit.forced ? "Spike it open" : "Spike it shut", "Noisy"});
  }
  if (stopsParty(dungeon, exit) || exit.hidden()) attempts.push_back({Means::Wave, "Wave through", "No roll"});
  return attempts;
}

Walk attempt(Work& work, ExitId id, Means means, int bonus) {
  Dungeon& dungeon = work.dungeon;
  Party& party = dungeon.header.party;
  work.heeds = true;
  const SpaceId goal = party.stoppedAt == id ? party.goal : SpaceId::None;
  Walk walk = walkTo(work, id);
  if (!walk.arrived) return walk;
  if (!std::ranges::contains(attemptsAt(dungeon, id, bonus), means, &Attempt::means)) {
    refuse("{}", means == Means::Key && dungeon[id].state == ExitState::Locked && !hasKeyTo(dungeon, id)
                     ? "the party does not have its key"
                     : "that is of no use at this exit");
  }
  const bool wasInTheWay = stopsParty(dungeon, dungeon[id]) || dungeon[id].hidden();
  walk += Trial(work, id, means, bonus).run();
  party.stoppedAt = wasInTheWay && stopsParty(dungeon, dungeon[id]) ? id : ExitId::None;
  if (!walk.arrived) return walk;
  if (means == Means::Risk) work.braved = id;
  walk += goThrough(work, id, nullptr);
  if (party.stoppedAt == id || dungeon.find(goal) == nullptr) return walk;
  party.goal = goal == party.space ? SpaceId::None : goal;
  if (walk.arrived && party.goal != SpaceId::None && !barsTheWay(dungeon, dungeon[party.space]))
    walk += walkTo(work, goal);
  return walk;
}

}  // namespace tenfoot
