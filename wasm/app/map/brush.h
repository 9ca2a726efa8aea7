#pragma once

#include "drawing/shape.h"
#include "ui/ui.h"

namespace tenfoot {

// Paints the engine's shapes with Dear ImGui.
class Brush {
 public:
  // The origin is the map's, on screen; the scale is in pixels to the foot.
  Brush(Ui& ui, Vec origin, float scale) : ui_(ui), origin_(origin), scale_(scale) {}

  void paint(const Shape& shape, Colour colour);
  // A dot at each step along each of a shape's dashes.
  void dot(const Shape& shape, Colour colour) const;

 private:
  void letter(const Shape& shape, Colour colour) const;

  Ui& ui_;
  Vec origin_;
  float scale_;
  std::vector<ImVec2> points_;
};

}  // namespace tenfoot
