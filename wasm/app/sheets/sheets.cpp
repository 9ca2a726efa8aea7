#include "sheets/sheets.h"

namespace tenfoot {

void Sheets::submit() {
  if (isOpen() && pages_.back().deed && pages_.back().deed() && !turn_) back();
}

void Sheets::takeTurn(Ui& ui) {
  if (!turn_) return;
  Turn turn = std::move(*turn_);
  turn_.reset();
  for (; turn.leaving > 0 && isOpen(); --turn.leaving, pages_.pop_back()) {
    if (pages_.back().leave) pages_.back().leave();
  }
  if (!turn.coming) return;
  pages_.push_back(std::move(*turn.coming));
  ui.rewind(listId());
}

void Sheets::drawHeading(Ui& ui, Rect rect) {
  if (iconButton(ui, "close", rect.cutRight(touchSize), "x")) close();
  if (pages_.size() > 1 && iconButton(ui, "back", rect.cutLeft(touchSize), "arrow-left")) back();
  ui.line(rect.inset(pages_.size() > 1 ? 0 : 8, 0), pages_.back().title, type::title, ui.look().text);
}

void Sheets::draw(Ui& ui) {
  takeTurn(ui);
  if (!isOpen()) return;
  const Page& page = pages_.back();
  const Rect screen = ui.screen();
  const Rect safe = ui.safe();
  const bool narrow = safe.width() < 560;
  const float width = narrow ? safe.width() : 460;
  // Above a keyboard on a phone held sideways, there is room for the field and no more.
  const bool cramped = safe.height() < 240;
  const float header = cramped ? 0 : 60;
  const float footer = page.deed && !cramped ? 72 : 8;
  const auto body = [&](Column& column) {
    if (page.body) page.body(ui, column, *this);
    column.cutTop(8);
  };
  const float tallest = safe.height() - (safe.height() < 480 ? 8.0F : 32.0F);
  const float height =
      page.count ? tallest : std::min(header + ui.measure({0, 0, width - 2 * margin, 0}, body) + footer, tallest);
  const Rect whole =
      Rect::around({safe.centre().x, narrow ? safe.bottom - height / 2 : safe.centre().y}, width, height);

  ui.coverFields();
  ui.fill(screen, {0x100c08, 0.5F});
  ui.draggable("outside", screen);
  ui.surface("sheet-frame", {whole.left, whole.top, whole.right, narrow ? screen.bottom + 24 : whole.bottom}, 18);
  Rect rect = whole;
  if (!cramped) drawHeading(ui, rect.cutTop(header).inset(8, 8));
  Rect foot = rect.cutBottom(footer);
  ui.list(listId(), rect, 1 + (page.count ? page.count() : 0),
          [&](Column& column, std::size_t item) { item == 0 ? body(column) : page.item(ui, column, *this, item - 1); });
  if (page.deed && !cramped &&
      button(ui, page.id + ":done", foot.cutTop(72).inset(margin, 12), "", page.deedLabel, Emphasis::Primary))
    submit();
  if (ui.tapped("outside")) close();
  if (ui.input().shortcut == Shortcut::Close) back();
  if (turn_) ui.animate();
}

}  // namespace tenfoot
