#include "commands/adventure_commands.h"
#include "dungeon/wording.h"
#include "panels/panels.h"
#include "sheets/adventure.h"
#include "sheets/key_sheets.h"
#include "support/text.h"

namespace tenfoot {
namespace {

bool drawKeyRow(Ui& ui, Column& column, const Workspace& workspace, SpaceId id) {
  const Space& space = workspace.shown()[id];
  const RowLook look{"", spaceName(space), gistOf(workspace.shown(), id)};
  Rect line = column.cutTop(rowHeight(ui, column.width() - 60, look, 52));
  if (id == workspace.selected) ui.fill(line.inset(-8, 0), ui.look().raised, 10);
  const bool tapped = ui.tappable(phrase("key:{}", numberOf(id)), line.inset(-8, 0));
  const std::string label = spaceLabel(space);
  ui.line(line.cutLeft(std::max(36.0F, ui.widthOf(label, type::strong) + 8)), label, type::strong, ui.look().accent);
  if (space.locked) ui.icon(line.cutRight(24).centre(), "lock", ui.look().muted, 16);
  drawRow(ui, line, look);
  return tapped;
}

// A real field here would take the keyboard from the map, and on a phone would be hidden by it.
bool drawSearchBox(Ui& ui, Rect rect) {
  ui.fill(rect, ui.look().raised, 10);
  const bool tapped = ui.tappable("search-key", rect);
  ui.icon(rect.cutLeft(40).centre(), "search", ui.look().muted, 18);
  ui.line(rect, "Search the key", type::body, ui.look().muted);
  return tapped;
}

bool drawHistory(Ui& ui, Column& column, const std::string& history) {
  const float top = column.top;
  Column words = column;
  words.right -= 28;
  words.cutTop(6);
  hint(ui, words, history.empty() ? "Add a history." : history);
  column.cutTop(std::max(touchSize, words.top + 6 - top));
  ui.icon({column.right - 10, (top + column.top) / 2}, "pencil", ui.look().muted, 16);
  return ui.tappable("history", {column.left - 8, top, column.right + 8, column.top});
}

}  // namespace

void KeyPanel::drawHead(Ui& ui, Column& column, Workspace& workspace, Sheets& sheets) {
  Rect heading = column.cutTop(touchSize);
  if (workspace.referees() && button(ui, "reroll-floor", heading.cutRight(104), "dices", "Reroll"))
    sheets.open(rerollFloorSheet(workspace));
  ui.line(heading, phrase("Floor {}", workspace.floor), type::heading, ui.look().text);
  column.cutTop(2);
  ui.paragraph(column, totalsWording(totals_), type::small, ui.look().text);
  const Dungeon& dungeon = workspace.shown();
  if (workspace.referees() && (!dungeon.hasAdventure() || !historyApart(dungeon).empty()) &&
      drawHistory(ui, column, dungeon.header.history))
    sheets.open(historySheet(workspace));
  if (dungeon.hasAdventure()) {
    if (row(ui, column, "adventure", {"scroll-text", "The adventure", "Story, factions, rumours and wanderers", true}))
      sheets.open(adventureSheet(workspace));
  } else if (workspace.referees() &&
             row(ui, column, "give-adventure",
                 {"scroll-text", "Give it an adventure", "A boss, factions, rumours and locked doors"})) {
    workspace.run(command::Adventure{}, [&workspace, &sheets] { sheets.open(adventureSheet(workspace)); });
  }
  if (drawSearchBox(ui, column.cutTop(touchSize))) sheets.open(searchSheet(workspace, [this] { chose_ = true; }));
  column.cutTop(6);
}

bool KeyPanel::draw(Ui& ui, Workspace& workspace, Sheets& sheets, const Rect& rect) {
  const std::pair now(workspace.revision(), workspace.floor);
  if (now.second != revisionAndFloor_.second) ui.rewind("key");
  if (std::exchange(revisionAndFloor_, now) != now) {
    spaces_ = keyedSpaces(workspace.shown(), workspace.floor);
    totals_ = totalsOf(workspace.shown(), spaces_);
  }
  ui.list("key", rect, spaces_.size() + 1, [&](Column& column, std::size_t item) {
    if (item == 0) {
      drawHead(ui, column, workspace, sheets);
    } else if (drawKeyRow(ui, column, workspace, spaces_[item - 1])) {
      workspace.show(spaces_[item - 1]);
      chose_ = true;
    }
  });
  return std::exchange(chose_, false);
}

}  // namespace tenfoot
