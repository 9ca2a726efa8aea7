#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/gestures.h"

struct ImFont;
struct SDL_Window;

namespace tenfoot {

// The canvas: SDL's events in, and Dear ImGui's drawing out.
class Canvas {
 public:
  Canvas();

  // One font from several TTF files, each with some of its characters.
  static ImFont* addFont(const std::vector<std::string>& files);
  static void restoreGraphics();
  void cancelGesture() { gestures_.cancel(); }
  void shortcut(Shortcut key) { gestures_.shortcut(key); }
  // Everything is enlarged by as much of `textSize` as the window has room for, which `draw` is told.
  void frame(float textSize, const std::function<void(const Input&, float zoom)>& draw);

 private:
  void takeEvents(Vec size, float zoom);

  SDL_Window* window_;
  Gestures gestures_;
};

}  // namespace tenfoot
