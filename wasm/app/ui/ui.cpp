#include "ui/ui.h"

#include <cfloat>

#include "host.h"
#include "ui/stand_ins.h"

namespace tenfoot {

ImU32 toImGui(Colour colour) {
  return IM_COL32(colour.rgb >> 16U, (colour.rgb >> 8U) & 0xFFU, colour.rgb & 0xFFU,
                  static_cast<int>(colour.alpha * 255));
}

void Ui::beginFrame(const Input& input, double seconds) {
  // After a rest, the first frame of an animation must not leap.
  elapsed_ = animating_ ? std::clamp(static_cast<float>(seconds - now_), 0.001F, 0.25F) : 1 / 60.0F;
  now_ = seconds;
  input_ = input;
  ++frames_;
  if (input.pressed) {
    dragged_ = regionAt(input.pressed, Takes::Everything);
    pressed_ = regionAt(input.pressed, Takes::Taps);
    // A touch that stops a moving list does nothing else.
    if (scrolls_.contains(dragged_) && std::abs(scrolls_[dragged_].velocity) > 120) pressed_.clear();
  }
  // The second half of a double tap was not meant for whatever the first half has put under the finger, and on the
  // map that may be anything.
  if (input.secondTap && (pressed_ != lastTapped_ || pressed_ == "map")) input_.tapped.reset();
  tapped_ = input_.tapped ? pressed_ : "";
  if (input_.tapped) lastTapped_ = tapped_;
  hovered_ = regionAt(input.hover, Takes::Taps);
  wheeled_ = regionAt(input.hover, Takes::Everything);
  // What a tap or a key changes may show only in the next frame.
  animating_ = input.tapped || input.shortcut != Shortcut::None || !submitted_.empty() || !typed_.empty();

  const ImVec2 size = ImGui::GetIO().DisplaySize;
  clips_ = {{0, 0, size.x, size.y}};
  regions_.clear();
  texts_.clear();
  coverFields();
}

bool Ui::endFrame() {
  if (std::string json = fields_.endList().take(); json != shownFields_) {
    shownFields_ = std::move(json);
    host::showFields(shownFields_);
  }
  typed_.clear();
  submitted_.clear();
  wanted_.clear();
  return animating_;
}

std::string Ui::regionAt(std::optional<Vec> point, Takes least) const {
  for (auto region = regions_.rbegin(); point && region != regions_.rend(); ++region) {
    if (region->takes >= least && region->rect.contains(*point)) return region->id;
  }
  return "";
}

void Ui::drawOn(const Offscreen& picture, float side, const std::function<void()>& drawing) {
  ImDrawList list(ImGui::GetDrawListSharedData());
  list._ResetForNewFrame();
  list._FringeScale = canvas()._FringeScale;
  list.PushTexture(ImGui::GetIO().Fonts->TexRef);
  list.PushClipRect({0, 0}, {side, side});
  std::vector<Rect> clips = std::exchange(clips_, {{0, 0, side, side}});
  diverted = &list;
  drawing();
  diverted = nullptr;
  clips_ = std::move(clips);
  picture.fill(list, side);
}

void Ui::pushClip(const Rect& rect) {
  clips_.push_back(rect.within(clips_.back()));
  canvas().PushClipRect({rect.left, rect.top}, {rect.right, rect.bottom}, true);
}

void Ui::popClip() {
  clips_.pop_back();
  canvas().PopClipRect();
}

void Ui::fill(const Rect& rect, Colour colour, float rounding) const {
  if (visible(rect))
    canvas().AddRectFilled({rect.left, rect.top}, {rect.right, rect.bottom}, toImGui(colour), rounding);
}

void Ui::surface(const std::string& id, const Rect& rect, float rounding) {
  for (const float spread : {9.0F, 6.0F, 3.0F}) {
    fill({rect.left - spread, rect.top - spread + 2, rect.right + spread, rect.bottom + spread + 2}, {0, 0.022F},
         rounding + spread);
  }
  fill(rect.inset(-1, -1), look().rule, rounding + 1);
  fill(rect, look().panel, rounding);
  draggable(id, rect);
}

float Ui::widthOf(std::string_view text, Type type) const {
  text = drawable(*font(type.face), text);
  return text.empty() ? 0
                      : font(type.face)->CalcTextSizeA(type.size, FLT_MAX, 0, text.data(), text.data() + text.size()).x;
}

void Ui::line(const Rect& rect, std::string_view text, Type type, Colour colour, Align align) {
  if (!visible(rect) || text.empty()) return;
  texts_.emplace_back(text);
  std::string shown(drawable(*font(type.face), text.substr(0, text.find('\n'))));
  const auto widthShown = [&] { return font(type.face)->CalcTextSizeA(type.size, FLT_MAX, 0, shown.c_str()).x; };
  if (widthShown() > rect.width() + 1) {
    const char* end = nullptr;
    font(type.face)->CalcTextSizeA(type.size, std::max(1.0F, rect.width() - widthOf("…", type)), 0, shown.c_str(),
                                   nullptr, &end);
    shown = shown.substr(0, end - shown.c_str()) + "…";
  }
  const float x = align == Align::Left ? rect.left : rect.centre().x - widthShown() / 2;
  canvas().AddText(font(type.face), type.size, {std::round(x), std::round(rect.centre().y - type.size / 2)},
                   toImGui(colour), shown.c_str());
}

void Ui::paragraph(Column& column, std::string_view text, Type type, Colour colour) {
  if (text.empty()) return;
  const std::string_view shown = drawable(*font(type.face), text);
  const char* start = shown.data();
  const char* end = start + shown.size();
  type = reading(type);
  const Rect rect = column.cutTop(font(type.face)->CalcTextSizeA(type.size, FLT_MAX, column.width(), start, end).y);
  if (!visible(rect)) return;
  texts_.emplace_back(text);
  canvas().AddText(font(type.face), type.size, {rect.left, rect.top}, toImGui(colour), start, end, rect.width());
}

void Ui::struckParagraph(Column& column, std::string_view text, Type type, Colour colour) {
  const float top = column.top;
  const std::string shown(drawable(*font(type.face), text));
  paragraph(column, text, type, colour);
  const float size = reading(type).size;
  std::string_view rest = shown;
  for (float y = top + size * 0.56F; y < column.top && !rest.empty(); y += size) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    const char* start = line.data();
    const char* end = font(type.face)->CalcWordWrapPosition(size, start, start + line.size(), column.width());
    fill({column.left, y, column.left + font(type.face)->CalcTextSizeA(size, FLT_MAX, 0, start, end).x, y + 1}, colour);
    rest.remove_prefix(static_cast<std::size_t>(end - start));
    rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(" \n")));
  }
}

