#include "map/tiles.h"

namespace tenfoot {

void Tiles::show(Ui& ui, const Camera& camera, const Painting& painting) {
  constexpr float side = 192;
  // While the zoom is changing, the old tiles are stretched, within reason.
  const bool zooming = std::exchange(lastScale_, camera.scale()) != camera.scale() || ui.input().down;
  if (camera.scale() != scale_ && (!zooming || camera.scale() < scale_ / 1.5F || camera.scale() > scale_ * 2)) {
    forget();
    scale_ = camera.scale();
  }
  if (camera.scale() != scale_) ui.animate();

  const float density = Ui::density();
  const float shown = side * camera.scale() / scale_;
  const Vec origin = camera.toScreen({});
  const auto tileAt = [&](float x, float y) {
    return Point{static_cast<int>(std::floor((x - origin.x) / shown)),
                 static_cast<int>(std::floor((y - origin.y) / shown))};
  };
  const auto cornerOf = [](Point tile, float size) {
    return Vec{static_cast<float>(tile.x), static_cast<float>(tile.y)} * size;
  };
  const auto onPixel = [density](float place) { return std::round(place * density) / density; };
  const Box inView = Box::between(tileAt(0, 0), tileAt(ui.screen().right, ui.screen().bottom));
  std::erase_if(tiles_, [&](const auto& tile) { return !inView.grown(1).touches(Box::around(tile.first, 0)); });

  for (Point tile{0, inView.top}; tile.y <= inView.bottom; ++tile.y) {
    for (tile.x = inView.left; tile.x <= inView.right; ++tile.x) {
      const auto [entry, isNew] = tiles_.try_emplace(tile, static_cast<int>(std::lround(side * density)));
      if (isNew) ui.drawOn(entry->second, side, [&] { painting(Camera(cornerOf(tile, -side), scale_)); });
      const Vec low = origin + cornerOf(tile, shown);
      const Vec high = origin + cornerOf(tile + Point{1, 1}, shown);
      entry->second.show(Ui::canvas(), {onPixel(low.x), onPixel(low.y), onPixel(high.x), onPixel(high.y)});
    }
  }
}

}  // namespace tenfoot
