#pragma once

#include "ui/ui.h"
#include "workspace/workspace.h"

namespace tenfoot {

// Asks for the face of a real die, for as long as a command is waiting for one.
class Keypad {
 public:
  void draw(Ui& ui, Workspace& workspace, const DieWanted& request);

 private:
  std::optional<int> drawDigits(Ui& ui, Rect rect, int sides);

  std::optional<int> takeKey(Shortcut key, int sides);
  std::optional<int> addDigit(int digit, int sides);

  std::string typed_;
};

}  // namespace tenfoot
