#include "map/map_view.h"

#include "drawing/map.h"
#include "dungeon/thresholds.h"
#include "geometry/polygon.h"
#include "layout/furniture.h"
#include "map/overlays.h"
#include "play/party.h"
#include "support/text.h"

namespace tenfoot {

bool MapView::draw(Ui& ui, Workspace& workspace, const Rect& clear) {
  followClear(clear, false);
  const auto tap = ui.input().tapped;
  const bool chose = tap && ui.tapped("map") && takeTap(workspace, *tap);
  // What was chosen is brought into view once the panels have made way for it.
  if (!chose) steer(ui, workspace, clear, true);
  const std::vector<SpaceId> spaces = paint(ui, workspace, clear);
  const Dungeon& dungeon = workspace.shown();
  const bool picksRooms = workspace.assigning != AreaId::None || workspace.mode == Mode::Revealing;

  if (workspace.inPlay()) drawParty(ui, camera_, dungeon, workspace.floor);
  if (!picksRooms) drawMarkers(ui, dungeon, spaces, clear);
  for (const SpaceId id : picksRooms ? std::span(spaces) : std::span<const SpaceId>()) {
    const Vec middle = camera_.toScreen(inFeet(boundsOf(dungeon[id].outline).centre()));
    if (dungeon[id].isRoom() && clear.inset(0, 60).contains(middle))
      ui.landmark(phrase("room:{}", numberOf(id)), middle);
  }
  landing_.draw(ui, workspace, camera_, {paletteFor(ui, dungeon)[Ink::Rock]});
  return chose;
}

void MapView::drawStill(Ui& ui, Workspace& workspace, const Rect& clear, bool pans) {
  followClear(clear, true);
  steer(ui, workspace, clear, pans);
  markUnexplored(ui, camera_, workspace.shown(), paint(ui, workspace, clear));
}

// The editor leaves another part of the screen clear, and the middle of the map moves there.
void MapView::followClear(const Rect& clear, bool editing) {
  const Vec before = std::exchange(middle_, clear.centre());
  if (std::exchange(editing_, editing) != editing) camera_.glide(middle_ - before);
}

std::vector<SpaceId> MapView::paint(Ui& ui, const Workspace& workspace, const Rect& clear) {
  if (std::exchange(showing_, workspace.showings()) != showing_) painter_.forget();
  ui.draggable("map", ui.screen());
  ui.landmark("map:clear", clear.centre());
  ui.landmark("map:origin", camera_.toScreen({}));
  return painter_.paint(ui, camera_, workspace.shown(),
                        {workspace.floor, workspace.revision(), workspace.mode == Mode::Revealing}, workspace.selected);
}

void MapView::steer(Ui& ui, Workspace& workspace, const Rect& clear, bool pans) {
  camera_.steer(ui, clear, ui.draggable("map", {}) && (pans || ui.input().abandoned));
  const auto cameraTarget = std::exchange(workspace.cameraTarget, std::nullopt);
  if (!cameraTarget) return;
  // The buttons lie along the right, and the scale along the bottom.
  const Rect free{clear.left, clear.top, clear.right - 62, clear.bottom};
  if (cameraTarget->place && !cameraTarget->whole) {
    camera_.reveal(*cameraTarget->place, {free.left, free.top, free.right, free.bottom - 36});
  } else {
    camera_.frame(cameraTarget->place ? *cameraTarget->place : floorBounds(workspace.shown(), workspace.floor), free,
                  cameraTarget->atOnce);
  }
  ui.animate();
}

bool MapView::takeTap(Workspace& workspace, Vec tap) {
  const Dungeon& dungeon = workspace.shown();
  const Point place = toPoint(camera_.toMap(tap));
  SpaceId space = dungeon.spaceAt(workspace.floor, place);
  // From far out, a pin is smaller than a finger.
  auto pinReach = static_cast<Length>(touchSize / 2 / camera_.scale() * foot);
  for (const SpaceId id : space == SpaceId::None ? dungeon.touching(workspace.floor, Box::around(place, pinReach))
                                                 : std::vector<SpaceId>()) {
    const Length away = distance(place, boundsOf(dungeon[id].outline).centre());
    if (dungeon[id].origin == Origin::Pinned && away <= pinReach) std::tie(space, pinReach) = std::pair(id, away);
  }
  if (workspace.mode == Mode::Revealing) {
    if (space != SpaceId::None)
      workspace.run(isRevealed(dungeon, space) ? Command(command::Hide{space}) : command::Reveal{space});
    return false;
  }
  if (workspace.assigning != AreaId::None) {
    if (space == SpaceId::None || !dungeon[space].isRoom()) return false;
    workspace.run(
        command::Assign{{space}, dungeon[space].area == workspace.assigning ? AreaId::None : workspace.assigning});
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
  if (space == SpaceId::None || dungeon[space].origin == Origin::Blank) return false;
  workspace.selected = space;
  workspace.cameraTarget = {Box::around(place, square)};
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
      const Vec anchor = inFeet(exit.inWall() ? exit.span.ahead(depthOf(dungeon, exit) * 3 / 4).centre() : exit.at);
      const Vec at = camera_.toScreen(anchor) + (markerPlace(dungeon, exit) - anchor).unit() *
                                                    std::min(radius + 2 + camera_.scale() * (exit.inWall() ? 1.4F : 3),
                                                             Camera::border - radius - 2);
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

}  // namespace tenfoot
