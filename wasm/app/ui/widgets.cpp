#include "ui/widgets.h"

#include "geometry/point.h"
#include "support/text.h"

namespace tenfoot {

namespace {

constexpr float rowIconWidth = 36;

// As large as the user wants, or else as fits.
Type fitted(const Ui& ui, std::string_view text, const Rect& room) {
  Type type = ui.reading(type::strong);
  while (type.size > type::strong.size && (ui.widthOf(text, type) > room.width() || type.size > room.height()))
    --type.size;
  return type;
}

void writeRowText(Ui& ui, Column& column, const RowLook& look) {
  column.cutTop(6);
  ui.paragraph(column, look.title, look.marked ? type::strong : type::body,
               look.marked ? ui.look().accent : ui.look().text);
  hint(ui, column, look.detail);
  column.cutTop(6);
}

}  // namespace

bool button(Ui& ui, const std::string& id, const Rect& rect, const std::string& icon, std::string_view label,
            Emphasis emphasis) {
  const bool primary = emphasis == Emphasis::Primary;
  const Colour ink = primary ? ui.look().onAccent : ui.look().text;
  ui.fill(rect, primary ? ui.look().accent : ui.look().raised, 10);
  const bool tapped = ui.tappable(id, rect);
  const float iconWidth = icon.empty() ? 0 : 28;
  const Type type = fitted(ui, label, rect.inset(6 + iconWidth / 2, 2));
  Rect content =
      Rect::around(rect.centre(), ui.widthOf(label, type) + iconWidth, rect.height()).within(rect.inset(6, 0));
  if (!icon.empty()) ui.icon(content.cutLeft(iconWidth).centre() - Vec{label.empty() ? 0.0F : 4.0F, 0}, icon, ink, 20);
  ui.line(content, label, type, ink);
  return tapped;
}

bool iconButton(Ui& ui, const std::string& id, const Rect& rect, const std::string& icon, bool enabled) {
  ui.icon(rect.centre(), icon, ui.look().text.faded(enabled ? 1 : 0.3F));
  return enabled && ui.tappable(id, rect);
}

bool barButton(Ui& ui, const std::string& id, const Rect& rect, const std::string& icon, std::string_view label,
               Colour colour) {
  ui.icon(rect.centre() - Vec{0, 9}, icon, colour);
  ui.line(Rect::around(rect.centre() + Vec{0, 14}, rect.width(), 18), label,
          ui.widthOf(label, type::label) > rect.width() - 2 ? Type{Face::Bold, 16} : type::label, colour,
          Align::Centre);
  return ui.tappable(id, rect.inset(2, 2));
}

float rowHeight(Ui& ui, float width, const RowLook& look, float usual) {
  if (!ui.enlarged()) return usual;
  const Column words{0, 0, width - (look.icon.empty() ? 0 : rowIconWidth), 0};
  return std::max(usual, ui.measure(words, [&](Column& column) { writeRowText(ui, column, look); }));
}

void drawRow(Ui& ui, Rect rect, const RowLook& look) {
  const Colour ink = look.marked ? ui.look().accent : ui.look().text;
  if (!look.icon.empty())
    ui.icon(rect.cutLeft(rowIconWidth).centre() - Vec{6, 0}, look.icon, look.marked ? ink : ui.look().muted);
  if (ui.enlarged()) {
    writeRowText(ui, rect, look);
    return;
  }
  if (!look.detail.empty()) {
    rect = rect.inset(0, (rect.height() - 42) / 2);
    ui.line(rect.cutBottom(19), look.detail, type::small, ui.look().muted);
  }
  ui.line(rect, look.title, look.marked ? type::strong : type::body, ink);
}

bool row(Ui& ui, Column& column, const std::string& id, const RowLook& look) {
  const Rect rect = column.cutTop(rowHeight(ui, column.width(), look, look.detail.empty() ? 46 : 54));
  drawRow(ui, rect, look);
  return ui.tappable(id, rect.inset(-8, 0));
}

void sectionTitle(Ui& ui, Column& column, std::string_view text) {
  column.cutTop(12);
  column.cutTop(3);
  ui.paragraph(column, text, type::label, ui.look().muted);
  column.cutTop(3);
}

void hint(Ui& ui, Column& column, std::string_view text) { ui.paragraph(column, text, type::small, ui.look().muted); }

void tableRow(Ui& ui, Column& column, std::string_view roll, std::string_view text, std::string_view detail) {
  ui.fill(column.cutTop(1), ui.look().rule);
  column.cutTop(5);
  Column words = column;
  const Rect number = words.cutLeft(std::max(52.0F, ui.widthOf(roll, type::label) + 10)).cutTop(20);
  ui.line(number, roll, type::label, ui.look().accent);
  ui.paragraph(words, text, type::small, ui.look().text);
  hint(ui, words, detail);
  column.top = std::max(words.top, number.bottom) + 6;
}

std::vector<Option> optionsOf(const std::vector<std::string>& values) {
  std::vector<Option> options;
  options.reserve(values.size());
  for (const std::string& value : values) options.push_back({value, inPlainWords(value)});
  return options;
}

bool ButtonFlow::add(const std::string& id, std::string_view label, Emphasis emphasis, float padding) {
  const float width = std::clamp(ui_.widthOf(label, ui_.reading(type::strong)) + padding, touchSize,
                                 std::max(touchSize, column_.width()));
  if (width > line_.width()) line_ = column_.cutTop(touchSize + 6);
  const Rect rect = line_.cutLeft(width).inset(0, 3);
  line_.cutLeft(6);
  return button(ui_, id, rect, "", label, emphasis);
}

int counter(Ui& ui, Rect& line, const std::string& id, std::string_view figure) {
  const bool more = iconButton(ui, id + ":more", line.cutRight(touchSize), "plus");
  ui.line(line.cutRight(std::max(36.0F, ui.widthOf(figure, type::strong) + 8)), figure, type::strong, ui.look().text,
          Align::Centre);
  return iconButton(ui, id + ":less", line.cutRight(touchSize), "minus") ? -1 : more ? 1 : 0;
}

bool chips(Ui& ui, Column& column, const std::string& id, const std::vector<Option>& options, std::string& value) {
  bool changed = false;
  ButtonFlow flow(ui, column);
  for (const Option& option : options) {
    if (flow.add(phrase("{}:{}", id, option.value), option.label,
                 option.value == value ? Emphasis::Primary : Emphasis::Plain))
      changed = std::exchange(value, option.value) != option.value;
  }
  return changed;
}

bool toggle(Ui& ui, Column& column, const std::string& id, std::string_view label, bool& on) {
  const RowLook words{"", std::string(label)};
  const Rect whole = column.cutTop(rowHeight(ui, column.width() - 50, words, touchSize + 2));
  Rect rect = whole;
  const Rect track = Rect::around(rect.cutRight(50).centre(), 46, 26);
  ui.fill(track, on ? ui.look().accent : ui.look().rule, 13);
  ui.fill(Rect::around(track.centre() + Vec{on ? 10.0F : -10.0F, 0}, 20, 20), ui.look().panel, 10);
  drawRow(ui, rect, words);
  if (!ui.tappable(id, whole.inset(-8, 0))) return false;
  on = !on;
  return true;
}

bool toggle(Ui& ui, Column& column, const std::string& id, std::string_view label, std::string& value) {
  bool on = value == "on";
  if (!toggle(ui, column, id, label, on)) return false;
  value = on ? "on" : "off";
  return true;
}

bool stepper(Ui& ui, Column& column, const std::string& id, std::string_view label, std::string& value, int least,
             int most, int step) {
  const std::string before = value;
  const bool labelAbove = ui.enlarged() || ui.widthOf(label, type::body) > column.width() - 2 * touchSize - 76;
  if (labelAbove) ui.paragraph(column, label, type::body, ui.look().text);
  Rect rect = column.cutTop(touchSize + 8).inset(0, 4);
  std::string digits = value;
  std::erase(digits, ',');
  const int number = std::clamp(parseInteger(digits).value_or(0), least, most);
  if (iconButton(ui, id + ":more", rect.cutRight(touchSize), "plus", number < most))
    value = std::to_string(std::min(most, floorTo(number + step, step)));
  const Rect box = rect.cutRight(76);
  if (iconButton(ui, id + ":less", rect.cutRight(touchSize), "minus", number > least))
    value = std::to_string(std::max(least, ceilTo(number - step, step)));
  ui.field(id, box, "number", label, value);
  if (!labelAbove) ui.line(rect, label, type::body, ui.look().text);
  return value != before;
}

}  // namespace tenfoot
