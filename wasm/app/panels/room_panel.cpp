#include "dungeon/wording.h"
#include "panels/panels.h"
#include "support/text.h"

namespace tenfoot {
namespace {

void drawCard(Ui& ui, Column& column, std::string_view label, std::string_view text) {
  const auto content = [&](Column& inner) {
    inner.cutTop(7);
    ui.paragraph(inner, label, type::label, ui.look().accent);
    ui.paragraph(inner, text, type::body, ui.look().text);
    inner.cutTop(9);
  };
  column.cutTop(8);
  Column inner = column.inset(12, 0);
  ui.fill(column.cutTop(ui.measure(inner, content)), ui.look().raised, 10);
  content(inner);
}

void drawEntry(Ui& ui, Column& column, const Space& space) {
  column.cutTop(2);
  Rect heading = column.cutTop(32);
  if (space.isRoom()) {
    const std::string number = std::to_string(space.number);
    // The two faces sit differently on their lines.
    Rect place = heading.cutLeft(ui.widthOf(number, {Face::Bold, 30}) + 10);
    place.cutTop(3);
    ui.line(place, number, {Face::Bold, 30}, ui.look().accent);
  }
  ui.line(heading, spaceName(space), type::title, ui.look().text);
  ui.paragraph(column, spaceSummary(space), type::small, ui.look().muted);
  column.cutTop(4);
  const KeyEntry entry = keyEntry(space);
  ui.paragraph(column, entry.seen, type::body, ui.look().text);
  for (const auto& [label, text] : entry.hidden) drawCard(ui, column, label, text);
  if (!space.notes.empty()) drawCard(ui, column, "Your notes", space.notes);
}

// As many of the space's rolls as fit on a line. True if it was tapped.
bool drawDiceStrip(Ui& ui, Column& column, const Dungeon& dungeon, const std::vector<std::size_t>& rolls) {
  if (rolls.empty()) return false;
  column.cutTop(6);
  const Rect strip = column.cutTop(touchSize);
  Rect rest = strip;
  ui.icon(rest.cutRight(24).centre(), "chevron-down", ui.look().muted, 18);
  for (const std::size_t index : rolls) {
    const Roll& roll = dungeon.log[index];
    if (roll.table == nullptr || roll.setAside) continue;
    const std::string die = phrase("{} {}", diceLabel(roll), roll.total());
    const std::string result = capitalised(roll.result());
    const float width = std::min(std::max(ui.widthOf(die, type::label), ui.widthOf(result, type::small)) + 16, 132.0F);
    if (width > rest.width()) break;
    Rect chip = rest.cutLeft(width).inset(0, 1);
    rest.cutLeft(5);
    ui.fill(chip, ui.look().raised, 8);
    chip = chip.inset(8, 3);
    ui.line(chip.cutTop(18), die, type::label, ui.look().muted);
    ui.line(chip, result, type::small, ui.look().text);
  }
  return ui.tappable("dice-strip", strip);
}

// Returns the exit that was tapped, if any.
ExitId drawExits(Ui& ui, Column& column, const Dungeon& dungeon, SpaceId id) {
  ExitId tapped = ExitId::None;
  sectionTitle(ui, column, "Exits");
  for (const ExitId exitId : dungeon.exitsOf(id)) {
    const Exit& exit = dungeon[exitId];
    const RowLook look{exit.unexplored() ? "dices"
                       : exit.inWall()   ? "door-open"
                                         : "layers",
                       phrase("{}, {}", exitWording(dungeon, exitId, id), destinationWording(dungeon, exitId, id)), "",
                       exit.unexplored()};
    if (row(ui, column, phrase("way:{}", numberOf(exitId)), look)) tapped = exitId;
  }
  return tapped;
}

}  // namespace

void RoomPanel::draw(Ui& ui, Workspace& workspace, Sheets& sheets, const Rect& rect) {
  const Dungeon& dungeon = workspace.dungeon();
  const SpaceId id = workspace.selected;
  if (id == SpaceId::None) {
    ui.scroll("room", rect, [&](Column& column) {
      ui.paragraph(column, "Tap a room to read it, or a ? to roll what lies beyond.", type::body, ui.look().muted);
    });
    return;
  }
  if (id != shown_) ui.rewind("room");
  if (id != shown_ || revision_ != workspace.revision()) {
    shown_ = id;
    revision_ = workspace.revision();
    rolls_.clear();
    for (std::size_t index = 0; index < dungeon.log.size(); ++index) {
      if (dungeon.log[index].space == id) rolls_.push_back(index);
    }
  }

  ExitId way = ExitId::None;
  ui.list("room", rect, rolls_.size() + 1, [&](Column& column, std::size_t item) {
    if (item > 0) {
      drawRoll(ui, workspace, column, "room-roll", rolls_[item - 1]);
      return;
    }
    drawEntry(ui, column, dungeon[id]);
    if (drawDiceStrip(ui, column, dungeon, rolls_)) ui.jumpTo("room", 1);
    if (const ExitId tapped = drawExits(ui, column, dungeon, id); tapped != ExitId::None) way = tapped;
    if (row(ui, column, "notes", {"pencil", dungeon[id].notes.empty() ? "Add notes" : "Edit notes"}))
      sheets.open(notesSheet(workspace, id));
    if (!rolls_.empty()) sectionTitle(ui, column, "Rolls");
  });
  if (way == ExitId::None) return;
  if (dungeon[way].unexplored()) {
    workspace.explore(way);
  } else {
    workspace.show(dungeon[way].otherSide(id));
  }
}

}  // namespace tenfoot
