#include "layout/winding_passage.h"

#include "layout/junction.h"
#include "layout/passages.h"

namespace tenfoot {
namespace {

constexpr Length snapReach = feet(30);

// Gives the bend's far side, or None if it fits neither way.
ExitId digBend(Work& work, ExitId end) {
  const bool slanting = isDiagonal(work.dungeon[end].span.heading());
  const int angle = slanting || work.chance().below(3) == 0 ? 45 : 90;
  const int turn = work.chance().below(2) == 0 ? angle : -angle;
  for (const int tried : {turn, -turn}) {
    if (const auto arms = digJunction(work, end, {{tried}})) return arms->front();
  }
  return ExitId::None;
}

}  // namespace

Wandered digWandering(Work& work, ExitId wayIn) {
  Wandered way{.onward = wayIn};
  for (int bendsLeft = work.chance().between(1, 2);; --bendsLeft) {
    const Dug dug = digPassage(work, way.onward, square, square * work.chance().between(2, 4));
    joinPlainly(work, way.onward, dug);
    if (dug.space != SpaceId::None) way.stretches.push_back(dug.space);
    way.onward = dug.onward;
    if (way.onward == ExitId::None) return way;
    if (digToMeet(work, way.onward, snapReach)) return {std::move(way.stretches)};
    if (bendsLeft <= 0 && !isDiagonal(work.dungeon[way.onward].span.heading())) return way;
    const ExitId beyondBend = digBend(work, way.onward);
    if (beyondBend == ExitId::None) return way;
    way.onward = beyondBend;
  }
}

}  // namespace tenfoot
