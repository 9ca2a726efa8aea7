#include <ranges>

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

void drawDie(Ui& ui, const Rect& rect, const Roll& roll, float strength) {
  const Rect face = Rect{rect.left, rect.top + 4, rect.left + dieColumn - 10, rect.top + 44};
  Rect inner = face.inset(1, 2);
  ui.fill(face, ui.look().raised.faded(strength), 8);
  ui.line(inner.cutTop(14), diceLabel(roll), {Face::Text, 15}, ui.look().muted.faded(strength), Align::Centre);
  ui.line(inner, std::to_string(roll.total()), type::strong, ui.look().text.faded(strength), Align::Centre);
}

std::string detailOf(const Roll& roll) {
  const bool plain = roll.faces.size() == 1 && roll.faces[0] == roll.total();
  return joined(
      {tableTitle(*roll.table), plain ? "" : facesWording(roll),
       roll.source == RollSource::Rolled ? "" : std::string(nameOf(roll.source)), roll.setAside ? "set aside" : ""},
      " · ");
}

}  // namespace

std::string diceLabel(const Roll& roll) {
  const std::string dice = roll.dice.text();
  return dice.starts_with("1d") ? dice.substr(1) : dice;
}

void drawRoll(Ui& ui, Workspace& workspace, Column& column, std::string_view idPrefix, std::size_t index) {
  const Roll& roll = workspace.dungeon().log[index];
  const float strength = roll.setAside ? 0.6F : 1;
  const Column start = column;
  Column words = column;
  words.cutLeft(dieColumn);
  words.cutTop(3);
  if (roll.table != nullptr) {
    drawDie(ui, start, roll, strength);
    ui.paragraph(words, detailOf(roll), type::small, ui.look().muted);
    ui.paragraph(words, capitalised(roll.result()), type::body, ui.look().text.faded(strength));
  } else {
    ui.icon({start.left + 24, start.top + 22}, "scroll-text", ui.look().accent, 20);
  }
  if (!roll.ruling.empty()) ui.paragraph(words, "Ruling: " + roll.ruling, type::small, ui.look().accent);
  const Rect rect = column.cutTop(std::max(48.0F, words.top - start.top + 3));
  if (!ui.tappable(phrase("{}:{}", idPrefix, index + 1), rect.inset(-8, 0))) return;
  if (workspace.dungeon().find(roll.space) == nullptr) {
    workspace.notify(roll.space == SpaceId::None ? "This roll is for the whole dungeon."
                                                 : "What this roll made is no longer on the map.");
  }
  workspace.show(roll.space);
}

void LogPanel::draw(Ui& ui, Workspace& workspace, const Rect& rect) {
  if (std::exchange(revision_, workspace.revision()) != revision_) ui.rewind("log");
  const Dungeon& dungeon = workspace.dungeon();
  const std::size_t total = dungeon.actions.size() + dungeon.log.size();
  // How many lines, headings among them, the actions before this one have.
  const auto linesBefore = [&](std::size_t action) {
    return action < dungeon.actions.size() ? dungeon.actions[action].firstRoll + action : total;
  };

  ui.list("log", rect, total, [&](Column& column, std::size_t item) {
    const auto actions = std::views::iota(std::size_t{0}, dungeon.actions.size() + 1);
    const std::size_t action = *std::ranges::lower_bound(actions, total - item, {}, linesBefore) - 1;
    const std::size_t line = item - (total - linesBefore(action + 1));
    if (line > 0) {
      drawRoll(ui, workspace, column, "roll", dungeon.actions[action].firstRoll + line - 1);
      return;
    }
    if (item > 0) ui.fill(column.cutTop(17).inset(0, 8), ui.look().rule);
    ui.line(column.cutTop(32), dungeon.actions[action].label, type::heading, ui.look().text);
  });
}

}  // namespace tenfoot
