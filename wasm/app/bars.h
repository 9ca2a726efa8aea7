#pragma once

#include "sheets/sheets.h"

// What floats over the map.
namespace tenfoot {

// The menu, the dungeon's name, whether it is saved, and the floor.
void drawTitleBar(Ui& ui, Workspace& workspace, Sheets& sheets, Rect rect);
// What a tap on the map will do, or why the dungeon is not saved, or else the first visit's line of help.
void drawBanner(Ui& ui, Workspace& workspace, const Rect& map);
// 0 if there is none.
float bannerHeight(Ui& ui, Workspace& workspace, const Rect& map);
void drawToast(Ui& ui, Workspace& workspace, const Rect& area, bool atTop);
void drawProgress(Ui& ui, Workspace& workspace);

}  // namespace tenfoot
