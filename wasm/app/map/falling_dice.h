#pragma once

#include "map/camera.h"
#include "workspace/workspace.h"

namespace tenfoot {

// Shows a drop's dice tumbling on to the sheet, and the map coming through under them. Any touch ends it.
class Landing {
 public:
  void draw(Ui& ui, Workspace& workspace, const Camera& camera, Colour paper);

 private:
  std::vector<FallenDie> dice_;
  double began_ = 0;
};

}  // namespace tenfoot
