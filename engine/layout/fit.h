#pragma once

#include "dungeon/work.h"
#include "layout/rock.h"

// Whether an outline may be added to a floor, and adding it.
namespace tenfoot {

// What becomes of the unexplored exits that a new space stands in the way of.
struct Fit {
  // These open straight into it, through so much rock.
  std::vector<std::pair<ExitId, Length>> joined;
  // These are walled up. Only a room does that, and only to exits that nobody has seen.
  std::vector<ExitId> buried;
};

// Nothing where there is no room for it.
std::optional<Fit> fitOf(const Work& work, ExitId wayIn, const Polygon& outline, bool isRoom);
// For a passage.
bool fits(const Work& work, ExitId wayIn, const Polygon& outline);

bool keepsExits(const Dungeon& dungeon, SpaceId id, const Polygon& outline);
// Whether a space could take this outline: it keeps its exits, and is in nothing's way.
bool canReshape(const Dungeon& dungeon, SpaceId id, const Polygon& outline);

// Where walls are thick, a builder puts no door where a room's wall runs so steeply away that a neck would spoil its
// shape.
bool wouldSpoilWall(const Dungeon& dungeon, SpaceId id, const Span& span);
bool hasExitAt(const Dungeon& dungeon, SpaceId id, const Span& span);
// With any neck that a room grew to meet it, and any spike that it leaves a passage with.
void removeExit(Dungeon& dungeon, ExitId id);

// Adds a space that fits, on the far side of an exit.
SpaceId addBeyond(Work& work, ExitId wayIn, Space space);

// Between a cave and a tunnel there is no archway.
ExitKind suitedKind(const Dungeon& dungeon, const Exit& exit);

// The middle of a span, on the grid where that can be.
Span narrowed(const Span& span, Length width);
void setSpan(Dungeon& dungeon, ExitId id, const Span& span);

int floorBeyond(const Dungeon& dungeon, ExitId id);
int levelBeyond(const Dungeon& dungeon, ExitId id);

}  // namespace tenfoot
