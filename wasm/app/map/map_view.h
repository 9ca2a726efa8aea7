#pragma once

#include "map/falling_dice.h"
#include "map/painter.h"
#include "workspace/workspace.h"

namespace tenfoot {

// The map under the referee's fingers.
class MapView {
 public:
  // It fills the screen; `clear` is the part that no panel covers. True if a space or an exit was tapped.
  bool draw(Ui& ui, Workspace& workspace, const Rect& clear);
  // The map alone, for an editor to work over. Unless it `pans`, one finger leaves it where it is.
  void drawStill(Ui& ui, Workspace& workspace, const Rect& clear, bool pans);
  const Camera& camera() const { return camera_; }
  void zoom(Vec about, float factor) { camera_.zoom(about, factor); }
  float scale() const { return camera_.scale(); }

 private:
  void followClear(const Rect& clear, bool editing);
  void steer(Ui& ui, Workspace& workspace, const Rect& clear, bool pans);
  std::vector<SpaceId> paint(Ui& ui, const Workspace& workspace, const Rect& clear);
  bool takeTap(Workspace& workspace, Vec tap);
  void drawMarkers(Ui& ui, const Dungeon& dungeon, const std::vector<SpaceId>& spaces, const Rect& clear);

  Camera camera_;
  Painter painter_;
  Landing landing_;
  std::vector<std::pair<ExitId, Vec>> markers_;
  int showing_ = 0;
  Vec middle_;
  bool editing_ = false;
};

}  // namespace tenfoot
