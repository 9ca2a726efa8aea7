#pragma once

#include "dungeon/dungeon.h"
#include "ui/ui.h"

namespace tenfoot {

Colour tintOf(AreaId id);
// The area's initial on its colour, or a tick once it is cleared.
void drawBadge(Ui& ui, Vec centre, float size, const Dungeon& dungeon, AreaId id);

}  // namespace tenfoot
