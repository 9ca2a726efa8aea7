#include "map/room_marks.h"

#include "drawing/contour.h"
#include "geometry/polygon.h"
#include "map/badge.h"

namespace tenfoot {

namespace {

// A line that keeps so many feet inside the walls.
std::vector<Vec> insideOf(const Polygon& outline, float by) {
  const std::vector<Vec> corners = inFeet(outline);
  std::vector<Vec> line;
  for (std::size_t at = 0; at < corners.size(); ++at) {
    const Vec before = (corners[at] - corners[(at + corners.size() - 1) % corners.size()]).unit().turnedRight();
    const Vec after = (corners[(at + 1) % corners.size()] - corners[at]).unit().turnedRight();
    line.push_back(corners[at] + (before + after) * (by / std::max(1 + before.dot(after), 0.5F)));
  }
  return line;
}

std::vector<Vec> dashesRound(const std::vector<Vec>& loop) {
  constexpr float dash = 2.6F;
  constexpr float pitch = 4.4F;
  std::vector<Vec> ends;
  float start = 0;
  for (std::size_t at = 0; at < loop.size(); ++at) {
    const Vec side = loop[(at + 1) % loop.size()] - loop[at];
    const float length = side.length();
    while (start < length) {
      ends.push_back(loop[at] + side * (std::max(start, 0.0F) / length));
      ends.push_back(loop[at] + side * (std::min(start + dash, length) / length));
      // The rest of it lies round the corner.
      if (start + dash > length) break;
      start += pitch;
    }
    start -= length;
  }
  return ends;
}

}  // namespace

void markAreas(Brush& brush, const Camera& camera, const Dungeon& dungeon, const std::vector<SpaceId>& spaces) {
  // From afar a border would be lost, and there is no water to be seen.
  constexpr float leastScaleForBorders = 0.3F;
  for (const SpaceId id : spaces) {
    const Space& room = dungeon[id];
    if (!room.history.empty() && room.history.back().roll > 0 && room.history.back().visit == dungeon.header.visit)
      brush.paint({Layer::Floor, ShapeForm::Loop, Ink::Accent, 6, inFeet(room.outline)}, Colour{0xf0a020, 0.85F});
    if (room.area == AreaId::None) continue;
    const Colour tint = tintOf(room.area).faded(standingOf(dungeon, room.area) == Standing::Cleared ? 0.35F : 0.9F);
    if (camera.scale() < leastScaleForBorders) {
      brush.paint({Layer::Floor, ShapeForm::Fill, Ink::Accent, 0, inFeet(room.outline)}, tint.faded(0.3F));
      continue;
    }
    const float width = std::max(0.8F, 1.6F / camera.scale());
    const Polygon walls = room.isNatural() ? contourOf(dungeon, id).floors.front() : room.outline;
    brush.paint({Layer::Floor, ShapeForm::Dashes, Ink::Accent, width, dashesRound(insideOf(walls, 1.2F + width / 2))},
                tint);
  }
}

void drawBadges(Ui& ui, const Camera& camera, const Dungeon& dungeon, const std::vector<SpaceId>& spaces) {
  for (const SpaceId id : spaces) {
    const Space& room = dungeon[id];
    if (room.area == AreaId::None) continue;
    const Point corner = std::ranges::min(room.outline, {}, [](Point point) { return point.x + point.y; });
    drawBadge(ui, camera.toScreen(inFeet(corner)), 16, dungeon, room.area);
  }
}

void lightSelection(const Ui& ui, Brush& brush, const Dungeon& dungeon, SpaceId id) {
  brush.paint({Layer::Floor, ShapeForm::Fill, Ink::Accent, 0, inFeet(contourOf(dungeon, id).floors.front())},
              Colour{0xf0b83c, ui.dark ? 0.16F : 0.24F});
}

void bracketSelection(const Ui& ui, const Camera& camera, const Space& space) {
  const Box bounds = boundsOf(space.outline);
  const Vec middle = camera.toScreen(inFeet(bounds.centre()));
  const float away = 3 + camera.scale();
  for (const Point corner : polygonOf(bounds)) {
    const Vec at = camera.toScreen(inFeet(corner));
    const Vec out{at.x < middle.x ? -1.0F : 1.0F, at.y < middle.y ? -1.0F : 1.0F};
    const Vec tip = at + out * away;
    const float arm = std::min({14.0F, std::abs(at.x - middle.x), std::abs(at.y - middle.y)}) + 2;
    const std::array bracket{toImGui(tip - Vec{out.x * arm, 0}), toImGui(tip), toImGui(tip - Vec{0, out.y * arm})};
    Ui::canvas().AddPolyline(bracket.data(), 3, toImGui(ui.look().panel), ImDrawFlags_None, 6);
    Ui::canvas().AddPolyline(bracket.data(), 3, toImGui(ui.look().accent), ImDrawFlags_None, 3);
  }
}

}  // namespace tenfoot
