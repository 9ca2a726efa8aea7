#include "commands/revising.h"
#include "dungeon/wording.h"
#include "panels/panels.h"
#include "support/text.h"

namespace tenfoot {
namespace {

constexpr float dieColumn = 58;

// "osric.18" is known to its readers as Table 18.
std::string tableTitle(const Table& table) {
  const std::vector<std::string_view> parts = split(table.id, '.');
  const bool numbered = parts.size() > 1 && parts[0] == "osric" && parseInteger(parts[1].substr(0, 1));
  return numbered ? phrase("Table {}: {}", parts[1], table.name) : table.name;
}

void drawTotal(Ui& ui, const Rect& rect, const Roll& roll, float strength) {
  const Rect face = Rect{rect.left, rect.top + 4, rect.left + dieColumn - 10, rect.top + 44};
  Rect inner = face.inset(1, 2);
  ui.fill(face, ui.look().raised.faded(strength), 8);
  ui.line(inner.cutTop(14), diceLabel(roll), {Face::Text, 15}, ui.look().muted.faded(strength), Align::Centre);
  ui.line(inner, std::to_string(roll.total()), type::strong, ui.look().text.faded(strength), Align::Centre);
}

}  // namespace

std::string diceLabel(const Roll& roll) {
  const std::string dice = roll.dice.text();
  return dice.starts_with("1d") ? dice.substr(1) : dice;
}

std::string rollCaption(const Roll& roll) {
  if (roll.table == nullptr) return "";
  const bool plain = roll.faces.size() == 1 && roll.faces[0] == roll.total();
  return joined(
      {tableTitle(*roll.table), plain ? "" : facesWording(roll),
       roll.source == RollSource::Rolled ? "" : std::string(nameOf(roll.source)), roll.setAside ? "set aside" : ""},
      " · ");
}

void drawRoll(Ui& ui, Workspace& workspace, Sheets& sheets, Column& column, std::string_view idPrefix,
              std::size_t index) {
  const Dungeon& dungeon = workspace.shown();
  if (index >= dungeon.log.size()) return;
  const Roll& roll = dungeon.log[index];
  const bool revisable = canRevise(dungeon, index);
  const float strength = roll.setAside ? 0.6F : 1;
  const Column start = column;
  Column words = column;
  words.cutLeft(dieColumn);
  if (revisable) words.cutRight(touchSize - 8);
  words.cutTop(3);
  if (roll.table != nullptr) {
    drawTotal(ui, start, roll, strength);
    hint(ui, words, rollCaption(roll));
    ui.paragraph(words, capitalised(roll.result()), type::body, ui.look().text.faded(strength));
  } else {
    ui.icon({start.left + 24, start.top + 22}, "scroll-text", ui.look().accent, 20);
  }
  if (!roll.ruling.empty()) ui.paragraph(words, "Ruling: " + roll.ruling.text(), type::small, ui.look().accent);

  Rect rect = column.cutTop(std::max(48.0F, words.top - start.top + 3)).inset(-8, 0);
  if (revisable) {
    const Rect place = rect.cutRight(touchSize).cutTop(48);
    ui.icon(place.centre(), "refresh-cw", ui.look().muted, 18);
    if (ui.tappable(phrase("revise-{}:{}", idPrefix, index + 1), place)) sheets.open(reviseSheet(workspace, index));
  }
  if (!ui.tappable(phrase("{}:{}", idPrefix, index + 1), rect)) return;
  const SpaceId place = dungeon.log[index].space;
  if (dungeon.find(place) == nullptr) {
    workspace.notify(place == SpaceId::None ? "This roll is for the whole dungeon."
                                            : "What this roll made is no longer on the map.");
  }
  workspace.show(place);
}

}  // namespace tenfoot
