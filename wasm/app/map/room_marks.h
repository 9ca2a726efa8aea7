#pragma once

#include "dungeon/dungeon.h"
#include "map/brush.h"
#include "map/camera.h"

// A faction, the selection and water differ in form, so that none has to be told by its colour: a dashed border with a
// badge, a lit floor in brackets, and a body with a shore.
namespace tenfoot {

// A cleared area is paler, and a room that the last restocking changed has a solid band.
void markAreas(Brush& brush, const Camera& camera, const Dungeon& dungeon, const std::vector<SpaceId>& spaces);
void drawBadges(Ui& ui, const Camera& camera, const Dungeon& dungeon, const std::vector<SpaceId>& spaces);

void lightSelection(const Ui& ui, Brush& brush, const Dungeon& dungeon, SpaceId id);
void bracketSelection(const Ui& ui, const Camera& camera, const Space& space);

}  // namespace tenfoot
