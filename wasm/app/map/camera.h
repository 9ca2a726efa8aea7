#pragma once

#include "ui/ui.h"

namespace tenfoot {

// Which part of the map is on screen.
class Camera {
 public:
  // Pixels to the foot.
  float scale() const { return now_.scale; }
  Vec toScreen(Vec place) const { return now_.origin + place * now_.scale; }
  Vec toMap(Vec pixel) const { return (pixel - now_.origin) * (1 / now_.scale); }
  Box boxOf(const Rect& view) const {
    return Box::between(toPoint(toMap({view.left, view.top})), toPoint(toMap({view.right, view.bottom})));
  }

  void pan(Vec by);
  // For when the window changes size: unlike a pan, it stops no movement.
  void keepCentred(Vec by);
  void zoom(Vec about, float factor);
  void fling(Vec velocity) { velocity_ = velocity; }
  void frame(const Box& place, const Rect& view, bool atOnce);
  // Moves as little as it can.
  void reveal(const Box& place, const Rect& view);
  void animate(Ui& ui);

 private:
  struct Pose {
    // Where the map's origin is on screen.
    Vec origin;
    float scale = 3;
  };

  Pose now_;
  std::optional<Pose> goal_;
  Vec velocity_;
};

}  // namespace tenfoot
