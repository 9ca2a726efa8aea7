#pragma once

#include "sheets/sheets.h"

// The referee's own tables, the theme's, and the procedures'.
namespace tenfoot {

Page tablesSheet(Workspace& workspace);

struct TableToEdit {
  // The key of one of the referee's tables or the id of a procedure's; empty for a new one.
  std::string replacing;
  std::string slot;
  std::string text;
};
Page pasteSheet(Workspace& workspace, TableToEdit start);

// The first few slots until "More…" is tapped. "none" stands for no slot.
bool chooseSlot(Ui& ui, Column& column, const Dungeon& dungeon, std::string& slot, bool& showsAll);
void drawTableRow(Ui& ui, Column& column, const Row& row);

}  // namespace tenfoot
