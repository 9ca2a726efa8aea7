#include "commands/revision.h"
#include "dungeon/wording.h"
#include "panels/panels.h"
#include "support/text.h"

namespace tenfoot {
namespace {

constexpr float dieColumn = 58;

// Its table, and whatever is unusual about it.
std::string rollCaption(const Roll& roll) {
  const bool plain = roll.faces.size() == 1 && roll.faces[0] == roll.total();
  return joined(
      {tableTitle(*roll.table), plain ? "" : facesWording(roll),
       roll.source == RollSource::Rolled ? "" : std::string(nameOf(roll.source)), roll.setAside ? "set aside" : ""},
      " · ");
}

// Swaps are common and small, so they are told more quietly than rulings.
std::string swapWording(const Roll& roll) {
  if (roll.swappedFor == nullptr) return "";
  return phrase("Swapped in for a result that {}: {}",
                roll.swapReason == SwapReason::Repeat ? "came up lately" : "does not suit", excerpt(roll.result()));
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

void drawRoll(Ui& ui, Workspace& workspace, Sheets& sheets, Column& column, std::string_view idPrefix,
              std::size_t index, bool withPlace) {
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
  if (const Space* space = withPlace ? dungeon.find(roll.space) : nullptr)
    ui.paragraph(words, phrase("{}, floor {}", capitalised(spaceReference(*space)), space->floor), type::label,
                 ui.look().text);
  if (roll.table != nullptr) {
    drawTotal(ui, start, roll, strength);
    hint(ui, words, rollCaption(roll));
    ui.paragraph(words, capitalised(roll.resultUsed()), type::body, ui.look().text.faded(strength));
    hint(ui, words, swapWording(roll));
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
