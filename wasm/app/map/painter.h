#pragma once

#include <unordered_map>

#include "dungeon/dungeon.h"
#include "map/camera.h"

namespace tenfoot {

// Paints the engine's shapes with Dear ImGui, and keeps each space's until the space changes.
class Painter {
 public:
  void forget() { drawings_.clear(); }
  void paint(Ui& ui, const Camera& camera, const Dungeon& dungeon, const std::vector<SpaceId>& spaces,
             SpaceId selected);

 private:
  struct Drawing {
    std::uint32_t revision = 0;
    Shapes shapes;
    bool hatched = false;
  };

  const Drawing& drawingOf(const Dungeon& dungeon, SpaceId id, bool hatched);
  void paintShape(Ui& ui, const Camera& camera, const Shape& shape, Colour colour);

  std::unordered_map<SpaceId, Drawing> drawings_;
  std::vector<ImVec2> points_;
};

}  // namespace tenfoot
