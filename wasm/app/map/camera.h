#pragma once

#include "ui/ui.h"

namespace tenfoot {

// Which part of the map is on screen.
class Camera {
 public:
  // In pixels: room for the markers round whatever is shown.
  static constexpr float border = 40;

  Camera() = default;
  Camera(Vec origin, float scale) : now_{origin, scale} {}
  // Pixels to the foot.
  float scale() const { return now_.scale; }
  Vec toScreen(Vec place) const { return now_.origin + place * now_.scale; }
  Vec toMap(Vec pixel) const { return (pixel - now_.origin) * (1 / now_.scale); }
  Box boxOf(const Rect& view) const {
    return Box::between(toPoint(toMap({view.left, view.top})), toPoint(toMap({view.right, view.bottom})));
  }

  void pan(Vec by);
  void glide(Vec by);

  void zoom(Vec about, float factor);

  // A small place is shown no larger than suits reading, times `boost`.
  void frame(const Box& place, const Rect& view, bool atOnce, float boost = 1);
  // Moves as little as it can.
  void reveal(const Box& place, const Rect& view);
  // Takes the wheel, the keys and, if `held`, the gesture under way; and moves on towards its goal.
  void steer(Ui& ui, const Rect& view, bool held);

 private:
  struct Pose {
    // Where the map's origin is on screen.
    Vec origin;
    float scale = 3;
  };

  void animate(Ui& ui);
  void keepCentred(Vec by);
  void obey(Shortcut key, const Rect& view);

  Rect lastScreen_;
  Pose now_;
  std::optional<Pose> goal_;
  Vec velocity_;
};

}  // namespace tenfoot
