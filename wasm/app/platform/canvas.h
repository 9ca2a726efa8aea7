#pragma once

#include <functional>
#include <string>

#include "ui/gestures.h"

struct ImFont;
struct SDL_Window;

namespace tenfoot {

// The canvas: SDL's events in, and Dear ImGui's drawing out.
class Canvas {
 public:
  Canvas();

  static ImFont* addFont(const std::string& file);
  void cancelGesture() { gestures_.cancel(); }
  void frame(const std::function<void(const Input&)>& draw);

 private:
  void takeEvents();

  SDL_Window* window_;
  Gestures gestures_;
};

}  // namespace tenfoot
