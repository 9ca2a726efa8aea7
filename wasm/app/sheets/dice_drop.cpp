#include "sheets/dice_drop.h"

#include "support/text.h"
#include "ui/die.h"

namespace tenfoot {
namespace {

void setDice(Form& form, const std::vector<EnteredDie>& dice) {
  std::vector<std::string> parts;
  parts.reserve(dice.size());
  for (const EnteredDie& die : dice) parts.push_back(phrase("{} {} {}", die.x, die.y, die.face));
  form["drops"] = joined(parts, ",");
}

void chooseFace(Ui& ui, Column& column, int& chosen) {
  Rect line = column.cutTop(touchSize + 16).inset(0, 4);
  for (int face = 1; face <= 6; ++face) {
    const Rect cell = line.cutLeft(column.width() / 6);
    if (face == chosen) ui.fill(cell.inset(2, 0), ui.look().accent, 12);
    drawDie(ui, cell.centre(), 36, face);
    if (ui.tappable(phrase("drop-face:{}", face), cell)) chosen = face;
  }
}

void drawPaper(Ui& ui, Column& column, Form& form, int face) {
  std::vector<EnteredDie> dice = droppedDice(form);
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
    if (std::erase_if(dice, isTapped) == 0 && dice.size() < limits::droppedDice) {
      const Vec at = (*tap - corner) * (1 / unit);
      dice.push_back({static_cast<int>(at.x), static_cast<int>(at.y), face});
    }
    setDice(form, dice);
  }
  for (const EnteredDie& die : dice) drawDie(ui, placeOf(die), dieSize, die.face);
}

}  // namespace

Page dropSheet(const std::shared_ptr<Form>& form) {
  const auto body = [form, face = std::make_shared<int>(1)](Ui& ui, Column& column, Sheets&) {
    hint(ui, column, "Drop d6s on a sheet. For each, choose its face and tap where it lies. Tap a die to lift it.");
    chooseFace(ui, column, *face);
    drawPaper(ui, column, *form, *face);
  };
  return {"drop", "Your own dice", body, "Use these dice", [] { return true; }};
}

Page dropBeyondSheet(Workspace& workspace, ExitId id) {
  const auto form = std::make_shared<Form>(phrase("drop {}", numberOf(id)), Form::Answers{{"drops", ""}});
  Page page = dropSheet(form);
  page.form = form;
  page.action = [&workspace, id, form] {
    return !form->changed() || workspace.run(command::Explore{id, "dice-drop", droppedDice(*form)},
                                             [&workspace] { workspace.showLatest(); });
  };
  return page;
}

std::vector<EnteredDie> droppedDice(Form& form) {
  std::vector<EnteredDie> dice;
  for (const std::string_view die : split(form["drops"], ',')) {
    const auto parts = split(die, ' ');
    const auto part = [&](std::size_t at) { return parseInteger(parts[at]).value_or(1); };
    if (parts.size() == 3) dice.push_back({part(0), part(1), part(2)});
  }
  return dice;
}

}  // namespace tenfoot
