#pragma once

#include <algorithm>

#include "drawing/shape.h"

namespace tenfoot {

// Screens are laid out by cutting strips off a rectangle.
struct Rect {
  float left = 0;
  float top = 0;
  float right = 0;
  float bottom = 0;

  static Rect around(Vec centre, float width, float height) {
    return {centre.x - width / 2, centre.y - height / 2, centre.x + width / 2, centre.y + height / 2};
  }

  float width() const { return right - left; }
  float height() const { return bottom - top; }
  Vec centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
  bool empty() const { return right <= left || bottom <= top; }
  bool contains(Vec point) const { return point.x >= left && point.x < right && point.y >= top && point.y < bottom; }
  Rect inset(float x, float y) const { return {left + x, top + y, right - x, bottom - y}; }
  Rect within(const Rect& other) const {
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
  }

  Rect cutLeft(float by) { return {std::exchange(left, left + by), top, left, bottom}; }
  Rect cutTop(float by) { return {left, std::exchange(top, top + by), right, top}; }
  Rect cutRight(float by) { return {right - by, top, std::exchange(right, right - by), bottom}; }
  Rect cutBottom(float by) { return {left, bottom - by, right, std::exchange(bottom, bottom - by)}; }
};

}  // namespace tenfoot
