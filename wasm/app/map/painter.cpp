#include "map/painter.h"

#include "drawing/map.h"
#include "dungeon/standing.h"
#include "dungeon/thresholds.h"
#include "map/brush.h"
#include "map/overlays.h"
#include "map/room_marks.h"
#include "map/underlay.h"

namespace tenfoot {
namespace {

// For each layer, the scale below which it would only be noise.
constexpr std::array<float, layerCount> leastScales{0.5F, 1.1F, 0,    1.2F,  1.2F, 0.9F, 2, 0.3F,
                                                    0.7F, 0.7F, 1.7F, 0.15F, 0.6F, 0.5F, 0};
constexpr float leastScaleForDots = 2.4F;
constexpr float leastScaleForBadges = 1.6F;
constexpr std::size_t mostDrawingsKept = 4000;
// With more than this in view, the map is painted on tiles.
constexpr std::size_t mostSpacesPaintedLive = 200;
constexpr int mostRoomsPaintedLive = 50;

std::vector<SpaceId> spacesInView(const Ui& ui, const Camera& camera, const Dungeon& dungeon, int floor) {
  return dungeon.touching(floor, camera.boxOf(ui.screen()).grown(deepestThreshold + square));
}

}  // namespace

const Palette& paletteFor(const Ui& ui, const Dungeon& dungeon) {
  return ui.dark ? styleOf(dungeon).night : styleOf(dungeon).day;
}

const Painter::Drawing& Painter::drawingOf(const Dungeon& dungeon, SpaceId id, bool adorned, float scale) {
  // A pin must be found on a busy picture, however far out the view is.
  const float leastType = dungeon[id].origin == Origin::None ? 0 : std::ceil(13 / scale);
  Drawing& drawing = drawings_[id];
  if (const auto revision = drawingRevision(dungeon, id);
      drawing.revision != revision || drawing.leastType != leastType)
    drawing = {revision, leastType,
               drawSpace(dungeon, id, isOnPicture(dungeon, id) || !dungeon[id].hasWalls() ? leastType : 0)};
  if (adorned && !std::exchange(drawing.adorned, true))
    std::ranges::move(drawOrnament(dungeon, id), std::back_inserter(drawing.shapes));
  return drawing;
}

std::vector<SpaceId> Painter::paint(Ui& ui, const Camera& camera, const Dungeon& dungeon, Subject subject,
                                    SpaceId selected) {
  const auto underlay = underlayOf(dungeon, subject.floor);
  const bool showsPicture = underlay && loadUnderlay(ui, *underlay->scan);
  if (std::exchange(drawnFor_, {hasThickWalls(dungeon), underlay.has_value()}) != drawnFor_ ||
      drawings_.size() > mostDrawingsKept)
    drawings_.clear();
  if (std::exchange(tiled_, {subject, ui.dark, Ui::density(), ui.graphicsContext, showsPicture}) != tiled_)
    tiles_.forget();
  const auto painting = [&](const Camera& eye, const std::vector<SpaceId>& spaces, SpaceId marked) {
    if (showsPicture) paintUnderlay(ui, eye, *underlay, dungeon, spaces);
    paintSpaces(ui, eye, dungeon, spaces, marked);
    if (subject.veiled) veilUnseen(ui, eye, dungeon, spaces);
  };

  const bool remote = camera.scale() < leastMarkerScale && dungeon.roomsOn(subject.floor) > mostRoomsPaintedLive;
  std::vector<SpaceId> spaces = remote ? std::vector<SpaceId>() : spacesInView(ui, camera, dungeon, subject.floor);
  if (!remote && spaces.size() <= mostSpacesPaintedLive) {
    painting(camera, spaces, selected);
    return spaces;
  }
  tiles_.show(ui, camera, [&](const Camera& eye) {
    ui.fill(ui.screen(), {paletteFor(ui, dungeon)[Ink::Rock]});
    painting(eye, spacesInView(ui, eye, dungeon, subject.floor), SpaceId::None);
  });
  Brush brush(ui, camera.toScreen({}), camera.scale());
  if (const Space* space = dungeon.find(selected); space != nullptr && space->floor == subject.floor) {
    lightSelection(ui, brush, dungeon, selected);
    bracketSelection(ui, camera, *space);
  }
  return spaces;
}

void Painter::paintSpaces(Ui& ui, const Camera& camera, const Dungeon& dungeon, const std::vector<SpaceId>& spaces,
                          SpaceId selected) {
  const Style& style = styleOf(dungeon);
  const Palette& palette = paletteFor(ui, dungeon);
  const auto shows = [&](Layer layer) {
    return style.shows(layer) && camera.scale() >= leastScales[static_cast<std::size_t>(layer)];
  };
  Brush brush(ui, camera.toScreen({}), camera.scale());
  // With no walls to outline them, floors need a stronger colour.
  if (!shows(Layer::Walls)) {
    for (const SpaceId id : spaces)
      brush.paint({Layer::Floor, ShapeForm::Fill, Ink::Grid, 0, inFeet(dungeon[id].outline)}, {palette[Ink::Grid]});
    markAreas(brush, camera, dungeon, spaces);
    return;
  }

  std::array<std::vector<const Shape*>, layerCount> layers;
  for (const SpaceId id : spaces) {
    for (const Shape& shape : drawingOf(dungeon, id, shows(Layer::Hatching), camera.scale()).shapes) {
      if (shows(shape.layer) || !dungeon[id].hasWalls())
        layers[static_cast<std::size_t>(shape.layer)].push_back(&shape);
    }
  }

  for (std::size_t index = 0; index < layers.size(); ++index) {
    const bool dotted = static_cast<Layer>(index) == Layer::Grid && style.ornate;
    for (const Shape* shape : layers[index]) {
      const Colour colour{palette[shape->ink]};
      if (dotted && camera.scale() >= leastScaleForDots) {
        brush.dot(*shape, colour);
      } else {
        brush.paint(*shape, colour.faded(dotted ? 0.5F : 1));
      }
    }
    if (static_cast<Layer>(index) == Layer::Terrain) markAreas(brush, camera, dungeon, spaces);
    if (static_cast<Layer>(index) == Layer::Grid && std::ranges::binary_search(spaces, selected))
      lightSelection(ui, brush, dungeon, selected);
  }
  if (std::ranges::binary_search(spaces, selected)) bracketSelection(ui, camera, dungeon[selected]);
  if (camera.scale() >= leastScaleForBadges) drawBadges(ui, camera, dungeon, spaces);
}

}  // namespace tenfoot
