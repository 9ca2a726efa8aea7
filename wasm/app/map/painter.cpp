#include "map/painter.h"

#include "drawing/map.h"
#include "map/brush.h"
#include "sheets/living.h"

namespace tenfoot {
namespace {

// For each layer, the scale below which it would only be noise.
constexpr std::array<float, layerCount> leastScales{0.5F, 1.1F, 0, 1.2F, 0.9F, 2, 0.3F, 0.7F, 0.15F, 0.6F, 0.55F, 0};
constexpr float leastScaleForDots = 2.4F;
constexpr float leastScaleForBadges = 1.6F;
constexpr std::size_t spareDrawings = 2000;

// At a corner of each room that a faction holds, so that its colour is not all that tells it.
void drawBadges(Ui& ui, const Camera& camera, const Dungeon& dungeon, const std::vector<SpaceId>& spaces) {
  for (const SpaceId id : spaces) {
    const Space& room = dungeon[id];
    if (room.area == AreaId::None) continue;
    const Point corner = std::ranges::min(room.outline, {}, [](Point point) { return point.x + point.y; });
    drawBadge(ui, camera.toScreen(inFeet(corner)), 16, dungeon, room.area);
  }
}

// A cleared area is paler, and a room that the last restocking changed has a band inside its walls.
void paintAreas(Brush& brush, const Dungeon& dungeon, const std::vector<SpaceId>& spaces) {
  for (const SpaceId id : spaces) {
    const Space& room = dungeon[id];
    if (room.area != AreaId::None) {
      const float strength = dungeon[room.area].standing == Standing::Cleared ? 0.08F : 0.22F;
      brush.paint({Layer::Floor, Form::Fill, Ink::Accent, 0, inFeet(room.outline)}, tintOf(room.area).faded(strength));
    }
    if (!room.history.empty() && room.history.back().roll > 0 && room.history.back().visit == dungeon.header.visit)
      brush.paint({Layer::Floor, Form::Loop, Ink::Accent, 6, inFeet(room.outline)}, Colour{0xf0a020, 0.85F});
  }
}

}  // namespace

const Palette& paletteFor(const Ui& ui, const Dungeon& dungeon) {
  return ui.dark ? styleOf(dungeon).night : styleOf(dungeon).day;
}

const Painter::Drawing& Painter::drawingOf(const Dungeon& dungeon, SpaceId id, bool adorned) {
  Drawing& drawing = drawings_[id];
  if (drawing.revision != dungeon.revisionOf(id)) drawing = {dungeon.revisionOf(id), drawSpace(dungeon, id)};
  if (adorned && !std::exchange(drawing.adorned, true))
    std::ranges::move(drawOrnament(dungeon, id), std::back_inserter(drawing.shapes));
  return drawing;
}

std::vector<SpaceId> Painter::paint(Ui& ui, const Camera& camera, const Dungeon& dungeon, int floor, SpaceId selected) {
  std::vector<SpaceId> spaces = dungeon.touching(floor, camera.boxOf(ui.screen()).grown(square));
  if (drawings_.size() > spaces.size() + spareDrawings) forget();
  const Style& style = styleOf(dungeon);
  const Palette& palette = paletteFor(ui, dungeon);
  const auto shows = [&](Layer layer) {
    return style.shows(layer) && camera.scale() >= leastScales[static_cast<std::size_t>(layer)];
  };
  std::array<std::vector<const Shape*>, layerCount> layers;
  for (const SpaceId id : spaces) {
    for (const Shape& shape : drawingOf(dungeon, id, shows(Layer::Hatching)).shapes) {
      if (shows(shape.layer)) layers[static_cast<std::size_t>(shape.layer)].push_back(&shape);
    }
  }

  Brush brush(ui, camera.toScreen({}), camera.scale());
  for (std::size_t index = 0; index < layers.size(); ++index) {
    const bool dotted = static_cast<Layer>(index) == Layer::Grid && style.ornate;
    for (const Shape* shape : layers[index]) {
      // With no walls to outline them, floors need a stronger colour.
      const Colour colour{palette[shows(Layer::Walls) ? shape->ink : Ink::Grid]};
      if (dotted && camera.scale() >= leastScaleForDots) {
        brush.dot(*shape, colour);
      } else {
        brush.paint(*shape, colour.faded(dotted ? 0.5F : 1));
      }
    }
    if (static_cast<Layer>(index) == Layer::Grid) paintAreas(brush, dungeon, spaces);
    if (static_cast<Layer>(index) == Layer::Grid && std::ranges::binary_search(spaces, selected)) {
      brush.paint({Layer::Floor, Form::Fill, Ink::Accent, 0, inFeet(dungeon[selected].outline)},
                  Colour{0xe8a33c, ui.dark ? 0.16F : 0.24F});
    }
  }
  if (camera.scale() >= leastScaleForBadges) drawBadges(ui, camera, dungeon, spaces);
  return spaces;
}

}  // namespace tenfoot
