#include "ui/gestures.h"

namespace tenfoot {
namespace {

constexpr float tapSlop = 8;
// As shell/page/double-tap.ts has them.
constexpr float doubleTapSlop = 32;
constexpr double doubleTapSeconds = 0.35;
// A finger that rests this long before it lifts was placing the view, not throwing it.
constexpr double restSeconds = 0.12;

}  // namespace

void Gestures::press(std::int64_t pointer, Vec at, double seconds) {
  if (pointers_.empty()) {
    input_.pressed = origin_ = at;
    followsTap_ = lastTap_ && seconds - lastTapTime_ < doubleTapSeconds && (at - *lastTap_).length() < doubleTapSlop;
    input_.down = true;
  }
  if (pointer >= 0) input_.hover.reset();
  pointers_[pointer] = at;
  input_.dragging = input_.abandoned = pointers_.size() > 1;
  input_.position = centre();
  velocity_ = untimedTravel_ = {};
  lastMove_ = seconds;
}

void Gestures::move(std::int64_t pointer, Vec at, double seconds) {
  if (!pointers_.contains(pointer) || (!input_.dragging && (at - origin_).length() < tapSlop)) return;
  const Vec centreBefore = centre();
  const float spreadBefore = spread();
  pointers_[pointer] = at;
  input_.dragging = true;
  input_.position = centre();
  input_.drag = input_.drag + input_.position - centreBefore;
  if (pointers_.size() > 1) {
    input_.pinch *= spread() / spreadBefore;
    return;
  }
  untimedTravel_ = untimedTravel_ + input_.position - centreBefore;
  if (seconds - lastMove_ < 0.008) return;
  velocity_ = velocity_ * 0.35F + untimedTravel_ * static_cast<float>(0.65 / (seconds - lastMove_));
  untimedTravel_ = {};
  lastMove_ = seconds;
}

void Gestures::release(std::int64_t pointer, double seconds) {
  if (pointers_.erase(pointer) == 0 || !pointers_.empty()) return;
  if (input_.dragging) {
    input_.released = seconds - lastMove_ > restSeconds ? Vec{} : velocity_;
  } else if (!cancelled_) {
    // Two within one frame count as one.
    if (!input_.tapped) input_.secondTap = followsTap_;
    input_.tapped = lastTap_ = origin_;
    lastTapTime_ = seconds;
  }
  input_.down = input_.dragging = cancelled_ = false;
}

Input Gestures::take() {
  if (pointers_.empty()) cancelled_ = false;
  if (!keys_.empty()) {
    input_.shortcut = keys_.front();
    keys_.pop_front();
  }
  const Input taken = input_;
  input_ = {.hover = taken.hover,
            .position = taken.position,
            .down = taken.down,
            .dragging = taken.dragging,
            .abandoned = taken.abandoned};
  return taken;
}

Vec Gestures::centre() const {
  Vec sum;
  for (const auto& [pointer, at] : pointers_) sum = sum + at;
  return sum * (1 / static_cast<float>(pointers_.size()));
}

float Gestures::spread() const { return std::max(tapSlop, (pointers_.begin()->second - centre()).length()); }

}  // namespace tenfoot
