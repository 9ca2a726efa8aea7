#pragma once

#include <unordered_map>

#include "drawing/style.h"
#include "dungeon/dungeon.h"
#include "map/tiles.h"

namespace tenfoot {

// Farther out than this, markers crowd each other, and a tap means a room.
constexpr float leastMarkerScale = 0.55F;

const Palette& paletteFor(const Ui& ui, const Dungeon& dungeon);

// Paints spaces in the dungeon's style, and keeps each one's shapes until it changes.
class Painter {
 public:
  struct Subject {
    int floor = 1;
    // Differs whenever the dungeon does.
    int revision = 0;
    // What the party has not seen is darkened.
    bool veiled = false;

    bool operator==(const Subject&) const = default;
  };

  // For when the dungeon is another object.
  void forget() {
    drawings_.clear();
    tiles_.forget();
  }
  // Returns the spaces that are in view, unless they are too many and too small to be marked.
  std::vector<SpaceId> paint(Ui& ui, const Camera& camera, const Dungeon& dungeon, Subject subject, SpaceId selected);

 private:
  struct Drawing {
    std::uint32_t revision = 0;
    float leastType = 0;
    Shapes shapes;
    bool adorned = false;
  };

  const Drawing& drawingOf(const Dungeon& dungeon, SpaceId id, bool adorned, float scale);
  void paintSpaces(Ui& ui, const Camera& camera, const Dungeon& dungeon, const std::vector<SpaceId>& spaces,
                   SpaceId selected);

  std::unordered_map<SpaceId, Drawing> drawings_;
  // Whether walls were thick, and whether there was a picture.
  std::pair<bool, bool> drawnFor_;
  Tiles tiles_;
  // What the tiles were painted from: the subject, the look, the screen's density, its graphics context, and a picture.
  std::tuple<Subject, bool, float, int, bool> tiled_;
};

}  // namespace tenfoot
