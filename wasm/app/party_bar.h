#pragma once

#include "sheets/sheets.h"

namespace tenfoot {

// The clock, and what the party can do where it stands. It shows once play has begun, and takes its room from the
// map's.
void drawPartyBar(Ui& ui, Workspace& workspace, Sheets& sheets, Rect& map);

}  // namespace tenfoot
