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

// Gives the face, if no other digit could follow.
std::optional<int> Keypad::addDigit(int digit, int sides) {
  const std::string longer = typed_ + std::to_string(digit);
  const int face = parseInteger(longer).value_or(0);
  // The highest face of a d10 or a d100 is all noughts.
  if (face == 0 && "1" + longer == std::to_string(sides)) return sides;
  if (face > sides || longer.size() > std::to_string(sides).size()) return std::nullopt;
  typed_ = longer;
  return face * 10 > sides ? std::optional(face) : std::nullopt;
}

std::optional<int> Keypad::takeKey(Shortcut key, int sides) {
  if (digitOf(key) >= 0) return addDigit(digitOf(key), sides);
  if (key == Shortcut::Erase && !typed_.empty()) typed_.pop_back();
  return key == Shortcut::Enter && parseInteger(typed_) > 0 ? parseInteger(typed_) : std::nullopt;
}

std::optional<int> Keypad::drawDigits(Ui& ui, Rect rect, int sides) {
  for (int index = 0; index < 10; ++index) {
    const int digit = (index + 1) % 10;
    if (!key(ui, phrase("digit:{}", digit), keyAt(rect, index, 5, 3), std::to_string(digit))) continue;
    // A finger is less sure than a keyboard, so here the face always waits for Enter.
    if (const auto face = addDigit(digit, sides)) typed_ = std::to_string(*face);
  }
  if (button(ui, "digit:erase", keyAt(rect, 10, 5, 3), "delete", "")) takeKey(Shortcut::Erase, sides);
  const Rect shown = keyAt(rect, 11, 5, 3);
  const bool empty = typed_.empty();
  ui.line({shown.left, shown.top, keyAt(rect, 12, 5, 3).right, shown.bottom}, empty ? phrase("1 to {}", sides) : typed_,
          empty ? type::body : Type{Face::Bold, 40}, empty ? ui.look().muted : ui.look().text, Align::Centre);
  const Rect enter{keyAt(rect, 13, 5, 3).left, shown.top, keyAt(rect, 14, 5, 3).right, shown.bottom};
  const bool entered = button(ui, "digit:enter", enter, "", "Enter", empty ? Emphasis::Plain : Emphasis::Primary);
  return entered ? takeKey(Shortcut::Enter, sides) : std::nullopt;
}

void Keypad::draw(Ui& ui, Workspace& workspace, const DieWanted& request) {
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
  const bool back =
      iconButton(ui, "keypad:back", top.cutRight(touchSize), "undo-2", workspace.commands.facesEntered() > 0);
  const int sides = request.dice.sides;
  const std::string which = request.dice.count == 1 ? "" : phrase(", {} of {}", request.die + 1, request.dice.count);
  ui.line(top.inset(3, 0),
          phrase("Roll a d{}{}{}", sides, which, sides <= mostKeys && !typed_.empty() ? phrase(": {}…", typed_) : ""),
          type::title, ui.look().text);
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
  std::optional<int> face = sides <= mostKeys ? drawFaces(ui, rect, sides) : drawDigits(ui, rect, sides);
  if (!face) face = takeKey(ui.input().shortcut, sides);
  // The browser's Back gives up one die at a time, so that a slip does not lose them all.
  const bool backsOut = ui.input().shortcut == Shortcut::Close;
  if (cancelled || (backsOut && workspace.commands.facesEntered() == 0)) {
    workspace.cancel();
  } else if (back || backsOut) {
    workspace.commands.takeBackFace();
  } else if (rest) {
    workspace.commands.rollTheRest();
  } else if (face || one) {
    workspace.commands.enterFace(face.value_or(0));
  } else {
    return;
  }
  typed_.clear();
}

}  // namespace tenfoot
