#include "keypad.h"

#include "support/text.h"
#include "ui/widgets.h"

namespace tenfoot {
namespace {

constexpr int mostKeys = 20;

Rect keyAt(const Rect& pad, int index, int columns, int rows) {
  const float width = pad.width() / static_cast<float>(columns);
  const float height = pad.height() / static_cast<float>(rows);
  const int row = index / columns;
  const Vec corner{pad.left + width * static_cast<float>(index % columns), pad.top + height * static_cast<float>(row)};
  return Rect{corner.x, corner.y, corner.x + width, corner.y + height}.inset(3, 3);
}

bool key(Ui& ui, const std::string& id, const Rect& rect, std::string_view label) {
  ui.fill(rect, ui.look().raised, 12);
  ui.line(rect, label, {Face::Bold, 36}, ui.look().text, Align::Centre);
  return ui.tappable(id, rect, 12);
}

std::optional<int> drawFaces(Ui& ui, const Rect& pad, int sides) {
  const int columns = sides <= 4 ? 2 : sides <= 6 ? 3 : sides % 5 == 0 ? 5 : 4;
  std::optional<int> chosen;
  for (int face = 1; face <= sides; ++face) {
    if (key(ui, phrase("face:{}", face), keyAt(pad, face - 1, columns, (sides + columns - 1) / columns),
            std::to_string(face)))
      chosen = face;
  }
  return chosen;
}

}  // namespace

std::optional<int> Keypad::drawDigits(Ui& ui, Rect rect, int sides) {
  for (int index = 0; index < 10; ++index) {
    const int digit = (index + 1) % 10;
    if (key(ui, phrase("digit:{}", digit), keyAt(rect, index, 5, 3), std::to_string(digit)) &&
        typed_ * 10 + digit <= sides)
      typed_ = typed_ * 10 + digit;
  }
  if (button(ui, "digit:erase", keyAt(rect, 10, 5, 3), "delete", "")) typed_ /= 10;
  const Rect shown = keyAt(rect, 11, 5, 3);
  ui.line({shown.left, shown.top, keyAt(rect, 12, 5, 3).right, shown.bottom},
          typed_ == 0 ? phrase("1 to {}", sides) : std::to_string(typed_),
          typed_ == 0 ? type::body : Type{Face::Bold, 40}, typed_ == 0 ? ui.look().muted : ui.look().text,
          Align::Centre);
  const Rect enter{keyAt(rect, 13, 5, 3).left, shown.top, keyAt(rect, 14, 5, 3).right, shown.bottom};
  if (!button(ui, "digit:enter", enter, "", "Enter", typed_ > 0 ? Emphasis::Primary : Emphasis::Plain) || typed_ == 0)
    return std::nullopt;
  return typed_;
}

void Keypad::draw(Ui& ui, Workspace& workspace, const Order::Request& request) {
  const Rect screen = ui.screen();
  const float width = std::min(screen.width(), 460.0F);
  const float below = screen.bottom - ui.safe().bottom;
  const float height = std::min(ui.safe().height(), 430.0F) + below;
  Rect rect = Rect::around({screen.centre().x, screen.bottom - height / 2}, width, height);
  ui.coverFields();
  ui.fill(screen, {0x100c08, 0.35F});
  ui.draggable("around-keypad", screen);
  ui.surface("keypad", {rect.left, rect.top, rect.right, rect.bottom + 24}, 18);
  rect.cutBottom(below);
  rect = rect.inset(margin - 3, 8);

  Rect top = rect.cutTop(touchSize);
  const bool cancelled = iconButton(ui, "keypad:cancel", top.cutRight(touchSize), "x");
  const bool back = iconButton(ui, "keypad:back", top.cutRight(touchSize), "undo-2", workspace.facesEntered() > 0);
  const int sides = request.dice.sides;
  const std::string which = request.dice.count == 1 ? "" : phrase(", {} of {}", request.die + 1, request.dice.count);
  ui.line(top.inset(3, 0), phrase("Roll a d{}{}", sides, which), type::title, ui.look().text);
  ui.line(rect.cutTop(24).inset(3, 0), request.purpose, type::strong, ui.look().accent);
  ui.line(rect.cutTop(26).inset(3, 0), request.previous.empty() ? "" : "After " + request.previous, type::small,
          ui.look().muted);

  const Rect foot = rect.cutBottom(touchSize + 14).inset(0, 4);
  const bool one =
      button(ui, "keypad:one", keyAt({foot.left, foot.top, foot.left + foot.width() * 0.4F, foot.bottom}, 0, 1, 1), "",
             "Roll this one");
  const bool rest =
      button(ui, "keypad:rest", keyAt({foot.left + foot.width() * 0.4F, foot.top, foot.right, foot.bottom}, 0, 1, 1),
             "", "Roll the rest for me");
  const std::optional<int> face = sides <= mostKeys ? drawFaces(ui, rect, sides) : drawDigits(ui, rect, sides);

  if (cancelled || ui.input().shortcut == Shortcut::Close) {
    workspace.cancel();
  } else if (back) {
    workspace.takeBackFace();
  } else if (rest) {
    workspace.rollTheRest();
  } else if (face || one) {
    workspace.enterFace(face.value_or(0));
  } else {
    return;
  }
  typed_ = 0;
}

}  // namespace tenfoot
