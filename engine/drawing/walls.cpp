#include "drawing/walls.h"

namespace tenfoot {

Shape drawWall(const Polygon& line) {
  const bool closes = line.size() > 3 && line.front() == line.back();
  return {Layer::Walls, closes ? ShapeForm::Loop : ShapeForm::Line, Ink::Line, stroke::wall,
          inFeet(closes ? Polygon(line.begin(), line.end() - 1) : line)};
}

void drawWallShading(Shapes& shapes, const Contour& contour) {
  constexpr float haloWidth = 8.5F;
  for (const Polygon& run : contour.walls) {
    const std::vector<Vec> line = inFeet(run);
    shapes.push_back({Layer::Halo, ShapeForm::Line, Ink::Halo, haloWidth, line});
    // Each stretch that faces away from the light casts one shadow.
    const auto casts = [&](std::size_t at) { return (line[at + 1] - line[at]).turnedRight().dot(shadowFall) > 0; };
    for (std::size_t at = 0; at + 1 < line.size(); ++at) {
      if (!casts(at)) continue;
      Shape shadow{Layer::Shadow, ShapeForm::Fill, Ink::Shadow, 0, {line[at]}};
      for (; at + 1 < line.size() && casts(at); ++at) shadow.points.push_back(line[at + 1]);
      for (std::size_t back = shadow.points.size(); back-- > 0;)
        shadow.points.push_back(shadow.points[back] + shadowFall);
      shapes.push_back(std::move(shadow));
    }
  }
}

}  // namespace tenfoot
