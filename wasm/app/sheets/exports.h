#pragma once

#include "workspace/workspace.h"

namespace tenfoot {

// Hands the page an export to save, named for the dungeon. `options` are exportDungeon()'s.
void saveExport(Workspace& workspace, std::string_view format, const std::string& options);

}  // namespace tenfoot
