#include "ui/ui.h"

namespace tenfoot {
namespace {

constexpr float pixelsPerNotch = 90;
constexpr float friction = 2.6F;
constexpr float slowest = 20;

}  // namespace

float Ui::measure(Column column, const std::function<void(Column&)>& content) {
  const bool was = std::exchange(measuring_, true);
  const float top = column.top;
  content(column);
  measuring_ = was;
  return column.top - top;
}

float Ui::travel(const std::string& id, const Rect& rect, Scroll& state) {
  float distance = -wheelOver(id) * pixelsPerNotch;
  if (draggable(id, rect)) {
    distance -= input_.drag.y;
    if (input_.down || input_.pressed) state.velocity = 0;
    if (input_.released && !stillness) state.velocity = -input_.released->y;
  }
  if (std::abs(state.velocity) < slowest) {
    state.velocity = 0;
    return distance;
  }
  animate();
  distance += state.velocity * elapsed_;
  state.velocity *= std::exp(-friction * elapsed_);
  return distance;
}

void Ui::list(const std::string& id, const Rect& rect, std::size_t count,
              const std::function<void(Column&, std::size_t)>& item) {
  if (rect.empty() || count == 0) return;
  Column column = rect.inset(margin, 0);
  const auto heightOf = [&](std::size_t index) { return measure(column, [&](Column& probe) { item(probe, index); }); };

  Scroll state = scrolls_[id];
  state.first = std::min(state.first, count - 1);
  state.offset += travel(id, rect, state);
  float below = -state.offset;
  for (std::size_t index = state.first; index < count && below < rect.height(); ++index) below += heightOf(index);
  const bool atEnd = below <= rect.height();
  if (below < rect.height()) {
    state.offset -= rect.height() - below;
    state.velocity = 0;
  }
  while (state.offset < 0 && state.first > 0) state.offset += heightOf(--state.first);
  while (state.first + 1 < count && state.offset >= heightOf(state.first)) state.offset -= heightOf(state.first++);
  if (state.offset < 0) state = {};
  scrolls_[id] = state;

  pushClip(rect);
  column.top -= std::round(state.offset);
  for (std::size_t index = state.first; index < count && column.top < rect.bottom; ++index) item(column, index);
  if (nudge_ != 0) {
    scrolls_[id].offset += std::exchange(nudge_, 0);
    animate();
  }
  // A fading edge shows that there is more.
  const ImU32 clear = toImGui(look().panel.faded(0));
  const ImU32 solid = toImGui(look().panel);
  if (!atEnd)
    canvas().AddRectFilledMultiColor({rect.left + 8, rect.bottom - 18}, {rect.right - 8, rect.bottom}, clear, clear,
                                     solid, solid);
  popClip();
}

void Ui::scroll(const std::string& id, const Rect& rect, const std::function<void(Column&)>& content) {
  list(id, rect, 1, [&](Column& column, std::size_t) { content(column); });
}

}  // namespace tenfoot
