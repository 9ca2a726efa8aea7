#pragma once

#include "map/painter.h"
#include "workspace/workspace.h"

namespace tenfoot {

// What the table may see. It draws from the players' dungeon alone, and alters nothing.
class PlayerScreen {
 public:
  void draw(Ui& ui, Workspace& workspace);
  // The next draw starts from the referee's floor, with all of it in view.
  void reset() { followed_ = {0, 0}; }

 private:
  void follow(Ui& ui, const Workspace& workspace, const Rect& clear);
  void drawHeading(Ui& ui, const Dungeon& dungeon, Rect rect, bool unrevealed);
  void drawDescription(Ui& ui, const Dungeon& dungeon, Rect rect) const;
  // True once the knob has been slid all the way.
  bool drawLatch(Ui& ui, const Rect& track);

  Camera camera_;
  Painter painter_;
  // The workspace's revision and floor.
  std::pair<int, int> followed_;
  Rect clear_;
  int floor_ = 1;
  bool refit_ = false;
  SpaceId selected_ = SpaceId::None;
  float slid_ = 0;
};

}  // namespace tenfoot
