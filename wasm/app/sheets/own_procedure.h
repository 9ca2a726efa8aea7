#pragma once

#include "sheets/sheets.h"

namespace tenfoot {

// For the library's procedure of this name, or with "" for a new one.
Page procedureSheet(Workspace& workspace, const std::string& name);

}  // namespace tenfoot
