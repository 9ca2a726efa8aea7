#pragma once

#include "editor/kit.h"
#include "sheets/sheets.h"

namespace tenfoot {

// Uses the tool in hand on a place. `reach` is how far from an exit a tap still means it.
void tapWithTool(Kit& kit, Point place, Length reach, Workspace& workspace, Sheets& sheets);

}  // namespace tenfoot
