#pragma once

#include "sheets/sheets.h"

namespace tenfoot {

// The sheet whose form has this address; empty if its subject has gone.
std::optional<Page> sheetAt(Workspace& workspace, std::string_view address);

}  // namespace tenfoot
