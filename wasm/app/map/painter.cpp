#include "map/painter.h"

#include "drawing/map.h"
#include "dungeon/standing.h"
#include "map/badge.h"
#include "map/brush.h"
#include "map/overlays.h"

namespace tenfoot {
namespace {

// For each layer, the scale below which it would only be noise.
constexpr std::array<float, layerCount> leastScales{0.5F, 1.1F, 0, 1.2F, 0.9F, 2, 0.3F, 0.7F, 0.15F, 0.6F, 0.55F, 0};
constexpr float leastScaleForDots = 2.4F;
constexpr float leastScaleForBadges = 1.6F;
constexpr std::size_t mostDrawingsKept = 4000;
// With more than this in view, the map is painted on tiles.
constexpr std::size_t mostSpacesPaintedLive = 200;
constexpr int mostRoomsPaintedLive = 50;

void paintSelection(const Ui& ui, Brush& brush, const Space& space) {
  brush.paint({Layer::Floor, ShapeForm::Fill, Ink::Accent, 0, inFeet(space.outline)},
              Colour{0xe8a33c, ui.dark ? 0.16F : 0.24F});
}

std::vector<SpaceId> spacesInView(const Ui& ui, const Camera& camera, const Dungeon& dungeon, int floor) {
  return dungeon.touching(floor, camera.boxOf(ui.screen()).grown(square));
}

// At a corner of each room that a faction holds, so that its colour is not all that tells it.
void drawBadges(Ui& ui, const Camera& camera, const Dungeon& dungeon, const std::vector<SpaceId>& spaces) {
  for (const SpaceId id : spaces) {
    const Space& room = dungeon[id];
    if (room.area == AreaId::None) continue;
    const Point corner = std::ranges::min(room.outline, {}, [](Point point) { return point.x + point.y; });
    drawBadge(ui, camera.toScreen(inFeet(corner)), 16, dungeon, room.area);
  }
}

// A cleared area is paler, and a room that the last restocking changed has a band inside its walls.
void paintAreas(Brush& brush, const Dungeon& dungeon, const std::vector<SpaceId>& spaces) {
  for (const SpaceId id : spaces) {
    const Space& room = dungeon[id];
    if (room.area != AreaId::None) {
      const float strength = standingOf(dungeon, room.area) == Standing::Cleared ? 0.08F : 0.22F;
      brush.paint({Layer::Floor, ShapeForm::Fill, Ink::Accent, 0, inFeet(room.outline)},
                  tintOf(room.area).faded(strength));
    }
    if (!room.history.empty() && room.history.back().roll > 0 && room.history.back().visit == dungeon.header.visit)
      brush.paint({Layer::Floor, ShapeForm::Loop, Ink::Accent, 6, inFeet(room.outline)}, Colour{0xf0a020, 0.85F});
  }
}

}  // namespace

const Palette& paletteFor(const Ui& ui, const Dungeon& dungeon) {
  return ui.dark ? styleOf(dungeon).night : styleOf(dungeon).day;
}

const Painter::Drawing& Painter::drawingOf(const Dungeon& dungeon, SpaceId id, bool adorned) {
  Drawing& drawing = drawings_[id];
  if (drawing.revision != dungeon.revisionOf(id)) drawing = {dungeon.revisionOf(id), drawSpace(dungeon, id)};
  if (adorned && !std::exchange(drawing.adorned, true))
    std::ranges::move(drawOrnament(dungeon, id), std::back_inserter(drawing.shapes));
  return drawing;
}

std::vector<SpaceId> Painter::paint(Ui& ui, const Camera& camera, const Dungeon& dungeon, Subject subject,
                                    SpaceId selected) {
  if (drawings_.size() > mostDrawingsKept) drawings_.clear();
  if (std::exchange(tiled_, {subject, ui.dark, Ui::density(), ui.graphicsContext}) != tiled_) tiles_.forget();
  const auto painting = [&](const Camera& eye, const std::vector<SpaceId>& spaces, SpaceId marked) {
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
  if (const Space* space = dungeon.find(selected); space != nullptr && space->floor == subject.floor)
    paintSelection(ui, brush, *space);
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
    paintAreas(brush, dungeon, spaces);
    return;
  }

  std::array<std::vector<const Shape*>, layerCount> layers;
  for (const SpaceId id : spaces) {
    for (const Shape& shape : drawingOf(dungeon, id, shows(Layer::Hatching)).shapes) {
      if (shows(shape.layer)) layers[static_cast<std::size_t>(shape.layer)].push_back(&shape);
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
    if (static_cast<Layer>(index) == Layer::Grid) paintAreas(brush, dungeon, spaces);
    if (static_cast<Layer>(index) == Layer::Grid && std::ranges::binary_search(spaces, selected))
      paintSelection(ui, brush, dungeon[selected]);
  }
  if (camera.scale() >= leastScaleForBadges) drawBadges(ui, camera, dungeon, spaces);
}

}  // namespace tenfoot
