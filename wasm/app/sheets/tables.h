#pragma once

#include "sheets/sheets.h"

// The referee's own tables, the theme's, and the procedures'.
namespace tenfoot {

Page tablesSheet(Workspace& workspace);

// For one of the referee's tables, a slot's or a procedure's; with no name, for a new one.
Page pasteSheet(Workspace& workspace, const std::string& name);

constexpr std::string_view onlyTheseMonsters = "Use none of Tenfoot's monsters";

// The first few slots until "More…" is tapped. An empty `slot` is none.
bool chooseSlot(Ui& ui, Column& column, const Dungeon& dungeon, std::string& slot, bool& showsAll);
void drawTableRow(Ui& ui, Column& column, const Row& row);

}  // namespace tenfoot
