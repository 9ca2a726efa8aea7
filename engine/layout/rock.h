#pragma once

#include "dungeon/thresholds.h"

// What is still solid. Thin walls ask only that nothing overlaps; thick ones, that rock is left standing all round.
namespace tenfoot {

// How a new outline is come to.
struct Approach {
  // The opening that leads to it, which is therefore not in its way.
  std::optional<Span> opening;
  // The passage that it runs straight on from, with no threshold between.
  SpaceId flushWith = SpaceId::None;
};

Approach approachBy(const Dungeon& dungeon, ExitId wayIn);

// The unexplored exits whose way on the outline would stand in. Nothing if there is no room for it at all.
std::optional<std::vector<ExitId>> exitsBlockedBy(const Dungeon& dungeon, int floor, const Polygon& outline,
                                                  const Approach& approach);
// Whether something could be dug there. With thick walls, the way on from an unexplored exit is spoken for.
bool isSolid(const Dungeon& dungeon, int floor, const Polygon& outline, const Approach& approach = {});
// Whether a square of this size lies clear behind the span, centred on it or flush with either side.
bool hasRockBeyond(const Dungeon& dungeon, int floor, const Span& span, Length size);

// Whether a threshold would have rock on both sides: as far as this outline goes, and as far as the map does.
bool hasRockBeside(const Span& span, Length depth, const Polygon& outline);
bool hasRockBeside(const Span& span, Length depth, const Dungeon& dungeon, int floor);

}  // namespace tenfoot
