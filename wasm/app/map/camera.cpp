#include "map/camera.h"

namespace tenfoot {
namespace {

constexpr float leastScale = 0.02F;
constexpr float greatestScale = 16;

float scaleToFit(const Box& place, const Rect& view) {
  constexpr float border = Camera::border;
  const Vec size = inFeet({place.width(), place.height()});
  return std::max(leastScale, std::min((view.width() - 2 * border) / size.x, (view.height() - 2 * border) / size.y));
}

float shiftInto(float low, float high, float least, float most) {
  return low < least ? least - low : high > most ? most - high : 0;
}

}  // namespace

void Camera::pan(Vec by) {
  goal_.reset();
  velocity_ = {};
  now_.origin = now_.origin + by;
}

void Camera::glide(Vec by) {
  goal_ = goal_.value_or(now_);
  goal_->origin = goal_->origin + by;
}

void Camera::keepCentred(Vec by) {
  now_.origin = now_.origin + by;
  if (goal_) goal_->origin = goal_->origin + by;
}

void Camera::zoom(Vec about, float factor) {
  const Vec place = toMap(about);
  now_.scale = std::clamp(now_.scale * factor, leastScale, greatestScale);
  pan(about - toScreen(place));
}

void Camera::frame(const Box& place, const Rect& view, bool atOnce, float boost) {
  const float scale = std::min(scaleToFit(place, view), boost * (view.width() > 600 ? 5.0F : 3.6F));
  const Pose pose{view.centre() - inFeet(place.centre()) * scale, scale};
  velocity_ = {};
  goal_ = pose;
  if (atOnce) now_ = pose;
}

void Camera::reveal(const Box& place, const Rect& view) {
  constexpr float readableScale = 2;
  Pose pose = goal_.value_or(now_);
  const float scale = std::min(std::max(pose.scale, readableScale), scaleToFit(place, view));
  const Vec middle = inFeet(place.centre());
  pose = {pose.origin + middle * (pose.scale - scale), scale};
  const Vec low = pose.origin + inFeet({place.left, place.top}) * scale;
  const Vec high = pose.origin + inFeet({place.right, place.bottom}) * scale;
  const Rect inner = view.inset(border, border);
  pose.origin = pose.origin + Vec{shiftInto(low.x, high.x, inner.left, inner.right),
                                  shiftInto(low.y, high.y, inner.top, inner.bottom)};
  velocity_ = {};
  goal_ = pose;
}

void Camera::obey(Shortcut key, const Rect& view) {
  constexpr float step = 80;
  switch (key) {
    case Shortcut::West: pan({step, 0}); break;
    case Shortcut::East: pan({-step, 0}); break;
    case Shortcut::North: pan({0, step}); break;
    case Shortcut::South: pan({0, -step}); break;
    case Shortcut::ZoomIn: zoom(view.centre(), 1.5F); break;
    case Shortcut::ZoomOut: zoom(view.centre(), 1 / 1.5F); break;
    default: break;
  }
}

void Camera::steer(Ui& ui, const Rect& view, bool held) {
  const Input& input = ui.input();
  keepCentred(ui.screen().centre() - std::exchange(lastScreen_, ui.screen()).centre());
  if (held) {
    if (input.pressed || input.drag.length() > 0) pan(input.drag);
    if (input.pinch != 1) zoom(input.position, input.pinch);
    if (input.released && !ui.stillness) velocity_ = *input.released;
  }
  if (const float notches = ui.wheelOver("map"); notches != 0 && input.hover)
    zoom(*input.hover, std::pow(1.2F, notches));
  obey(input.shortcut, view);
  animate(ui);
}

void Camera::animate(Ui& ui) {
  // Far enough to reach any map, and near enough that the view's corners stay within integer coordinates.
  const float reach = 1e6F * now_.scale + 1e4F;
  now_.origin = {std::clamp(now_.origin.x, -reach, reach), std::clamp(now_.origin.y, -reach, reach)};
  if (goal_) {
    now_ = {now_.origin + (goal_->origin - now_.origin) * ui.ease(),
            now_.scale + (goal_->scale - now_.scale) * ui.ease()};
    if ((goal_->origin - now_.origin).length() < 0.5F && std::abs(goal_->scale / now_.scale - 1) < 0.002F) {
      now_ = *goal_;
      goal_.reset();
    }
    ui.animate();
  } else if (velocity_.length() > 20) {
    now_.origin = now_.origin + velocity_ * ui.elapsed();
    velocity_ = velocity_ * std::exp(-5 * ui.elapsed());
    ui.animate();
  }
}

}  // namespace tenfoot
