#include <deque>
#include <functional>
#include <map>

#include "dungeon/content_wording.h"
#include "geometry/polygon.h"
#include "play/memories.h"
#include "play/party.h"
#include "play/solo_log.h"
#include "procedures/exit_explorer.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// The exits to take, in order.
using Route = std::deque<ExitId>;

constexpr const char* wayHasChanged = "The way is not as it was.";

// A lone player goes by what the party remembers, and a referee by what is so.
Exits exitsToGoBy(const Dungeon& dungeon, SpaceId id) {
  if (isSolo(dungeon)) return believedExits(dungeon, id);
  Exits exits;
  for (const ExitId exit : dungeon.exitsOf(id)) exits.emplace_back(exit, dungeon[exit]);
  return exits;
}

std::optional<Route> knownRoute(const Dungeon& dungeon, const std::function<bool(SpaceId, const Exits&)>& isGoal) {
  const SpaceId start = partyPlace(dungeon);
  std::map<SpaceId, std::pair<ExitId, SpaceId>> cameBy{{start, {}}};
  for (std::deque queue{start}; !queue.empty(); queue.pop_front()) {
    SpaceId at = queue.front();
    const Exits exits = exitsToGoBy(dungeon, at);
    if (isGoal(at, exits)) {
      Route route;
      for (; at != start; at = cameBy[at].second) route.push_front(cameBy[at].first);
      return route;
    }
    for (const auto& [id, exit] : exits) {
      if (!exit.joinsTwoSpaces() || exit.hidden() || !exit.opensFrom(at) || !hasSeen(dungeon, exit.otherSide(at)))
        continue;
      if (cameBy.try_emplace(exit.otherSide(at), id, at).second) queue.push_back(exit.otherSide(at));
    }
  }
  return std::nullopt;
}

std::optional<Route> routeToExit(const Dungeon& dungeon, ExitId id) {
  return knownRoute(dungeon, [id](SpaceId, const Exits& exits) {
    return std::ranges::contains(exits, id, &Exits::value_type::first);
  });
}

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
  lookAlong(work, id, 2);
}

// At a table the referee decides when a trap goes off. Alone, the dice must.
Walk riskTraps(Work& work, SpaceId id) {
  if (!isSolo(work.dungeon)) return {};
  work.dice.concern(id);
  for (std::size_t index = 0; index < work.dungeon[id].contents.size(); ++index) {
    const Content& content = work.dungeon[id].contents[index];
    if (content.kind() != ContentKind::Trap || content.known == Known::Wholly) continue;
    if (work.dice.rollUnseen(work.table("unseen.trap"_tag)).means != "sprung"_tag) continue;
    work.dungeon.edit(id).contents[index].known = Known::Wholly;
    return {false, "A trap is sprung! " + secretWording(content)};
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
  const Dungeon& dungeon = work.dungeon;
  for (const ExitId exit : route) {
    const bool stands = isAtHand(dungeon, exit) && dungeon[exit].joinsTwoSpaces() &&
                        hasSeen(dungeon, dungeon[exit].otherSide(dungeon.header.party.space));
    if (walk.arrived && !stands) addNews(walk, {false, wayHasChanged});
    if (walk.arrived) addNews(walk, riskTraps(work, work.dungeon.header.party.space));
    if (walk.arrived) addNews(walk, stepThrough(work, exit));
  }
  return walk;
}

}  // namespace

bool knowsWayTo(const Dungeon& dungeon, ExitId exit) { return routeToExit(dungeon, exit).has_value(); }

Walk walkTo(Work& work, SpaceId id) {
  beginPlay(work);
  if (const auto route = knownRoute(work.dungeon, [id](SpaceId at, const Exits&) { return at == id; }))
    return follow(work, *route);
  if (isSolo(work.dungeon)) refuse("the party knows no way there");
  standIn(work, id);
  return {};
}

Walk walkTo(Work& work, ExitId exit) {
  beginPlay(work);
  const Exit way = *believedExit(work.dungeon, exit);
  if (way.to == SpaceId::Outside) refuse("that way leads out of the dungeon");
  const auto route = routeToExit(work.dungeon, exit);
  if (!route || (way.hidden() && isSolo(work.dungeon))) refuse("the party knows no way to that exit");
  Walk walk = follow(work, *route);
  if (walk.arrived && !isAtHand(work.dungeon, exit)) addNews(walk, {false, wayHasChanged});
  return walk;
}

std::string goThrough(Work& work, ExitId id, const Procedure* procedure) {
  Dungeon& dungeon = work.dungeon;

  Walk walk = walkTo(work, id);
  const SpaceId side = dungeon.header.party.space;
  if (walk.arrived) addNews(walk, riskTraps(work, side));
  if (!walk.arrived) return walk.news;

  // Some rolls only say more of the exit itself, as that a passage ends in a door.
  work.dice.askOnlyFor(isRolledInPlainSight);
  if (dungeon[id].unexplored()) exploreExit(work, id, procedure != nullptr ? *procedure : procedureFor(dungeon, id));
  if (dungeon.find(id) == nullptr) return joined({walk.news, "There is no way on here."}, " ");
  Exit exit = dungeon[id];
  if (exit.hidden() && isSolo(dungeon)) return joined({walk.news, "There is no way on here."}, " ");
  if (!exit.joinsTwoSpaces()) return walk.news;
  if (exit.secret && !std::exchange(exit.found, true)) dungeon.replace(id, exit);
  if (!exit.opensFrom(side)) return joined({walk.news, "It will not open from this side."}, " ");
  addNews(walk, stepThrough(work, id));
  return walk.news;
}

std::string goOnward(Work& work, ExitId id, const Procedure* procedure) {
  const Dungeon& dungeon = work.dungeon;
  for (int steps = 0; steps < mostStepsOnward && id != ExitId::None; ++steps) {
    if (std::string news = goThrough(work, id, procedure); !news.empty()) return news;
    if (dungeon[id].joinsTwoSpaces()) id = onlyWayOn(dungeon, dungeon.header.party.space, id);
  }
  return "";
}

}  // namespace tenfoot
