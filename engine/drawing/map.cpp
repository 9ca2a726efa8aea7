#include "drawing/map.h"

#include "drawing/exits.h"
#include "drawing/floors.h"
#include "drawing/numbers.h"
#include "drawing/rubble.h"
#include "drawing/symbols.h"
#include "drawing/walls.h"
#include "drawing/water.h"
#include "dungeon/scans.h"
#include "dungeon/thresholds.h"
#include "dungeon/wording.h"
#include "geometry/polygon.h"
#include "layout/furniture.h"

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

// On a disc, to be read over any picture.
void drawPin(Shapes& shapes, const std::string& number, Point at, float leastType) {
  if (number.empty()) return;
  const float size = std::max(5.5F, leastType);
  const float radius = size * (number.size() > 2 ? 0.95F : 0.75F);
  shapes.push_back({Layer::Labels, ShapeForm::Fill, Ink::Floor, 0, circle(inFeet(at), radius)});
  shapes.push_back({Layer::Labels, ShapeForm::Loop, Ink::Accent, size / 9, circle(inFeet(at), radius)});
  shapes.push_back({Layer::Labels, ShapeForm::Text, Ink::Line, size, {inFeet(at)}, number});
}

// The picture has the floor and the furniture. Walls are a thin line, which shows what was traced.
Shapes drawOverPicture(const Dungeon& dungeon, SpaceId id, float leastType) {
  const Space& space = dungeon[id];
  const Contour contour = contourOf(dungeon, id);
  Shapes shapes;
  for (const Polygon& line : contour.walls)
    shapes.push_back({Layer::Doors, ShapeForm::Line, Ink::Accent, stroke::symbol, inFeet(line)});
  for (const auto& [exit, gap] : contour.ways)
    drawDoorway(shapes, dungeon[exit], gap, depthOf(dungeon, dungeon[exit]) > 0);
  drawPin(shapes, spaceLabel(space), space.hasWalls() ? openestPoint(space.outline) : boundsOf(space.outline).centre(),
          leastType);
  return shapes;
}

}  // namespace

bool isOnPicture(const Dungeon& dungeon, SpaceId id) {
  const Origin origin = dungeon[id].origin;
  return (origin == Origin::Traced || origin == Origin::Pinned) && underlayOf(dungeon, dungeon[id].floor);
}

Shapes drawSpace(const Dungeon& dungeon, SpaceId id, float leastType) {
  const Space& space = dungeon[id];
  if (!space.hasWalls() || isOnPicture(dungeon, id)) return drawOverPicture(dungeon, id, leastType);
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
  if (!dungeon[id].hasWalls() || isOnPicture(dungeon, id)) return {};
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
  const auto underlay = underlayOf(dungeon, floor);
  if (dungeon[spaces.front()].origin == Origin::Blank)
    bounds = underlay && !underlay->isMasked ? underlay->box : Box{0, 0, feet(150), feet(150)};
  for (const SpaceId id : spaces) {
    if (dungeon[id].origin != Origin::Blank) bounds = bounds.with(boundsWithDoorways(dungeon, id));
  }
  return underlay && !underlay->isMasked ? bounds.with(underlay->box) : bounds;
}

}  // namespace tenfoot
