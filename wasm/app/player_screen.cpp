#include "player_screen.h"

#include "bars.h"
#include "drawing/map.h"
#include "dungeon/key.h"
#include "dungeon/wording.h"
#include "host.h"
#include "hotkeys.h"
#include "map/overlays.h"
#include "play/party.h"
#include "support/text.h"

namespace tenfoot {

void PlayerScreen::follow(Ui& ui, const Workspace& workspace, const Rect& clear) {
  const Dungeon& dungeon = workspace.players();
  const bool opening = followed_ == std::pair(0, 0);
  const std::pair now(workspace.revision(), workspace.floor);
  if (std::exchange(followed_, now) != now) {
    painter_.forget();
    selected_ = SpaceId::None;
    floor_ = dungeon.hasFloor(workspace.floor) ? workspace.floor : dungeon[partyPlace(dungeon)].floor;
    refit_ = true;
  }
  const Rect before = std::exchange(clear_, clear);
  const bool turned = before.width() != clear.width() || before.height() != clear.height();
  if (!std::exchange(refit_, false) && !turned) return;
  // A television is seen from across the room.
  camera_.frame(floorBounds(dungeon, floor_).grown(halfSquare), clear, opening || turned, 2);
  ui.animate();
}

void PlayerScreen::drawHeading(Ui& ui, const Dungeon& dungeon, Rect rect, bool unrevealed) {
  ui.surface("title-bar", rect, 14);
  rect = rect.inset(4, 4);
  if (iconButton(ui, "fit", rect.cutRight(touchSize), "maximize")) refit_ = true;
  for (const int way : dungeon.floors().size() > 1 ? std::vector{1, -1} : std::vector<int>()) {
    const int beside = floorBeside(dungeon, floor_, way);
    const bool tapped = iconButton(ui, way > 0 ? "floor-down" : "floor-up", rect.cutRight(touchSize),
                                   way > 0 ? "chevron-down" : "chevron-up", beside != 0);
    const bool keyed = ui.input().shortcut == (way > 0 ? Shortcut::FloorDown : Shortcut::FloorUp);
    if (beside == 0 || (!tapped && !keyed)) continue;
    floor_ = beside;
    selected_ = SpaceId::None;
    refit_ = true;
  }
  rect.cutLeft(10);
  ui.line(rect.cutBottom(18),
          unrevealed ? "Reveal rooms from the referee's menu" : phrase("The players' map of floor {}", floor_),
          {Face::Text, 17}, ui.look().muted);
  ui.line(rect, dungeon.header.name, type::heading, ui.look().text);
}

void PlayerScreen::drawDescription(Ui& ui, const Dungeon& dungeon, Rect rect) const {
  const Space& space = dungeon[selected_];
  const auto words = [&](Column& column) {
    column.cutTop(10);
    ui.paragraph(column, joined({spaceLabel(space), spaceName(space)}, "  "), type::heading, ui.look().text);
    hint(ui, column, space.shape);
    ui.paragraph(column, keyEntry(dungeon, selected_).seen, type::body, ui.look().text);
    column.cutTop(12);
  };
  const Rect card = rect.cutBottom(std::min(rect.height() * 0.6F, ui.measure(rect.inset(margin, 0), words)));
  ui.surface("description", card, 14);
  ui.scroll("description", card, words);
}

bool PlayerScreen::drawLatch(Ui& ui, const Rect& track) {
  const float travel = track.width() - track.height();
  ui.surface("latch-track", track, track.height() / 2);
  ui.line({track.left + track.height(), track.top, track.right - 8, track.bottom}, "Slide for the referee", type::body,
          ui.look().muted.faded(1 - slid_ / travel), Align::Centre);
  const Rect knob =
      Rect::around({track.left + track.height() / 2 + slid_, track.centre().y}, track.height(), track.height());
  const bool held = ui.draggable("latch", knob);
  ui.fill(knob.inset(3, 3), ui.look().accent, track.height() / 2);
  ui.icon(knob.centre(), "chevrons-right", ui.look().onAccent);
  slid_ = held ? std::clamp(slid_ + ui.input().drag.x, 0.0F, travel) : 0;
  if (!held || ui.input().down) return false;
  return std::exchange(slid_, 0) > travel * 0.85F && !ui.input().abandoned;
}

void PlayerScreen::draw(Ui& ui, Workspace& workspace) {
  const Dungeon& dungeon = workspace.players();
  const bool latched = workspace.usage != Usage::Watching;
  const float width = std::min(ui.safe().width(), 520.0F);
  Rect clear = ui.safe();
  const Rect heading = clear.cutTop(68).cutLeft(width).inset(8, 8);
  const Rect foot = clear.cutBottom(latched ? 68 : 0);
  camera_.steer(ui, clear, ui.draggable("map", ui.screen()));
  follow(ui, workspace, clear);
  if (const auto tap = ui.input().tapped; tap && ui.tapped("map"))
    selected_ = dungeon.spaceAt(floor_, toPoint(camera_.toMap(*tap)));
  ui.landmark("map:clear", clear.centre());
  markUnexplored(ui, camera_, dungeon, painter_.paint(ui, camera_, dungeon, {floor_}, selected_));
  if (workspace.inPlay() && dungeon.spaces().size() > 1) drawParty(ui, camera_, dungeon, floor_);
  drawScale(ui, camera_, {clear.left + 18, clear.bottom - 14});
  if (selected_ != SpaceId::None) drawDescription(ui, dungeon, Rect(clear).cutLeft(width).inset(8, 8));
  drawHeading(ui, dungeon, heading, latched && !workspace.inPlay() && dungeon.spaces().size() == 1);
  // The referee's own messages are not for the table.
  if (!latched) drawToast(ui, workspace, clear, false);
  const Shortcut key = ui.input().shortcut;
  refit_ = refit_ || key == Shortcut::Fit;
  if (refit_ || ui.input().released) ui.animate();
  if (!latched) {
    if (key == Shortcut::Close) host::ask(host::PageRequest::Leave);
  } else if (drawLatch(ui, Rect::around(foot.centre(), 280, 48)) || key == Shortcut::LeavePlayers) {
    workspace.mode = Mode::Play;
  }
}

}  // namespace tenfoot
