#pragma once

#include "editor/kit.h"
#include "sheets/sheets.h"

// The editor's sheets.
namespace tenfoot {

// What the tool in hand makes. The kit must outlive the page.
Page toolSheet(Workspace& workspace, Kit& kit);
Page changeExitSheet(Workspace& workspace, ExitId id);
// Its level, its number and its lock.
Page spaceSheet(Workspace& workspace, SpaceId id);

}  // namespace tenfoot
