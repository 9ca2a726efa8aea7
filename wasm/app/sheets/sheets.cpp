#include "sheets/sheets.h"

namespace tenfoot {

void Sheets::submit() {
  if (page_.deed && page_.deed()) close();
}

void Sheets::draw(Ui& ui) {
  if (next_) {
    if (page_.leave) page_.leave();
    page_ = std::move(*next_);
    next_.reset();
    ui.rewind("sheet");
  }
  if (!isOpen()) return;

  const Rect screen = ui.screen();
  const bool narrow = screen.width() < 560;
  const float width = narrow ? screen.width() : 460;
  const float header = 60;
  const float footer = (page_.deed ? 72 : 8) + (narrow ? ui.safeArea.bottom : 0);
  const auto body = [&](Column& column) {
    page_.body(ui, column, *this);
    column.cutTop(8);
  };
  const float height = std::min(header + ui.measure({0, 0, width - 2 * margin, 0}, body) + footer,
                                screen.height() - ui.safeArea.top - 32);
  const Rect whole =
      Rect::around({screen.centre().x, narrow ? screen.bottom - height / 2 : screen.centre().y}, width, height);

  ui.fill(screen, {0x100c08, 0.5F});
  ui.draggable("outside", screen);
  ui.surface("sheet-frame", {whole.left, whole.top, whole.right, whole.bottom + (narrow ? 24.0F : 0)}, 18);
  Rect rect = whole;
  Rect top = rect.cutTop(header).inset(8, 8);
  const bool closed = iconButton(ui, "close", top.cutRight(touchSize), "x");
  ui.line(top.inset(8, 0), page_.title, type::title, ui.look().text);
  Rect foot = rect.cutBottom(footer);
  ui.scroll("sheet", rect, body);
  if (page_.deed &&
      button(ui, page_.id + ":done", foot.cutTop(72).inset(margin, 12), "", page_.deedLabel, Emphasis::Primary))
    submit();
  if (closed || ui.tapped("outside") || ui.input().shortcut == Shortcut::Close) close();
  if (next_) ui.animate();
}

}  // namespace tenfoot
