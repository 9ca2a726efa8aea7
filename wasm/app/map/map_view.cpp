#include "map/map_view.h"

#include "drawing/map.h"
#include "geometry/polygon.h"
#include "layout/furnishing.h"
#include "play/party.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// Farther out than this, markers crowd each other, and a tap means a room.
constexpr float leastMarkerScale = 0.55F;

}  // namespace

bool MapView::draw(Ui& ui, Workspace& workspace, const Rect& clear) {
  if (std::exchange(showing_, workspace.showings()) != showing_) painter_.forget();
  const auto tap = ui.input().tapped;
  const bool chose = tap && ui.tapped("map") && takeTap(workspace, *tap);
  // What was chosen is brought into view once the panels have made way for it.
  if (!chose) steer(ui, workspace, clear);
  ui.draggable("map", ui.screen());
  ui.landmark("map:clear", clear.centre());

  const Dungeon& dungeon = workspace.shown();
  const std::vector<SpaceId> spaces = dungeon.touching(workspace.floor, camera_.boxOf(ui.screen()).grown(square));
  painter_.paint(ui, camera_, dungeon, spaces, workspace.selected);
  if (workspace.inPlay()) drawParty(ui, dungeon, workspace.floor);
  if (workspace.assigning == AreaId::None) drawMarkers(ui, dungeon, spaces, clear);
  for (const SpaceId id : workspace.assigning == AreaId::None ? std::span<const SpaceId>() : spaces) {
    const Vec middle = camera_.toScreen(inFeet(boundsOf(dungeon[id].outline).centre()));
    if (dungeon[id].isRoom() && clear.inset(0, 60).contains(middle))
      ui.landmark(phrase("room:{}", numberOf(id)), middle);
  }
  landing_.draw(ui, workspace, camera_, {paletteFor(ui, dungeon)[Ink::Rock]});
  return chose;
}

void MapView::steer(Ui& ui, Workspace& workspace, const Rect& clear) {
  const Input& input = ui.input();
  camera_.keepCentred(ui.screen().centre() - std::exchange(lastScreen_, ui.screen()).centre());
  if (ui.draggable("map", {})) {
    if (input.pressed || input.drag.length() > 0) camera_.pan(input.drag);
    if (input.pinch != 1) camera_.zoom(input.position, input.pinch);
    if (input.released) camera_.fling(*input.released);
  }
  if (const float notches = ui.wheelOver("map"); notches != 0 && input.hover)
    camera_.zoom(*input.hover, std::pow(1.2F, notches));
  if (const auto sight = std::exchange(workspace.sight, std::nullopt)) {
    if (sight->place && sight->whole) {
      camera_.frame(*sight->place, clear, sight->atOnce);
    } else if (sight->place) {
      // The scale and the buttons lie along the bottom.
      camera_.reveal(*sight->place, {clear.left, clear.top, clear.right, clear.bottom - 36});
    } else {
      camera_.frame(floorBounds(workspace.shown(), workspace.floor), clear, sight->atOnce);
    }
  }
  camera_.animate(ui);
}

bool MapView::takeTap(Workspace& workspace, Vec tap) {
  const Dungeon& dungeon = workspace.shown();
  const Point place = toPoint(camera_.toMap(tap));
  const SpaceId space = dungeon.spaceAt(workspace.floor, place);
  if (workspace.assigning != AreaId::None) {
    if (space == SpaceId::None || !dungeon[space].isRoom()) return false;
    JsonWriter json = command("assign");
    json.key("spaces").list(std::array{numberOf(space)});
    workspace.run(dungeon[space].area == workspace.assigning ? json.field("area", "neutral")
                                                             : json.field("area", numberOf(workspace.assigning)));
    return false;
  }
  ExitId nearest = ExitId::None;
  // Over a room, a tap must be closer to the marker to mean it.
  float reach = space == SpaceId::None ? 30 : touchSize / 2 - 4;
  for (const auto& [exit, at] : markers_) {
    if (dungeon.find(exit) == nullptr) continue;
    const float away =
        std::min((tap - at).length(), (tap - camera_.toScreen(inFeet(dungeon[exit].position()))).length() + 6);
    if (away >= reach) continue;
    nearest = exit;
    reach = away;
  }
  if (nearest != ExitId::None) {
    workspace.explore(nearest);
    return true;
  }
  if (space == SpaceId::None) return false;
  workspace.selected = space;
  workspace.sight = {Box::around(place, square)};
  return true;
}

