#pragma once

#include "dungeon/scans.h"
#include "map/camera.h"

namespace tenfoot {

// Gets a picture on to the graphics card, where one is kept at a time. False until it is there.
bool loadUnderlay(const Ui& ui, const Scan& scan);
// Once it is. A masked one shows only within those of the spaces that lie on it.
void paintUnderlay(Ui& ui, const Camera& camera, const Underlay& underlay, const Dungeon& dungeon,
                   const std::vector<SpaceId>& spaces);

}  // namespace tenfoot
