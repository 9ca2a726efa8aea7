#include "drawing/map.h"

#include "drawing/exits.h"
#include "drawing/floors.h"
#include "drawing/numbers.h"
#include "drawing/rubble.h"
#include "drawing/symbols.h"
#include "drawing/walls.h"
#include "drawing/water.h"
#include "dungeon/thresholds.h"
#include "geometry/polygon.h"

namespace tenfoot {

namespace {

// Figures stand about seven tenths as tall as their type.
constexpr float figureHeight = 0.72F;

void write(Shapes& shapes, const Label& label, Layer layer, Ink ink) {
  const float size = static_cast<float>(label.box.height()) / foot / figureHeight;
  shapes.push_back({layer, ShapeForm::Text, ink, size, {inFeet(label.box.centre())}, label.text});
}

void drawLettering(Shapes& shapes, const Space& space, const Lettering& lettering) {
  for (const Label& label : lettering.stairs) {
    const std::vector<Vec> plate = inFeet(polygonOf(label.box.grown(foot / 2)));
    shapes.push_back({Layer::Signs, ShapeForm::Fill, Ink::Floor, 0, plate});
    shapes.push_back({Layer::Signs, ShapeForm::Loop, Ink::Faint, stroke::fine, plate});
    write(shapes, label, Layer::Signs, Ink::Line);
  }
  const Label& number = lettering.number;
  if (number.text.empty()) return;
  const auto isChasm = [](const Content& content) {
    return std::ranges::contains(content.marks, "chasm", &Mark::symbol);
  };
  if (std::ranges::any_of(space.contents, isChasm)) {
    const float radius = static_cast<float>(number.box.height()) / foot * 0.9F;
    shapes.push_back({Layer::Symbols, ShapeForm::Fill, Ink::Floor, 0, circle(inFeet(number.box.centre()), radius)});
  }
  write(shapes, number, Layer::Labels, space.isRoom() ? Ink::Line : Ink::Accent);
}

}  // namespace

Shapes drawSpace(const Dungeon& dungeon, SpaceId id, float leastType) {
  const Space& space = dungeon[id];
  const Contour contour = contourOf(dungeon, id);
  Shapes shapes;
  drawFloor(shapes, dungeon, id, contour);
  drawWallShading(shapes, contour);
  for (const Polygon& line : contour.walls) shapes.push_back(drawWall(line));
  drawWaterAndChasms(shapes, dungeon, id, contour);
  const std::vector<Piece> pieces = piecesIn(dungeon, id);
  for (const Piece& piece : pieces) drawMark(shapes, piece.mark);
  for (const auto& [exit, gap] : contour.ways)
    drawDoorway(shapes, dungeon[exit], gap, depthOf(dungeon, dungeon[exit]) > 0);
  for (const ExitId exitId : dungeon.exitsOf(id)) {
    const Exit& exit = dungeon[exitId];
    if (!exit.inWall()) drawStairs(shapes, exit, id, encloses(space.outline, Box::around(exit.at, feet(3))));
  }
  const Length least = ceilTo(static_cast<Length>(std::ceil(leastType * figureHeight * foot)), 2);
  drawLettering(shapes, space, letteringOf(dungeon, id, pieces, least));
  return shapes;
}

Shapes drawOrnament(const Dungeon& dungeon, SpaceId id) {
  const std::vector<Piece> pieces = piecesIn(dungeon, id);
  std::vector<Box> taken = letteringOf(dungeon, id, pieces).taken;
  for (const Piece& piece : pieces) taken.push_back(boundsOf(piece.mark.outline));
  Shapes shapes = drawRubble(dungeon[id], taken);
  shapes.push_back(drawHatching(contourOf(dungeon, id)));
  return shapes;
}

std::uint32_t drawingRevision(const Dungeon& dungeon, SpaceId id) {
  // Revisions count up over the whole dungeon, so the latest stands for them all.
  std::uint32_t latest = dungeon.revisionOf(id);
  for (const ExitId exit : dungeon.exitsOf(id)) {
    if (dungeon[exit].joinsTwoSpaces()) latest = std::max(latest, dungeon.revisionOf(dungeon[exit].otherSide(id)));
  }
  return latest;
}

Vec markerPlace(const Dungeon& dungeon, const Exit& exit) {
  if (!exit.inWall()) return inFeet(exit.at) + Vec{4, -4};
  const Span mouth = mouthOf(dungeon, exit);
  return inFeet(mouth.centre()) + inFeet(stepOf(mouth.heading())).unit() * (mouth == exit.span ? 6 : 3);
}

Shapes drawUnexplored(const Dungeon& dungeon, const Exit& exit) {
  // Stairs have a label that says as much.
  if (!exit.inWall()) return {};
  const Vec place = markerPlace(dungeon, exit);
  return {{Layer::Doors, ShapeForm::Fill, Ink::Rock, 0, circle(place, 2.6F)},
          {Layer::Doors, ShapeForm::Text, Ink::Accent, 4.5F, {place}, "?"}};
}

Box floorBounds(const Dungeon& dungeon, int floor) {
  const std::vector<SpaceId> spaces = dungeon.spacesOn(floor);
  Box bounds = boundsOf(dungeon[spaces.front()].outline);
  for (const SpaceId id : spaces) bounds = bounds.with(boundsWithDoorways(dungeon, id));
  return bounds;
}

}  // namespace tenfoot
