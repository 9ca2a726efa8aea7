#pragma once

#include <imgui.h>

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "support/json_writer.h"
#include "ui/gestures.h"
#include "ui/look.h"
#include "ui/offscreen.h"
#include "ui/rect.h"

namespace tenfoot {

inline ImVec2 toImGui(Vec point) { return {point.x, point.y}; }
ImU32 toImGui(Colour colour);

enum class Align : std::uint8_t { Left, Centre };

// A column that grows downwards as things are put in it.
using Column = Rect;

// Drawing, and who gets each gesture: the topmost of the regions that the last frame declared under it.
class Ui {
 public:
  std::array<ImFont*, 4> fonts{};
  Rect safeArea;
  bool dark = false;
  // Differs once the browser has taken away all that was on the graphics card.
  int graphicsContext = 0;
  // The user has asked for less motion.
  bool stillness = false;
  // The text size that the user chose, from 1 to 2. Everything is enlarged by as much of that as the screen has room
  // for, and text that can wrap by the rest.
  float textSize = 1;
  float zoom = 1;
  bool enlarged() const { return textSize > zoom; }
  Type reading(Type type) const { return {type.face, std::round(type.size * textSize / zoom)}; }

  void beginFrame(const Input& input, double seconds);
  // True if another frame is wanted.
  bool endFrame();
  void animate() { animating_ = true; }

  const Look& look() const { return dark ? darkLook : lightLook; }
  const Input& input() const { return input_; }
  Rect screen() const { return clips_.front(); }
  // Clear of notches, and of an on-screen keyboard.
  Rect safe() const {
    return {safeArea.left / zoom, safeArea.top / zoom, screen().right - safeArea.right / zoom,
            screen().bottom - safeArea.bottom / zoom};
  }
  double now() const { return now_; }
  float elapsed() const { return elapsed_; }
  // How far something that eases towards a goal moves in this frame, from 0 to 1.
  float ease() const { return stillness ? 1 : 1 - std::exp(-16 * elapsed_); }
  static ImDrawList& canvas() { return diverted != nullptr ? *diverted : *ImGui::GetBackgroundDrawList(); }
  // The screen's own pixels to one of the app's.
  static float density() { return ImGui::GetIO().DisplayFramebufferScale.x; }
  // For as long as `drawing` runs, the picture stands in for the screen, and is `side` across.
  void drawOn(const Offscreen& picture, float side, const std::function<void()>& drawing);

  bool visible(const Rect& rect) const { return !measuring_ && !rect.within(clips_.back()).empty(); }
  void pushClip(const Rect& rect);
  void popClip();
  void fill(const Rect& rect, Colour colour, float rounding = 0) const;
  // A panel that stands above the map, and keeps gestures from it.
  void surface(const std::string& id, const Rect& rect, float rounding);
  float widthOf(std::string_view text, Type type) const;
  // One line, centred from top to bottom, and cut short if it must be.
  void line(const Rect& rect, std::string_view text, Type type, Colour colour, Align align = Align::Left);
  void paragraph(Column& column, std::string_view text, Type type, Colour colour);
  void struckParagraph(Column& column, std::string_view text, Type type, Colour colour);
  void icon(Vec centre, const std::string& name, Colour colour, float size = 22) const;

  // Tints the region while it is pressed, and says whether it was tapped.
  bool tappable(const std::string& id, const Rect& rect, float rounding = 10);
  // Says whether the gesture under way is this region's.
  bool draggable(const std::string& id, const Rect& rect);
  bool tapped(const std::string& id) const { return id == tapped_; }
  float wheelOver(const std::string& id) const { return id == wheeled_ ? input_.wheel : 0; }
  // A place that tests may aim at, where the region under it works out for itself what was meant.
  void landmark(const std::string& id, Vec at);

  // A DOM control over the rectangle. True when Enter is pressed in it.
  bool field(const std::string& id, const Rect& rect, std::string_view kind, std::string_view label, std::string& value,
             std::string_view placeholder = "");
  // Withdraws those laid so far: DOM controls would show through whatever is drawn over them.
  void coverFields() { (fields_ = {}).beginList(); }
  void typed(const std::string& id, const std::string& value) { typed_[id] = value; }
  void submitted(const std::string& id) { submitted_ = id; }
  // Its list scrolls to it.
  void bringIntoView(const std::string& id) { wanted_ = id; }

  // Items that scroll by finger or wheel. Only those in view are laid out, however many there are.
  void list(const std::string& id, const Rect& rect, std::size_t count,
            const std::function<void(Column&, std::size_t)>& item);
  void scroll(const std::string& id, const Rect& rect, const std::function<void(Column&)>& content);
  void rewind(const std::string& id) { scrolls_.erase(id); }
  void jumpTo(const std::string& id, std::size_t item) { scrolls_[id] = {item}; }
  float measure(Column column, const std::function<void(Column&)>& content);

  void describe(JsonWriter& json) const;

 private:
  enum class Takes : std::uint8_t { Nothing, Taps, Everything };
  struct Region {
    std::string id;
    Rect rect;
    Takes takes;
  };
  struct Scroll {
    // The first item in view, and how much of it is above the top.
    std::size_t first = 0;
    float offset = 0;
    float velocity = 0;
  };

  std::string regionAt(std::optional<Vec> point, Takes least) const;

  ImFont* font(Face face) const { return fonts[static_cast<std::size_t>(face)]; }
  float travel(const std::string& id, const Rect& rect, Scroll& state);

  static inline ImDrawList* diverted = nullptr;

  Input input_;
  double now_ = 0;
  float elapsed_ = 0;
  int frames_ = 0;
  bool animating_ = false;
  bool measuring_ = false;
  std::vector<Rect> clips_{{}};
  std::vector<Region> regions_;
  std::vector<std::string> texts_;
  std::string tapped_, lastTapped_, pressed_, hovered_, dragged_, wheeled_, submitted_, wanted_;
  // How far the list being drawn must scroll to show the wanted field.
  float nudge_ = 0;
  std::map<std::string, std::string> typed_;
  std::map<std::string, Scroll> scrolls_;
  JsonWriter fields_;
  std::string shownFields_;
};

}  // namespace tenfoot
