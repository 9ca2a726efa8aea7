#pragma once

#include "drawing/shape.h"
#include "dungeon/exit.h"
#include "dungeon/space.h"

namespace tenfoot {

std::vector<Vec> circle(Vec centre, float radius);

bool isSymbol(std::string_view name);
// Those that stand on a floor, and are no part of an exit.
std::vector<std::string> furnitureSymbols();
// One of those in assets/symbols.json, `size` feet across, with its top towards the heading.
void drawSymbol(Shapes& shapes, Layer layer, std::string_view name, Vec centre, float size, Heading heading);

// Or stretched, to fill the square whose sides these are.
void drawSymbol(Shapes& shapes, Layer layer, std::string_view name, Vec centre, Vec across, Vec up);
// Water and chasms are drawn as whole bodies, and not here.
void drawMark(Shapes& shapes, const Mark& mark);

}  // namespace tenfoot
