#include "drawing/rubble.h"

#include "drawing/contour.h"
#include "geometry/polygon.h"

namespace tenfoot {
namespace {

void addStone(Shapes& shapes, Point centre, Length radius, Random& chance) {
  const int corners = radius > 5 ? 7 : 5;
  const int start = chance.below(360);
  std::vector<Vec> outline;
  for (int corner = 0; corner < corners; ++corner) {
    const Length reach = radius * chance.between(70, 115);
    outline.push_back(inFeet(centre) + inFeet(onEllipse(start + corner * 360 / corners, reach, reach)) * 0.01F);
  }
  shapes.push_back({Layer::Rubble, ShapeForm::Fill, Ink::Floor, 0, outline});
  shapes.push_back({Layer::Rubble, ShapeForm::Loop, Ink::Faint, stroke::fine * 1.2F, std::move(outline)});
}

void addCrack(Shapes& shapes, Point centre, Random& chance) {
  int degrees = chance.below(360);
  Point at = centre - onEllipse(degrees, 12, 12);
  Shape crack{Layer::Rubble, ShapeForm::Line, Ink::Faint, stroke::fine, {inFeet(at)}};
  for (int piece = 0; piece < 4; ++piece) {
    degrees += (piece % 2 == 0 ? 1 : -1) * chance.between(25, 60);
    at = at + onEllipse(degrees, 7, 7);
    crack.points.push_back(inFeet(at));
  }
  shapes.push_back(std::move(crack));
}

}  // namespace

Shapes drawRubble(const Space& space, const std::vector<Box>& taken) {
  constexpr Length reach = 15;
  constexpr Length largestSide = feet(400);

  const Box bounds = boundsOf(space.outline);
  if (std::max(bounds.width(), bounds.height()) > largestSide) return {};
  Shapes shapes;
  const bool cave = space.isNatural();
  for (Length y = floorTo(bounds.top, halfSquare); y < bounds.bottom; y += halfSquare) {
    for (Length x = floorTo(bounds.left, halfSquare); x < bounds.right; x += halfSquare) {
      Random chance = chanceAt({x + space.floor, y});
      const int luck = chance.below(100);
      const Length across = chance.between(16, 24);
      const Point centre{x + across, y + chance.between(16, 24)};
      const Box box = Box::around(centre, reach);
      if (luck >= 40 || !encloses(space.outline, box) ||
          std::ranges::any_of(taken, [&](const Box& other) { return other.overlaps(box); }))
        continue;
      // Debris gathers along the walls.
      const bool byWall = squaredClearance(space.outline, centre) < feet(4) * feet(4);
      if (luck >= (byWall ? 7 : 1) * (cave ? 3 : 1)) continue;
      if (!cave && chance.below(3) == 0) {
        addCrack(shapes, centre, chance);
        continue;
      }
      const int turn = chance.below(360);
      addStone(shapes, centre + onEllipse(turn, 4, 4), chance.between(5, cave ? 9 : 7), chance);
      for (int pebble = chance.below(3); pebble > 0; --pebble)
        addStone(shapes, centre + onEllipse(turn + 90 + pebble * 70, 11, 11), 3, chance);
    }
  }
  return shapes;
}

}  // namespace tenfoot
