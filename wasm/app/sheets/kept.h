#pragma once

#include "sheets/sheets.h"

// The referee's themes and procedures, which belong to the library and not to any one dungeon.
namespace tenfoot {

// From a theme file's text. It never takes the place of another.
void keepTheme(Workspace& workspace, const std::string& file);
// Null if the library has none of that name.
const Kept* keptNamed(const Workspace& workspace, Kept::Kind kind, std::string_view name);
// For the library's sheet.
void drawKept(Ui& ui, Column& column, Workspace& workspace, Sheets& sheets);

}  // namespace tenfoot
