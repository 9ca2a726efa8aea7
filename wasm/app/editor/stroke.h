#pragma once

#include "editor/kit.h"
#include "map/camera.h"
#include "workspace/workspace.h"

namespace tenfoot {

// One drag in the editor, from the press to the command that it becomes.
class Stroke {
 public:
  // Nothing, if a drag from there is to move the map.
  static std::optional<Stroke> beginAt(Vec pixel, const Kit& kit, const Camera& camera, const Workspace& workspace);

  void moveTo(Point place, const Camera& camera);
  // What it would make, with its size or with what is in its way.
  void draw(Ui& ui, const Camera& camera, const Workspace& workspace) const;
  void finish(Workspace& workspace) const;

 private:
  enum class Kind : std::uint8_t { Room, Corridor, Move, Resize };

  std::vector<Polygon> outlines(const Dungeon& dungeon, int floor) const;

  Kind kind_ = Kind::Room;
  DrawnShape shape_ = DrawnShape::Rectangle;
  SpaceId space_ = SpaceId::None;
  // Where the finger began or, in resizing, the corner that stays put.
  Point anchor_;
  Box before_;
  Box box_;
  std::vector<Cell> path_;
};

// Where the handles that resize a space stand on screen, clockwise from the north-west.
std::array<Vec, 4> handlesOf(const Space& space, const Camera& camera);

}  // namespace tenfoot
