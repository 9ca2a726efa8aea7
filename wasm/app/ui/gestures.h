#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include <deque>
#include "drawing/shape.h"
#include "ui/shortcuts.h"

namespace tenfoot {

// What fingers, mouse and keys did since the last frame, in CSS pixels.
struct Input {
  std::optional<Vec> pressed;
  std::optional<Vec> tapped;
  // That tap came hard on the heels of another, in the same place.
  bool secondTap = false;
  // Pixels a second, when a drag ends.
  std::optional<Vec> released;
  std::optional<Vec> hover;
  Vec position;
  Vec drag;
  float pinch = 1;
  float wheel = 0;
  bool down = false;
  bool dragging = false;
  // A second finger came down, or the browser took the gesture over: it must draw nothing.
  bool abandoned = false;
  Shortcut shortcut = Shortcut::None;
};

// Tells taps from drags, flings and pinches. Dear ImGui has only a mouse, and takes a press for a click at once.
class Gestures {
 public:
  void press(std::int64_t pointer, Vec at, double seconds);
  void move(std::int64_t pointer, Vec at, double seconds);
  void release(std::int64_t pointer, double seconds);
  // The gesture under way will not end in a tap.
  void cancel() { cancelled_ = input_.abandoned = true; }
  void hover(Vec at) { input_.hover = at; }
  void wheel(float notches) { input_.wheel += notches; }
  void shortcut(Shortcut key) { keys_.push_back(key); }

  Input take();

 private:
  Vec centre() const;
  float spread() const;

  std::map<std::int64_t, Vec> pointers_;
  Input input_;
  // A frame takes one.
  std::deque<Shortcut> keys_;
  Vec origin_;
  Vec velocity_;
  Vec untimedTravel_;
  double lastMove_ = 0;
  std::optional<Vec> lastTap_;
  double lastTapTime_ = 0;
  bool followsTap_ = false;
  bool cancelled_ = false;
};

}  // namespace tenfoot
