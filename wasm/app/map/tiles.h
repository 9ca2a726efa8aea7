#pragma once

#include <map>

#include "map/camera.h"
#include "ui/offscreen.h"

namespace tenfoot {

// A crowded map, kept as squares of pixels, so that panning costs only what comes into view.
class Tiles {
 public:
  // Paints the screen as a camera sees it.
  using Painting = std::function<void(const Camera&)>;

  void forget() { tiles_.clear(); }
  void show(Ui& ui, const Camera& camera, const Painting& painting);

 private:
  std::map<Point, Offscreen> tiles_;
  // The scale that they were painted at, and the camera's in the last frame.
  float scale_ = 0;
  float lastScale_ = 0;
};

}  // namespace tenfoot