void MapView::drawMarkers(Ui& ui, const Dungeon& dungeon, const std::vector<SpaceId>& spaces, const Rect& clear) {
  markers_.clear();
  if (camera_.scale() < leastMarkerScale) return;
  const float radius = std::clamp(camera_.scale() * 4.5F, 6.0F, 13.0F);
  for (const SpaceId id : spaces) {
    for (const ExitId exitId : dungeon.exitsOf(id)) {
      const Exit& exit = dungeon[exitId];
      if (!exit.unexplored()) continue;
      const Vec anchor = inFeet(exit.position());
      const Vec at = camera_.toScreen(anchor) +
                     (markerPlace(exit) - anchor).unit() * (radius + 2 + camera_.scale() * (exit.inWall() ? 1.4F : 3));
      markers_.emplace_back(exitId, at);
      Ui::canvas().AddCircleFilled(toImGui(at), radius + 1.5F, toImGui(ui.look().panel));
      Ui::canvas().AddCircleFilled(toImGui(at), radius, toImGui(ui.look().accent));
      ui.line(Rect::around(at, 40, 40), "?",
              {Face::Bold, radius > 10  ? 24.0F
                           : radius > 7 ? 16.0F
                                        : 12.0F},
              ui.look().onAccent, Align::Centre);
      if (clear.contains(at)) ui.landmark(phrase("exit:{}", numberOf(exitId)), at);
    }
  }
}

void MapView::drawParty(Ui& ui, const Dungeon& dungeon, int floor) const {
  const SpaceId id = partyPlace(dungeon);
  if (dungeon[id].floor != floor) return;
  const float radius = std::clamp(camera_.scale() * 4, 9.0F, 15.0F);
  Vec at = camera_.toScreen(inFeet(openestPoint(dungeon[id].outline)));
  // It stands beside the room's number.
  if (dungeon[id].isRoom()) at = at + Vec{-1, 1} * std::min(radius * 1.3F, camera_.scale() * 6);
  Ui::canvas().AddCircleFilled(toImGui(at), radius + 2, toImGui(Colour{0xffffff}));
  Ui::canvas().AddCircleFilled(toImGui(at), radius, toImGui(Colour{0x1f6f5c}));
  ui.icon(at, "users", {0xffffff}, radius > 12 ? 18 : 12);
  ui.landmark("party", at);
}

void MapView::drawScale(Ui& ui, Vec corner) const {
  int length = 10;
  for (int step = 0; static_cast<float>(length) * camera_.scale() < 36; ++step)
    length = step % 3 == 1 ? length * 5 / 2 : length * 2;
  const float width = static_cast<float>(length) * camera_.scale();
  const std::string label = phrase("{} ft", withCommas(length));
  const float labelWidth = ui.widthOf(label, type::label);
  const float end = corner.x + width + labelWidth + 14;
  ui.fill({corner.x - 8, corner.y - 18, end + 34, corner.y + 6}, ui.look().panel.faded(0.85F), 8);
  ui.icon({end + 8, corner.y - 6}, "navigation-2", ui.look().muted, 14);
  ui.line({end + 17, corner.y - 15, end + 34, corner.y + 3}, "N", type::label, ui.look().muted);
  const std::array bar{toImGui(corner - Vec{0, 9}), toImGui(corner - Vec{0, 3}), toImGui(corner + Vec{width, -3}),
                       toImGui(corner + Vec{width, -9})};
  Ui::canvas().AddPolyline(bar.data(), static_cast<int>(bar.size()), toImGui(ui.look().muted), ImDrawFlags_None, 1.5F);
  ui.line({corner.x + width + 6, corner.y - 15, corner.x + width + 6 + labelWidth, corner.y + 3}, label, type::label,
          ui.look().muted);
}

}  // namespace tenfoot
