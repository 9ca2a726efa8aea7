#pragma once

#include "platform/canvas.h"
#include "screen.h"

namespace tenfoot {

struct App {
  Canvas canvas;
  Ui ui;
  Workspace workspace;
  Screen screen;
};

// Made at the first call, which opens the canvas.
App& app();

}  // namespace tenfoot
