#pragma once

#include "sheets/sheets.h"

namespace tenfoot {

// The shortcuts that work over the map, whenever no sheet is open. The camera takes its own.
void obeyShortcut(Shortcut key, Workspace& workspace, Sheets& sheets);

// The next floor that has anything on it, up for -1 and down for 1; 0 if there is none.
int floorBeside(const Dungeon& dungeon, int floor, int way);

}  // namespace tenfoot
