#include "map/overlays.h"

#include "drawing/contour.h"
#include "drawing/map.h"
#include "layout/furniture.h"
#include "map/brush.h"
#include "map/painter.h"
#include "play/party.h"
#include "support/text.h"

namespace tenfoot {

void veilUnseen(Ui& ui, const Camera& camera, const Dungeon& dungeon, const std::vector<SpaceId>& spaces) {
  Brush brush(ui, camera.toScreen({}), camera.scale());
  const SpaceId party = partyPlace(dungeon);
  for (const SpaceId id : spaces) {
    const bool seen = dungeon[id].seenAs > 0 || id == party;
    const bool lit = seen && dungeon.find(memoryOf(id)) == nullptr;
    // A dark map cannot be dimmed and still be read, so there the others are lit.
    const Colour colour = ui.dark ? Colour{0xffe9b0, lit    ? 0.3F
                                                     : seen ? 0.12F
                                                            : 0}
                                  : Colour{0x100c08, lit    ? 0
                                                     : seen ? 0.2F
                                                            : 0.42F};
    if (colour.alpha == 0) continue;
    for (const Polygon& floor : contourOf(dungeon, id).floors)
      brush.paint({Layer::Floor, ShapeForm::Fill, Ink::Depths, 0, inFeet(floor)}, colour);
  }
}

void markUnexplored(Ui& ui, const Camera& camera, const Dungeon& dungeon, const std::vector<SpaceId>& spaces) {
  Brush brush(ui, camera.toScreen({}), camera.scale());
  if (camera.scale() < leastMarkerScale) return;
  const Palette& palette = paletteFor(ui, dungeon);
  for (const SpaceId id : spaces) {
    for (const ExitId exit : dungeon.exitsOf(id)) {
      for (const Shape& shape : dungeon[exit].unexplored() ? drawUnexplored(dungeon, dungeon[exit]) : Shapes())
        brush.paint(shape, {palette[shape.ink]});
    }
  }
}

void drawParty(Ui& ui, const Camera& camera, const Dungeon& dungeon, int floor) {
  const SpaceId id = partyPlace(dungeon);
  if (dungeon[id].floor != floor) return;
  const float radius = std::clamp(camera.scale() * 4, 9.0F, 15.0F);
  Vec at = camera.toScreen(inFeet(openestPoint(dungeon[id].outline)));
  // It stands beside the room's number.
  if (dungeon[id].isRoom()) at = at + Vec{-1, 1} * std::min(radius * 1.3F, camera.scale() * 6);
  Ui::canvas().AddCircleFilled(toImGui(at), radius + 2, toImGui(Colour{0xffffff}));
  Ui::canvas().AddCircleFilled(toImGui(at), radius, toImGui(Colour{0x1f6f5c}));
  ui.icon(at, "users", {0xffffff}, radius > 12 ? 18 : 12);
  ui.landmark("party", at);
}

void drawScale(Ui& ui, const Camera& camera, Vec corner) {
  int length = 10;
  for (int step = 0; static_cast<float>(length) * camera.scale() < 36; ++step)
    length = step % 3 == 1 ? length * 5 / 2 : length * 2;
  const float width = static_cast<float>(length) * camera.scale();
  const std::string label = phrase("{} ft", withCommas(length));
  const float labelWidth = ui.widthOf(label, type::label);
  const float end = corner.x + width + labelWidth + 14;
  ui.fill({corner.x - 8, corner.y - 18, end + 34, corner.y + 6}, ui.look().panel.faded(0.85F), 8);
  ui.icon({end + 8, corner.y - 6}, "navigation-2", ui.look().muted, 14);
  ui.line({end + 17, corner.y - 15, end + 34, corner.y + 3}, "N", type::label, ui.look().muted);
  const std::array bar{toImGui(corner - Vec{0, 9}), toImGui(corner - Vec{0, 3}), toImGui(corner + Vec{width, -3}),
                       toImGui(corner + Vec{width, -9})};
  Ui::canvas().AddPolyline(bar.data(), static_cast<int>(bar.size()), toImGui(ui.look().muted), ImDrawFlags_None, 1.5F);
  ui.line({corner.x + width + 6, corner.y - 15, corner.x + width + 6 + labelWidth, corner.y + 3}, label, type::label,
          ui.look().muted);
}

}  // namespace tenfoot
