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

void drawMark(Shapes& shapes, const Mark& mark);
// What a legend calls an exit's symbol, as seen from one side.
std::string symbolName(const Exit& exit, SpaceId side);
void drawDoorway(Shapes& shapes, const Exit& exit);
// As seen from one of its ends; smaller where it has not a whole square to itself.
void drawStairs(Shapes& shapes, const Exit& exit, SpaceId side, bool roomy);

}  // namespace tenfoot
