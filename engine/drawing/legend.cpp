#include "drawing/legend.h"

#include <map>

#include "drawing/exits.h"
#include "drawing/floors.h"
#include "drawing/symbols.h"
#include "geometry/polygon.h"
#include "layout/arrangements.h"
#include "layout/shapes.h"
#include "support/text.h"

namespace tenfoot {

namespace {

constexpr Length sampleReach = feet(5);

Shapes blankSample() {
  return {{Layer::Floor, ShapeForm::Fill, Ink::Floor, 0, inFeet(polygonOf(Box::around({}, sampleReach + foot)))}};
}

Shapes sampleOf(Exit exit, SpaceId side) {
  Shapes shapes = blankSample();
  if (!exit.inWall()) {
    exit.at = {};
    exit.heading = side == exit.from ? Heading::North : Heading::South;
    drawStairs(shapes, exit, side, true);
    return shapes;
  }
  // It shows only what its label names.
  if (exit.trapped) exit = {.kind = ExitKind::Door, .trapped = true};
  if (exit.secret) exit = {.kind = ExitKind::Door, .secret = true};
  if (exit.state != ExitState::Free) exit = {.kind = ExitKind::Door, .state = exit.state};
  const Span gap{{-feet(3), 0}, {feet(3), 0}};
  shapes.push_back({Layer::Walls,
                    ShapeForm::Dashes,
                    Ink::Line,
                    stroke::wall,
                    {{-3.6F, -2.5F}, {-3.6F, 2.5F}, {3.6F, -2.5F}, {3.6F, 2.5F}}});
  drawDoorway(shapes, exit, gap, true);
  return shapes;
}

std::string labelOf(const Mark& mark) { return mark.symbol == "circle" ? "Magic circle" : inPlainWords(mark.symbol); }

}  // namespace

Shapes drawSample(const std::string& symbol) {
  Shapes shapes;
  if (symbol == "water" || symbol == "chasm") {
    const std::vector<Vec> pool = inFeet(ellipse({}, feet(9) / 2, feet(7) / 2));
    shapes.push_back({Layer::Water, ShapeForm::Fill, symbol == "water" ? Ink::Water : Ink::Depths, 0, pool});
    shapes.push_back({Layer::Terrain, ShapeForm::Loop, Ink::Line, stroke::symbol, pool});
    return shapes;
  }
  const PieceSize* known = pieceSize(symbol);
  const PieceSize size = known != nullptr ? *known : PieceSize{1, 1};
  const Length longest = std::max(size.width, size.depth);
  const Point half{feet(9) / 2 * size.width / longest, feet(9) / 2 * size.depth / longest};
  drawMark(shapes, {symbol, polygonOf(Box::between(half * -1, half))});
  return shapes;
}

std::vector<LegendEntry> legendOf(const Dungeon& dungeon, int floor) {
  std::map<std::string, Shapes> ways;
  std::map<std::string, Shapes> things;
  for (const SpaceId id : dungeon.spacesOn(floor)) {
    for (const ExitId exitId : dungeon.exitsOf(id)) {
      const Exit& exit = dungeon[exitId];
      if (exit.kind == ExitKind::Open && !exit.secret) continue;
      const std::string label = symbolName(exit, id);
      if (!ways.contains(label)) ways[label] = sampleOf(exit, id);
    }
    if (isPaved(dungeon, id) && !ways.contains("Wide passage"))
      drawPaving(ways["Wide passage"] = blankSample(), polygonOf(Box::around({}, sampleReach)));
    for (const auto& [thing, mark] : piecesIn(dungeon, id)) {
      if (!things.contains(labelOf(mark)) && (isRegion(mark.symbol) || isSymbol(mark.symbol)))
        std::ranges::move(drawSample(mark.symbol), std::back_inserter(things[labelOf(mark)] = blankSample()));
    }
  }
  std::vector<LegendEntry> entries;
  for (auto* group : {&ways, &things}) {
    for (auto& [label, shapes] : *group) entries.push_back({label, std::move(shapes)});
  }
  return entries;
}

}  // namespace tenfoot
