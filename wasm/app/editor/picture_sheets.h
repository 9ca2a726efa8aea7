#pragma once

#include "sheets/sheets.h"

namespace tenfoot {

// The picture and the key of the floor in view.
Page pictureSheet(Workspace& workspace);
// Asks how far apart two taps were.
Page scaleSheet(Workspace& workspace, Point from, Point to);
Page pasteKeySheet(Workspace& workspace, int floor);

}  // namespace tenfoot
