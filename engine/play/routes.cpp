// The party on the move.
#include "dungeon/content_wording.h"
#include "dungeon/key.h"
#include "dungeon/wording.h"
#include "play/clock.h"
#include "play/hindrances.h"
#include "play/memories.h"
#include "play/solo_log.h"
#include "play/wayfinding.h"
#include "procedures/exit_explorer.h"
#include "rules/dungeon_turn.h"

namespace tenfoot {
namespace {

const Walk wayHasChanged{false, "The way is not as it was."};
const Walk noWayOn{false, "There is no way on here."};

Wayfinding wayfindingOf(const Work& work) { return work.heeds ? Wayfinding::Heedful : Wayfinding::Known; }

bool isAtHand(const Dungeon& dungeon, ExitId id) {
  return std::ranges::contains(dungeon.exitsOf(dungeon.header.party.space), id);
}

// The light reaches into the next stretch of an open passage, and round a junction into the one after.
void lookAlong(Work& work, SpaceId from, int stretches) {
  const Dungeon& dungeon = work.dungeon;
  reveal(work, from);
  if (stretches == 0 || dungeon[from].isRoom()) return;
  for (const ExitId id : dungeon.exitsOf(from)) {
    const Exit& exit = dungeon[id];
    if (exit.kind != ExitKind::Open || exit.hidden() || !exit.joinsTwoSpaces()) continue;
    const SpaceId next = exit.otherSide(from);
    if (!dungeon[next].isRoom() && !hasSeen(dungeon, next)) lookAlong(work, next, stretches - 1);
  }
}

void standIn(Work& work, SpaceId id) {
  work.dungeon.header.party.space = id;
  work.dungeon.header.party.stoppedAt = ExitId::None;
  lookAlong(work, id, 2);
  work.dungeon.edit(id).enteredOn = work.dungeon.header.visit;
}

bool isUnfoundTrap(const Content& content) {
  return content.kind() == ContentKind::Trap && content.known != Known::Wholly;
}

// At a table the referee decides when a trap goes off. Alone, the dice must.
Walk riskTraps(Work& work, SpaceId id) {
  if (!isSolo(work.dungeon)) return {};
  work.dice.concern(id);
  for (std::size_t index = 0; index < work.dungeon[id].contents.size(); ++index) {
    const Content& content = work.dungeon[id].contents[index];
    if (!isUnfoundTrap(content) || !springsUnseen(work)) continue;
    work.dungeon.edit(id).contents[index].known = Known::Wholly;
    return {false, "A trap is sprung! " + secretWording(content)};
  }
  return {};
}

Walk stepThrough(Work& work, ExitId id) {
  Dungeon& dungeon = work.dungeon;
  Party& party = dungeon.header.party;
  const SpaceId to = dungeon[id].otherSide(party.space);
  const bool isFamiliar = work.heeds && dungeon[to].enteredOn > 0;
  party.feetWalked +=
      feetThrough(dungeon, dungeon[id]) / (isFamiliar ? dungeonTurnOf(dungeon.rules()).familiarPace : 1);
  standIn(work, to);
  Walk walk;
  for (const int pace = work.settings().number("play.feet-per-turn"); party.feetWalked >= pace;
       party.feetWalked -= pace) {
    walk += passTurn(work);
  }
  return walk;
}

// What a party that was only passing through cannot simply walk past.
Walk lookAbout(const Dungeon& dungeon, bool isNewToVisit) {
  const SpaceId id = dungeon.header.party.space;
  if (barsTheWay(dungeon, dungeon[id])) return {false, "The party meets something on the way."};
  if (isNewToVisit && !isSolo(dungeon) && std::ranges::any_of(dungeon[id].contents, isUnfoundTrap))
    return {false, phrase("There is a trap on the way, in {}.", spaceReference(dungeon[id]))};
  return {};
}

Walk follow(Work& work, const Route& route, bool endsThere) {
  Walk walk;
  const Dungeon& dungeon = work.dungeon;
  const Party& party = dungeon.header.party;
  for (const ExitId exit : route) {
    if (!isAtHand(dungeon, exit) || !dungeon[exit].joinsTwoSpaces()) return walk += wayHasChanged;
    const SpaceId next = dungeon[exit].otherSide(party.space);
    if (isSolo(dungeon) && !hasSeen(dungeon, next)) return walk += wayHasChanged;
    const bool isNewToVisit = dungeon[next].enteredOn != dungeon.header.visit;
    walk += riskTraps(work, party.space);
    if (walk.arrived) walk += meetHindrance(work, exit, true);
    if (walk.arrived) walk += stepThrough(work, exit);
    if (walk.arrived && work.heeds && (!endsThere || exit != route.back())) walk += lookAbout(dungeon, isNewToVisit);
    if (!walk.arrived) break;
  }
  return walk;
}

// The referee may want to describe them.
std::string newRoomsPassed(const Dungeon& dungeon, SpaceId at, const Route& route, int seenBefore) {
  std::vector<SpaceId> rooms;
  for (const ExitId exit : isSolo(dungeon) ? Route() : route) {
    if (at == dungeon.header.party.space) break;
    if (dungeon[at].isRoom() && dungeon[at].seenAs > seenBefore) rooms.push_back(at);
    at = dungeon[exit].otherSide(at);
  }
  return rooms.empty() ? "" : phrase("The party passes through {}.", roomsWording(dungeon, rooms));
}

}  // namespace

bool knowsWayTo(const Dungeon& dungeon, ExitId exit) { return routeTo(dungeon, exit, Wayfinding::Known).has_value(); }

Walk walkTo(Work& work, SpaceId id) {
  beginPlay(work);
  Party& party = work.dungeon.header.party;
  Walk walk;
  if (const auto route = routeTo(work.dungeon, id, wayfindingOf(work))) {
    const int seenBefore = party.spacesSeen;
    const SpaceId start = party.space;
    walk = follow(work, *route, true);
    if (work.heeds) walk.news = joined({newRoomsPassed(work.dungeon, start, *route, seenBefore), walk.news}, " ");
  } else {
    if (isSolo(work.dungeon)) refuse("the party knows no way there");
    standIn(work, id);
  }
  party.goal = work.heeds && party.space != id ? id : SpaceId::None;
  return walk;
}

Walk walkTo(Work& work, ExitId exit) {
  beginPlay(work);
  const Exit way = *believedExit(work.dungeon, exit);
  if (way.to == SpaceId::Outside) refuse("that way leads out of the dungeon");
  const auto route = routeTo(work.dungeon, exit, wayfindingOf(work));
  if (!route || (way.hidden() && isSolo(work.dungeon))) refuse("the party knows no way to that exit");
  Walk walk = follow(work, *route, false);
  if (walk.arrived && !isAtHand(work.dungeon, exit)) walk += wayHasChanged;
  return walk;
}

Walk goThrough(Work& work, ExitId id, const Procedure* procedure) {
  Dungeon& dungeon = work.dungeon;
  Walk walk = walkTo(work, id);
  const SpaceId side = dungeon.header.party.space;
  if (walk.arrived) walk += riskTraps(work, side);
  if (walk.arrived) walk += meetHindrance(work, id, false);
  if (!walk.arrived) return walk;

  // Some rolls only say more of the exit itself, as that a passage ends in a door.
  work.dice.askOnlyFor(isRolledInPlainSight);
  const bool wasUnexplored = dungeon[id].unexplored();
  if (wasUnexplored) exploreExit(work, id, procedure != nullptr ? *procedure : procedureFor(dungeon, id));
  if (dungeon.find(id) == nullptr) return walk += noWayOn;
  Exit exit = dungeon[id];
  if (exit.hidden() && isSolo(dungeon)) return walk += noWayOn;
  if (!exit.joinsTwoSpaces()) return walk;
  if (exit.secret && !std::exchange(exit.found, true)) dungeon.replace(id, exit);
  if (!exit.opensFrom(side)) return walk += {false, "It will not open from this side."};
  if (wasUnexplored && exit.state != ExitState::Free) walk += meetHindrance(work, id, false);
  return walk.arrived ? walk += stepThrough(work, id) : walk;
}

Walk goOnward(Work& work, ExitId id, const Procedure* procedure) {
  const Dungeon& dungeon = work.dungeon;
  for (int steps = 0; steps < mostStepsOnward && id != ExitId::None; ++steps) {
    if (Walk walk = goThrough(work, id, procedure); !walk.news.empty()) return walk;
    if (dungeon[id].joinsTwoSpaces()) id = onlyWayOn(dungeon, dungeon.header.party.space, id);
  }
  return {};
}

}  // namespace tenfoot
