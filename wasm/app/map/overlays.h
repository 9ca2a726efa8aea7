#pragma once

#include "dungeon/dungeon.h"
#include "map/camera.h"

// What is drawn over a map, and is no part of it.
namespace tenfoot {

// Shows what the party has seen as lit, and what has changed since it did as half lit.
void veilUnseen(Ui& ui, const Camera& camera, const Dungeon& dungeon, const std::vector<SpaceId>& spaces);
// As a printed map does, where they are not for tapping.
void markUnexplored(Ui& ui, const Camera& camera, const Dungeon& dungeon, const std::vector<SpaceId>& spaces);
void drawParty(Ui& ui, const Camera& camera, const Dungeon& dungeon, int floor);
// With the compass.
void drawScale(Ui& ui, const Camera& camera, Vec corner);

}  // namespace tenfoot
