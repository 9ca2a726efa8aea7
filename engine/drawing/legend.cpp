#include "drawing/legend.h"

#include <map>

#include "drawing/symbols.h"
#include "dungeon/wording.h"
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
  exit.span = {{-sampleReach, 0}, {sampleReach, 0}};
  if (exit.secret)
    shapes.push_back(
        {Layer::Walls, ShapeForm::Line, Ink::Line, stroke::wall, inFeet(Polygon{exit.span.left, exit.span.right})});
  drawDoorway(shapes, exit);
  return shapes;
}

std::string labelOf(const Mark& mark) { return mark.symbol == "circle" ? "Magic circle" : inPlainWords(mark.symbol); }

}  // namespace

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
    for (const Content& content : dungeon[id].contents) {
      for (const Mark& mark : content.marks) {
        if (things.contains(labelOf(mark))) continue;
        Shapes& sample = things[labelOf(mark)] = blankSample();
        drawMark(sample, {mark.symbol, polygonOf(Box::around({}, feet(9) / 2))});
        if (sample.size() == 1) things.erase(labelOf(mark));
      }
    }
  }
  std::vector<LegendEntry> entries;
  for (auto* group : {&ways, &things}) {
    for (auto& [label, shapes] : *group) entries.push_back({label, std::move(shapes)});
  }
  return entries;
}

}  // namespace tenfoot
