#include "map/brush.h"

#include "drawing/style.h"

namespace tenfoot {
namespace {

// Dear ImGui ends a line square at its last point, which would leave a notch where two walls meet.
void extend(ImVec2& end, ImVec2 before, float by) {
  const Vec step = Vec{end.x - before.x, end.y - before.y}.unit() * by;
  end = {end.x + step.x, end.y + step.y};
}

}  // namespace

void Brush::paint(const Shape& shape, Colour colour) {
  ImDrawList& canvas = Ui::canvas();
  points_.clear();
  for (const Vec point : shape.points) points_.push_back(toImGui(origin_ + point * scale_));
  const int count = static_cast<int>(points_.size());
  const float width = shape.size * scale_;
  // Lines cannot be thinner than a pixel, so finer ones are paler.
  const ImU32 ink = toImGui(shape.form != ShapeForm::Fill && width < 1 ? colour.faded(std::sqrt(width)) : colour);
  switch (shape.form) {
    case ShapeForm::Fill: {
      // A soft edge would show as a seam where two floors meet.
      const ImDrawListFlags flags = canvas.Flags;
      if (shape.layer <= Layer::Shadow) canvas.Flags &= ~ImDrawListFlags_AntiAliasedFill;
      canvas.AddConcavePolyFilled(points_.data(), count, ink);
      canvas.Flags = flags;
      break;
    }
    case ShapeForm::Line:
      if (shape.layer == Layer::Walls || shape.layer == Layer::Halo) {
        extend(points_.front(), points_[1], width * 0.4F);
        extend(points_.back(), points_[count - 2], width * 0.4F);
      }
      canvas.AddPolyline(points_.data(), count, ink, ImDrawFlags_None, width);
      break;
    case ShapeForm::Loop: canvas.AddPolyline(points_.data(), count, ink, ImDrawFlags_Closed, width); break;
    case ShapeForm::Dashes:
      for (int at = 0; at + 1 < count; at += 2) canvas.AddPolyline(&points_[at], 2, ink, ImDrawFlags_None, width);
      break;
    default: letter(shape, colour);
  }
}

void Brush::letter(const Shape& shape, Colour colour) const {
  const float size = shape.size * scale_ * 1.42F;
  // A room's number is wanted even when it must spill out of its room.
  if (size < 7 && shape.layer != Layer::Labels) return;
  // Each size is rasterised apart, so a pinch must not ask for them all.
  const float step = size < 16 ? 2 : 4;
  const Type type{Face::Bold, std::clamp(std::round(size / step) * step, 10.0F, 56.0F)};
  ui_.line(Rect::around(origin_ + shape.points[0] * scale_, 400, type.size), shape.text, type, colour, Align::Centre);
}

void Brush::dot(const Shape& shape, Colour colour) const {
  const float half = gridDotSize * scale_ * 0.45F;
  const Rect view = ui_.screen();
  for (std::size_t at = 0; at + 1 < shape.points.size(); at += 2) {
    const Vec run = shape.points[at + 1] - shape.points[at];
    const int dots = static_cast<int>(run.length() / gridDotPitch);
    for (int step = 1; step <= dots; ++step) {
      const Vec place = origin_ + (shape.points[at] + run.unit() * (gridDotPitch * static_cast<float>(step))) * scale_;
      if (view.contains(place))
        Ui::canvas().AddRectFilled({place.x - half, place.y - half}, {place.x + half, place.y + half}, toImGui(colour));
    }
  }
}

}  // namespace tenfoot
