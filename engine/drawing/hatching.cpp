#include <numbers>

#include "drawing/walls.h"
#include "geometry/polygon.h"

namespace tenfoot {
namespace {

// The rock is tiled with scattered patches, each a few parallel strokes cut off where the next patch is nearer.
constexpr Length patchSize = 30;
constexpr int tileSize = 16;
constexpr float strokeGap = 0.98F;
// Each patch has its own reach from the wall, between these, which leaves the band's edge ragged.
constexpr Length leastReach = 39;
constexpr Length bandWidth = 50;

struct Patch {
  // From the corner of its cell, in feet.
  Vec centre;
  float angle = 0;
  Length reach = 0;
  std::vector<Vec> strokes;
};

using Tile = std::array<Patch, std::size_t{tileSize} * tileSize>;

std::size_t indexOf(int column, int row) {
  return static_cast<std::size_t>((row & (tileSize - 1)) * tileSize) + (column & (tileSize - 1));
}

void cutStrokes(Tile& tile, int column, int row) {
  Patch& patch = tile[indexOf(column, row)];
  const Vec run{std::cos(patch.angle), std::sin(patch.angle)};
  for (const float lane : {-1.5F, -0.5F, 0.5F, 1.5F}) {
    const Vec start = run.turnedRight() * (lane * strokeGap);
    float back = -3.2F;
    float forth = 3.2F;
    for (int neighbour = 0; neighbour < 9; ++neighbour) {
      const Point cell{neighbour % 3 - 1, neighbour / 3 - 1};
      if (cell == Point{}) continue;
      const Vec towards = inFeet(cell * patchSize) + tile[indexOf(column + cell.x, row + cell.y)].centre - patch.centre;
      const float limit = (towards.dot(towards) * 0.52F - start.dot(towards)) / run.dot(towards);
      if (run.dot(towards) > 0) forth = std::min(forth, limit);
      if (run.dot(towards) < 0) back = std::max(back, limit);
    }
    if (forth - back > 0.8F)
      patch.strokes.insert(patch.strokes.end(),
                           {patch.centre + start + run * back, patch.centre + start + run * forth});
  }
}

Tile makeTile() {
  Tile tile;
  Random random{10};
  for (int cell = 0; cell < tileSize * tileSize; ++cell) {
    Patch& patch = tile[cell];
    patch.centre.x = static_cast<float>(random.between(7, patchSize - 7)) / foot;
    patch.centre.y = static_cast<float>(random.between(7, patchSize - 7)) / foot;
    patch.reach = random.between(leastReach, bandWidth);
    // Neighbours lie well apart in angle, so that patches do not run together.
    const int degrees = (cell % tileSize) * 68 + (cell / tileSize) * 101 + random.between(-22, 22);
    patch.angle = static_cast<float>(degrees) * std::numbers::pi_v<float> / 180;
  }
  for (int cell = 0; cell < tileSize * tileSize; ++cell) cutStrokes(tile, cell % tileSize, cell / tileSize);
  return tile;
}

}  // namespace

Shape drawHatching(const Contour& contour) {
  static const Tile tile = makeTile();
  std::vector<Polygon> walls;
  for (const Polygon& run : contour.walls) {
    for (std::size_t at = 1; at < run.size(); ++at) walls.push_back({run[at - 1], run[at]});
  }
  std::vector<Point> cells;
  for (const Polygon& wall : walls) {
    const Box reach = boundsOf(wall).grown(bandWidth);
    for (Length y = floorTo(reach.top, patchSize); y < reach.bottom; y += patchSize) {
      for (Length x = floorTo(reach.left, patchSize); x < reach.right; x += patchSize) {
        const Patch& patch = tile[indexOf(x / patchSize, y / patchSize)];
        const Point centre = Point{x, y} + toPoint(patch.centre);
        const bool behindFloor =
            cross(wall[1] - wall[0], centre - wall[0]) > std::int64_t{patchSize / 2} * distance(wall[0], wall[1]);
        if (!behindFloor && squaredClearance(wall, centre) < patch.reach * patch.reach) cells.push_back({x, y});
      }
    }
  }
  std::ranges::sort(cells);
  cells.erase(std::ranges::unique(cells).begin(), cells.end());

  Shape hatching{Layer::Hatching, ShapeForm::Dashes, Ink::Faint, stroke::fine * 1.45F};
  for (const Point cell : cells) {
    for (const Vec end : tile[indexOf(cell.x / patchSize, cell.y / patchSize)].strokes)
      hatching.points.push_back(inFeet(cell) + end);
  }
  return hatching;
}

}  // namespace tenfoot
