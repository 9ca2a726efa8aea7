#include "play/wayfinding.h"

#include <map>

#include "geometry/polygon.h"
#include "play/memories.h"
#include "play/party.h"

namespace tenfoot {
namespace {

// A lone player goes by what the party remembers, and a referee by what is so.
Exits exitsToGoBy(const Dungeon& dungeon, SpaceId id) {
  return isSolo(dungeon) ? believedExits(dungeon, id) : actualExits(dungeon, id);
}

// In feet that the party would sooner walk than take the step; nothing if it cannot.
std::optional<int> costOfStep(const Dungeon& dungeon, SpaceId from, const Exit& exit, Wayfinding how) {
  constexpr int unseen = 60;
  constexpr int hindered = 300;
  constexpr int secret = 100'000;
  if (!exit.joinsTwoSpaces() || !exit.opensFrom(from)) return std::nullopt;
  const SpaceId to = exit.otherSide(from);
  const bool isKnown = !exit.hidden() && hasSeen(dungeon, to);
  // A detour would tell a lone player of what is in the way.
  if (how == Wayfinding::Known || isSolo(dungeon)) return isKnown ? std::optional(1) : std::nullopt;
  return feetThrough(dungeon, exit) + (hasSeen(dungeon, to) ? 0 : unseen) + (exit.hidden() ? secret : 0) +
         (exit.needsWords(false) ? hindered : 0) + (barsTheWay(dungeon, dungeon[to]) ? hindered : 0);
}

std::optional<Route> cheapestRoute(const Dungeon& dungeon, Wayfinding how,
                                   const std::function<bool(SpaceId, const Exits&)>& isGoal) {
  struct Step {
    ExitId exit = ExitId::None;
    SpaceId from = SpaceId::None;
    SpaceId to = SpaceId::None;
  };
  // Of two that cost the same, the one found first comes first.
  std::multimap<long long, Step> ahead{{0, {.to = partyPlace(dungeon)}}};
  std::map<SpaceId, Step> cameBy;
  while (!ahead.empty()) {
    const auto [cost, step] = *ahead.begin();
    ahead.erase(ahead.begin());
    if (!cameBy.try_emplace(step.to, step).second) continue;
    const Exits exits = exitsToGoBy(dungeon, step.to);
    if (isGoal(step.to, exits)) {
      Route route;
      for (Step back = step; back.exit != ExitId::None; back = cameBy[back.from]) route.push_front(back.exit);
      return route;
    }
    for (const auto& [id, exit] : exits) {
      if (const auto more = costOfStep(dungeon, step.to, exit, how))
        ahead.emplace(cost + *more, Step{id, step.to, exit.otherSide(step.to)});
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Route> routeTo(const Dungeon& dungeon, SpaceId id, Wayfinding how) {
  // A party that makes for the next room means the door between, whatever hinders that.
  const SpaceId here = partyPlace(dungeon);
  for (const auto& [exitId, exit] : how == Wayfinding::Heedful ? exitsToGoBy(dungeon, here) : Exits()) {
    if (exit.otherSide(here) == id && !exit.hidden() && costOfStep(dungeon, here, exit, how)) return Route{exitId};
  }
  return cheapestRoute(dungeon, how, [id](SpaceId at, const Exits&) { return at == id; });
}

std::optional<Route> routeTo(const Dungeon& dungeon, ExitId id, Wayfinding how) {
  return cheapestRoute(dungeon, how, [id](SpaceId, const Exits& exits) {
    return std::ranges::contains(exits, id, &Exits::value_type::first);
  });
}

int feetThrough(const Dungeon& dungeon, const Exit& exit) {
  const auto legTo = [&](SpaceId end) { return distance(boundsOf(dungeon[end].outline).centre(), exit.position()); };
  return (legTo(exit.from) + legTo(exit.to)) / foot;
}

bool barsTheWay(const Dungeon& dungeon, const Space& space) {
  return std::ranges::any_of(space.contents, [&](const Content& content) {
    return content.as<Monster>() != nullptr && !content.as<Monster>()->atPeace && isAtDisposal(dungeon, content);
  });
}

}  // namespace tenfoot