void Ui::icon(Vec centre, const std::string& name, Colour colour, float size) const {
  const Rect rect = Rect::around(centre, size, size);
  if (visible(rect))
    canvas().AddText(font(Face::Icons), size, {std::round(rect.left), std::round(rect.top)}, toImGui(colour),
                     host::icon(name).c_str());
}

bool Ui::tappable(const std::string& id, const Rect& rect, float rounding) {
  if (!visible(rect)) return false;
  regions_.push_back({id, rect.within(clips_.back()), Takes::Taps});
  const bool held = id == pressed_ && input_.down && !input_.dragging;
  if (held || id == hovered_) fill(rect, look().text.faded(held ? 0.14F : 0.06F), rounding);
  if (id == hovered_) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  return tapped(id);
}

bool Ui::draggable(const std::string& id, const Rect& rect) {
  if (visible(rect)) regions_.push_back({id, rect.within(clips_.back()), Takes::Everything});
  return id == dragged_;
}

void Ui::landmark(const std::string& id, Vec at) { regions_.push_back({id, Rect::around(at, 1, 1), Takes::Nothing}); }

bool Ui::field(const std::string& id, const Rect& rect, std::string_view kind, std::string_view label,
               std::string& value, std::string_view placeholder) {
  if (const auto text = typed_.find(id); text != typed_.end()) value = text->second;
  if (measuring_) return false;
  const Rect& clip = clips_.back();
  // A tall field shrinks to the room that a keyboard leaves, so that the line being typed stays in sight.
  const Rect box{rect.left, rect.top, rect.right,
                 rect.top + std::min(rect.height(), std::max(touchSize, clip.height()))};
  if (id == wanted_) nudge_ = box.top < clip.top ? box.top - clip.top : std::max(0.0F, box.bottom - clip.bottom);
  const auto corners = [this](const Rect& any) {
    return std::array<double, 4>{any.left * zoom, any.top * zoom, any.right * zoom, any.bottom * zoom};
  };
  fields_.beginObject()
      .field("id", id)
      .field("kind", kind)
      .field("label", label)
      .field("placeholder", placeholder)
      .field("value", value);
  fields_.key("box").list(corners(box)).key("clip").list(corners(clip)).endObject();
  return id == submitted_;
}

void Ui::describe(JsonWriter& json) const {
  json.field("frames", frames_).key("texts").list(texts_).key("targets").beginList();
  for (const Region& region : regions_) {
    const Vec centre = region.rect.centre() * zoom;
    json.beginObject()
        .field("id", region.id)
        .field("x", static_cast<double>(centre.x))
        .field("y", static_cast<double>(centre.y))
        .endObject();
  }
  json.endList();
}

}  // namespace tenfoot
