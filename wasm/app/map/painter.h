#pragma once

#include <unordered_map>

#include "drawing/style.h"
#include "dungeon/dungeon.h"
#include "map/camera.h"

namespace tenfoot {

const Palette& paletteFor(const Ui& ui, const Dungeon& dungeon);

// Paints spaces in the dungeon's style, and keeps each one's shapes until it changes.
class Painter {
 public:
  void forget() { drawings_.clear(); }
    // Returns the spaces that are in view.
  std::vector<SpaceId> paint(Ui& ui, const Camera& camera, const Dungeon& dungeon, int floor, SpaceId selected);

 private:
  struct Drawing {
    std::uint32_t revision = 0;
    Shapes shapes;
    bool adorned = false;
  };

  const Drawing& drawingOf(const Dungeon& dungeon, SpaceId id, bool adorned);

  std::unordered_map<SpaceId, Drawing> drawings_;
};

}  // namespace tenfoot
