#include <deque>
#include <functional>
#include <map>

#include "geometry/polygon.h"
#include "play/party.h"
#include "procedures/exploring.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// The exits to take, in order.
using Route = std::deque<ExitId>;

std::optional<Route> knownRoute(const Dungeon& dungeon, const std::function<bool(SpaceId)>& isGoal) {
  std::map<SpaceId, ExitId> cameBy{{partyPlace(dungeon), ExitId::None}};
  for (std::deque queue{partyPlace(dungeon)}; !queue.empty(); queue.pop_front()) {
    SpaceId at = queue.front();
    if (isGoal(at)) {
      Route route;
      for (; cameBy[at] != ExitId::None; at = dungeon[cameBy[at]].otherSide(at)) route.push_front(cameBy[at]);
      return route;
    }
    for (const ExitId id : dungeon.exitsOf(at)) {
      const Exit& exit = dungeon[id];
      if (!exit.joinsTwoSpaces() || exit.hidden() || !exit.opensFrom(at) || !hasSeen(dungeon, exit.otherSide(at)))
        continue;
      if (cameBy.try_emplace(exit.otherSide(at), id).second) queue.push_back(exit.otherSide(at));
    }
  }
  return std::nullopt;
}

std::optional<Route> routeToExit(const Dungeon& dungeon, ExitId id) {
  const Exit& exit = dungeon[id];
  return knownRoute(dungeon, [&](SpaceId at) { return at == exit.from || at == exit.to; });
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
  lookAlong(work, id, 2);
}

// At a table the referee decides when a trap goes off. Alone, the dice must.
Walk riskTraps(Work& work, SpaceId id) {
  if (!isSolo(work.dungeon)) return {};
  work.dice.concern(id);
  for (std::size_t index = 0; index < work.dungeon[id].contents.size(); ++index) {
    const Content& content = work.dungeon[id].contents[index];
    if (content.kind != ContentKind::Trap || content.known == Known::Wholly) continue;
    if (work.roll("unseen.trap"_tag).means != "sprung"_tag) continue;
    work.dungeon.edit(id).contents[index].known = Known::Wholly;
    return {false, "A trap is sprung! " + content.hidden};
  }
  return {};
}

void addNews(Walk& walk, const Walk& more) {
  walk = {walk.arrived && more.arrived, joined({walk.news, more.news}, " ")};
}

Walk stepThrough(Work& work, ExitId id) {
  Dungeon& dungeon = work.dungeon;
  Party& party = dungeon.header.party;
  const SpaceId from = party.space;
  const SpaceId to = dungeon[id].otherSide(from);
  const auto legTo = [&](SpaceId end) {
    return distance(boundsOf(dungeon[end].outline).centre(), dungeon[id].position());
  };
  party.feetWalked += (legTo(from) + legTo(to)) / foot;
  standIn(work, to);
  Walk walk;
  for (const int pace = work.settings().number("play.feet-per-turn"); party.feetWalked >= pace;
       party.feetWalked -= pace) {
    addNews(walk, passTurn(work));
  }
  return walk;
}

Walk follow(Work& work, const Route& route) {
  Walk walk;
  for (const ExitId exit : route) {
    if (walk.arrived) addNews(walk, riskTraps(work, work.dungeon.header.party.space));
    if (walk.arrived) addNews(walk, stepThrough(work, exit));
  }
  return walk;
}

}  // namespace

bool knowsWayTo(const Dungeon& dungeon, ExitId exit) { return routeToExit(dungeon, exit).has_value(); }

Walk walkTo(Work& work, SpaceId id) {
  beginPlay(work);
  if (const auto route = knownRoute(work.dungeon, [id](SpaceId at) { return at == id; })) return follow(work, *route);
  if (isSolo(work.dungeon)) refuse("the party knows no way there");
  standIn(work, id);
  return {};
}

Walk walkTo(Work& work, ExitId exit) {
  beginPlay(work);
  const auto route = routeToExit(work.dungeon, exit);
  if (!route || (work.dungeon[exit].hidden() && isSolo(work.dungeon))) refuse("the party knows no way to that exit");
  return follow(work, *route);
}

std::string goThrough(Work& work, ExitId id, const Procedure& procedure) {
  Dungeon& dungeon = work.dungeon;
  if (dungeon[id].to == SpaceId::Outside) refuse("that way leads out of the dungeon");
  Walk walk = walkTo(work, id);
  const SpaceId side = dungeon.header.party.space;
  if (walk.arrived) addNews(walk, riskTraps(work, side));
  if (!walk.arrived) return walk.news;

  // Some rolls only say more of the exit itself, as that a passage ends in a door.
  if (dungeon[id].unexplored()) exploreExit(work, id, procedure);
  if (dungeon.find(id) == nullptr) return joined({walk.news, "There is no way on here."}, " ");
  Exit exit = dungeon[id];
  if (exit.hidden() && isSolo(dungeon)) return joined({walk.news, "There is no way on here."}, " ");
  if (!exit.joinsTwoSpaces()) return walk.news;
  if (exit.secret && !std::exchange(exit.found, true)) dungeon.replace(id, exit);
  if (!exit.opensFrom(side)) return joined({walk.news, "It will not open from this side."}, " ");
  addNews(walk, stepThrough(work, id));
  return walk.news;
}

}  // namespace tenfoot
