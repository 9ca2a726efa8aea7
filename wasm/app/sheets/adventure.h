// Reading and altering the adventure.
#pragma once

#include "dungeon/briefing.h"
#include "sheets/sheets.h"

namespace tenfoot {

Page adventureSheet(Workspace& workspace);
// Nothing if the adventure has no such part. A wandering table's row 0 is a new one.
std::optional<Page> partSheet(Workspace& workspace, const PartChoice& choice);
// Rows that reroll the part, and lock it.
void drawPartTools(Ui& ui, Column& column, Workspace& workspace, const PartChoice& choice, bool locked);
// A chip for each room that the words speak of, which shows it.
void drawRoomLinks(Ui& ui, Column& column, Workspace& workspace, Sheets& sheets, const Prose& text);

}  // namespace tenfoot
