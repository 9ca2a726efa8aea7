#include "sheets/dropping.h"

#include "support/text.h"
#include "ui/die.h"

namespace tenfoot {
namespace {

struct Drop {
  std::vector<EnteredDie> dice;
  int face = 1;
};

void chooseFace(Ui& ui, Column& column, int& chosen) {
  Rect line = column.cutTop(touchSize + 16).inset(0, 4);
  for (int face = 1; face <= 6; ++face) {
    const Rect cell = line.cutLeft(column.width() / 6);
    if (face == chosen) ui.fill(cell.inset(2, 0), ui.look().accent, 12);
    drawDie(ui, cell.centre(), 36, face);
    if (ui.tappable(phrase("drop-face:{}", face), cell)) chosen = face;
  }
}

void drawPaper(Ui& ui, Column& column, Drop& drop) {
  constexpr float dieSize = 30;
  const float side = std::min(column.width(), 360.0F);
  const Rect paper = Rect::around(column.cutTop(side + 8).centre(), side, side);
  const float unit = side / EnteredDie::across;
  const Vec corner{paper.left, paper.top};
  const auto placeOf = [&](const EnteredDie& die) {
    return corner + Vec{static_cast<float>(die.x), static_cast<float>(die.y)} * unit;
  };
  ui.fill(paper, ui.look().raised, 6);
  ui.line(Rect::around({paper.centre().x, paper.top + 14}, 60, 20), "North", type::label, ui.look().muted,
          Align::Centre);
  const auto tap = ui.input().tapped;
  if (ui.tappable("drop-paper", paper, 6) && tap && paper.contains(*tap)) {
    const auto isTapped = [&](const EnteredDie& die) { return (placeOf(die) - *tap).length() < dieSize * 0.6F; };
    if (std::erase_if(drop.dice, isTapped) == 0 && drop.dice.size() < limits::droppedDice) {
      const Vec at = (*tap - corner) * (1 / unit);
      drop.dice.push_back({static_cast<int>(at.x), static_cast<int>(at.y), drop.face});
    }
  }
  for (const EnteredDie& die : drop.dice) drawDie(ui, placeOf(die), dieSize, die.face);
}

}  // namespace

Page dropSheet(std::vector<EnteredDie> dice, std::function<bool(const std::vector<EnteredDie>&)> use) {
  const auto drop = std::make_shared<Drop>(std::move(dice));
  const auto body = [drop](Ui& ui, Column& column, Sheets&) {
    hint(ui, column, "Drop d6s on a sheet. For each, choose its face and tap where it lies. Tap a die to lift it.");
    chooseFace(ui, column, drop->face);
    drawPaper(ui, column, *drop);
  };
  return {"drop", "Your own dice", body, "Use these dice", [drop, use = std::move(use)] { return use(drop->dice); }};
}

JsonWriter& writeDrops(JsonWriter& json, const std::vector<EnteredDie>& dice) {
  if (dice.empty()) return json;
  constexpr double across = EnteredDie::across;
  json.key("drops").beginList();
  for (const EnteredDie& die : dice)
    json.beginObject().field("x", die.x / across).field("y", die.y / across).field("face", die.face).endObject();
  return json.endList();
}

}  // namespace tenfoot
