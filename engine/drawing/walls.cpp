#include "drawing/walls.h"

namespace tenfoot {
namespace {

// Light comes from the north-west, so walls that face it shade a strip of floor.
void addShadow(Shapes& shapes, const std::vector<Vec>& run) {
  constexpr Vec fall{1.45F, 1.75F};
  for (std::size_t at = 1; at < run.size(); ++at) {
    const Vec inward = (run[at] - run[at - 1]).unit().turnedRight();
    const float depth = inward.dot(fall);
    if (depth > 0.3F) {
      shapes.push_back({Layer::Shadow,
                        ShapeForm::Fill,
                        Ink::Shadow,
                        0,
                        {run[at - 1], run[at], run[at] + inward * depth, run[at - 1] + inward * depth}});
    }
  }
}

// It strays by less than half the line's width, so the floor's edge stays covered.
std::vector<Vec> roughened(const Polygon& run) {
  std::vector<Vec> points{inFeet(run[0])};
  for (std::size_t at = 1; at < run.size(); ++at) {
    const Vec from = inFeet(run[at - 1]);
    const Vec wall = inFeet(run[at]) - from;
    Random chance = chanceAt(run[at]);
    const int pieces = std::max(1, static_cast<int>(wall.length() / 1.7F));
    for (int piece = 1; piece < pieces; ++piece) {
      const float aside = static_cast<float>(chance.between(-100, 100)) * stroke::wall * 0.0045F;
      points.push_back(from + wall * (static_cast<float>(piece) / static_cast<float>(pieces)) +
                       wall.unit().turnedRight() * aside);
    }
    points.push_back(inFeet(run[at]));
  }
  return points;
}

}  // namespace

std::vector<Polygon> wallRuns(const Dungeon& dungeon, SpaceId id) {
  const Polygon& outline = dungeon[id].outline;
  std::vector<Polygon> runs{{outline[0]}};
  for (std::size_t index = 0; index < outline.size(); ++index) {
    const Span wall{outline[index], cornerAfter(outline, index)};
    std::vector<Span> gaps;
    for (const ExitId exitId : dungeon.exitsOf(id)) {
      const Exit& exit = dungeon[exitId];
      if (exit.inWall() && !exit.secret && shareWidth(wall, exit.span)) gaps.push_back(exit.spanFrom(id));
    }
    std::ranges::sort(gaps, {}, [&](const Span& gap) { return distance(wall.left, gap.left); });
    Point reached = wall.left;
    for (const Span& gap : gaps) {
      if (gap.left != reached) runs.back().push_back(gap.left);
      runs.push_back({gap.right});
      reached = gap.right;
    }
    if (wall.right != reached) runs.back().push_back(wall.right);
  }
  if (runs.size() > 1) {
    runs.back().insert(runs.back().end(), runs.front().begin() + 1, runs.front().end());
    runs.erase(runs.begin());
  }
  std::erase_if(runs, [](const Polygon& run) { return run.size() < 2; });
  return runs;
}

void drawWalls(Shapes& shapes, const Dungeon& dungeon, SpaceId id) {
  constexpr float haloWidth = 8;
  for (const Polygon& run : wallRuns(dungeon, id)) {
    const std::vector<Vec> line = inFeet(run);
    shapes.push_back({Layer::Halo, ShapeForm::Line, Ink::Halo, haloWidth, line});
    addShadow(shapes, line);
    shapes.push_back({Layer::Walls, ShapeForm::Line, Ink::Line, stroke::wall,
                      dungeon[id].kind == SpaceKind::Cave ? roughened(run) : line});
  }
}

}  // namespace tenfoot
