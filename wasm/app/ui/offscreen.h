#pragma once

#include "ui/rect.h"

struct ImDrawList;

namespace tenfoot {

// A square picture that is kept on the graphics card.
class Offscreen {
 public:
  explicit Offscreen(int pixels);
  Offscreen(const Offscreen&) = delete;
  Offscreen& operator=(const Offscreen&) = delete;
  ~Offscreen();

  // With what the list draws from the origin to `side` each way.
  void fill(ImDrawList& list, float side) const;
  void show(ImDrawList& canvas, const Rect& rect) const;

 private:
  int pixels_;
  unsigned texture_ = 0;
  unsigned framebuffer_ = 0;
};

}  // namespace tenfoot
