#include "map/painter.h"

#include "drawing/map.h"

namespace tenfoot {
namespace {

// For each layer, the scale below which it would only be noise.
constexpr std::array<float, layerCount> leastScales{0.5F, 1.5F, 0, 1.2F, 0.9F, 0.3F, 0.7F, 0.15F, 0.6F, 0.55F};
constexpr std::size_t spareDrawings = 2000;

// Dear ImGui ends a line square at its last point, which would leave a notch where two walls meet.
void extend(ImVec2& end, ImVec2 before, float by) {
  const Vec step = Vec{end.x - before.x, end.y - before.y}.unit() * by;
  end = {end.x + step.x, end.y + step.y};
}

}  // namespace

const Painter::Drawing& Painter::drawingOf(const Dungeon& dungeon, SpaceId id, bool hatched) {
  Drawing& drawing = drawings_[id];
  if (drawing.revision != dungeon.revisionOf(id)) drawing = {dungeon.revisionOf(id), drawSpace(dungeon, id)};
  if (hatched && !std::exchange(drawing.hatched, true)) drawing.shapes.push_back(drawHatching(dungeon[id]));
  return drawing;
}

void Painter::paint(Ui& ui, const Camera& camera, const Dungeon& dungeon, const std::vector<SpaceId>& spaces,
                    SpaceId selected) {
  if (drawings_.size() > spaces.size() + spareDrawings) forget();
  const auto shows = [&](Layer layer) { return camera.scale() >= leastScales[static_cast<std::size_t>(layer)]; };
  std::array<std::vector<const Shape*>, layerCount> layers;
  for (const SpaceId id : spaces) {
    for (const Shape& shape : drawingOf(dungeon, id, shows(Layer::Hatching)).shapes) {
      if (shows(shape.layer)) layers[static_cast<std::size_t>(shape.layer)].push_back(&shape);
    }
  }
  for (std::size_t index = 0; index < layers.size(); ++index) {
    const auto layer = static_cast<Layer>(index);
    for (const Shape* shape : layers[index]) {
      // With no walls to outline them, floors need a stronger colour.
      paintShape(ui, camera, *shape, {ui.look().map[shows(Layer::Walls) ? shape->ink : Ink::Faint]});
    }
    if (layer == Layer::Grid && std::ranges::binary_search(spaces, selected)) {
      paintShape(ui, camera, {Layer::Floor, Form::Fill, Ink::Accent, 0, inFeet(dungeon[selected].outline)},
                 Colour{0xe8a33c, ui.dark ? 0.16F : 0.24F});
    }
  }
}

void Painter::paintShape(Ui& ui, const Camera& camera, const Shape& shape, Colour colour) {
  ImDrawList& canvas = Ui::canvas();
  points_.clear();
  for (const Vec point : shape.points) points_.push_back(toImGui(camera.toScreen(point)));
  const int count = static_cast<int>(points_.size());
  const float width = shape.size * camera.scale();
  // Lines cannot be thinner than a pixel, so finer ones are paler.
  const ImU32 ink = toImGui(shape.form != Form::Fill && width < 1 ? colour.faded(std::sqrt(width)) : colour);
  switch (shape.form) {
    case Form::Fill: {
      // A soft edge would show as a seam where two floors meet.
      const ImDrawListFlags flags = canvas.Flags;
      if (shape.layer <= Layer::Shadow) canvas.Flags &= ~ImDrawListFlags_AntiAliasedFill;
      canvas.AddConcavePolyFilled(points_.data(), count, ink);
      canvas.Flags = flags;
      break;
    }
    case Form::Line:
      if (shape.layer == Layer::Walls) {
        extend(points_.front(), points_[1], width * 0.45F);
        extend(points_.back(), points_[count - 2], width * 0.45F);
      }
      canvas.AddPolyline(points_.data(), count, ink, ImDrawFlags_None, width);
      break;
    case Form::Loop: canvas.AddPolyline(points_.data(), count, ink, ImDrawFlags_Closed, width); break;
    case Form::Dashes:
      for (int at = 0; at + 1 < count; at += 2) canvas.AddPolyline(&points_[at], 2, ink, ImDrawFlags_None, width);
      break;
    case Form::Text: {
      // Each size is rasterised apart, so a pinch must not ask for them all.
      const Type type{Face::Bold, std::clamp(std::round(width * 1.3F / 4) * 4, 12.0F, 48.0F)};
      ui.line(Rect::around({points_[0].x, points_[0].y}, 400, type.size), shape.text, type, colour, Align::Centre);
      break;
    }
  }
}

}  // namespace tenfoot
