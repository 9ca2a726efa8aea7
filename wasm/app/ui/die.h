#pragma once

#include "ui/ui.h"

namespace tenfoot {

// A six-sided die, turned by so many radians.
void drawDie(const Ui& ui, Vec centre, float size, int face, float turn = 0, float opacity = 1);

}  // namespace tenfoot
