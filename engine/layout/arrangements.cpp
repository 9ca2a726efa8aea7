#include "layout/arrangements.h"

#include <cmath>

#include "geometry/polygon.h"
#include "layout/furniture.h"

namespace tenfoot {
namespace {

// Those that leave the doorways and the room's number clear, row by row.
std::vector<Point> quietSpots(Work& work, SpaceId id) {
  std::vector<Point> spots = freeSpots(work, id, symbolSize, limits::corners);
  const Point middle = openestPoint(work.dungeon[id].outline);
  std::erase_if(spots, [&](Point spot) {
    const Box box = Box::around(spot, symbolSize / 2);
    return blocksDoorway(work.dungeon, id, box) || box.overlaps(Box::around(middle, foot));
  });
  std::ranges::sort(spots);
  return spots;
}

}  // namespace

std::vector<Mark> symbolsAlongWalls(Work& work, SpaceId id, std::string_view symbol, int most) {
  const Space& space = work.dungeon[id];
  std::vector<Point> spots = quietSpots(work, id);
  const Box bounds = boundsOf(space.outline);
  const int firstTurn = bounds.width() >= bounds.height() ? 0 : 90;
  std::vector<Mark> marks;
  // The long walls come first.
  for (const int turn : {0, 180, 90, 270}) {
    const Heading wall = turned(Heading::North, firstTurn + turn);
    std::erase_if(spots, [&](Point spot) {
      if (std::ssize(marks) == most || sideOf(space.outline, spot + stepOf(wall) * square) == Side::Inside)
        return false;
      marks.push_back(symbolAt(symbol, spot, symbolSize, wall));
      return true;
    });
  }
  return marks;
}

std::vector<Mark> symbolsScattered(Work& work, SpaceId id, std::string_view symbol, int most) {
  std::vector<Point> spots = quietSpots(work, id);
  work.chance().shuffle(spots);
  spots.resize(std::min<std::size_t>(spots.size(), most));
  std::vector<Mark> marks;
  marks.reserve(spots.size());
  for (const Point spot : spots)
    marks.push_back(symbolAt(symbol, spot, symbolSize, cardinalHeadings[work.chance().below(4)]));
  return marks;
}

std::vector<Mark> regionInside(const Space& space, std::string_view region, Length ledge) {
  const Point centre = openestPoint(space.outline);
  const auto clearance = static_cast<Length>(std::sqrt(squaredClearance(space.outline, centre)));
  ledge = std::min(ledge, clearance / 2);
  Box box = boundsOf(space.outline).grown(-ledge);
  if (!encloses(space.outline, box)) box = Box::around(centre, std::min(clearance - ledge, clearance * 7 / 10));
  if (box.width() < feet(2)) return {};
  return {{std::string(region), polygonOf(box)}};
}

}  // namespace tenfoot
