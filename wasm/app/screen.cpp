#include "screen.h"

#include "bars.h"
#include "host.h"
#include "hotkeys.h"
#include "map/overlays.h"
#include "party_bar.h"
#include "sheets/addresses.h"
#include "sheets/factions.h"
#include "support/text.h"
#include "workspace/procedure_offers.h"

namespace tenfoot {
namespace {

constexpr float barHeight = 58;
constexpr float handleHeight = 26;
constexpr float mapButtonWidth = touchSize + 8;

}  // namespace

void Screen::draw(Ui& ui, Workspace& workspace) {
  ui.fill(ui.screen(), workspace.isOpen() && !workspace.commands.progress()
                           ? Colour{paletteFor(ui, workspace.shown())[Ink::Rock]}
                           : ui.look().raised);
  if (!workspace.isOpen()) return;
  // A dungeon in the middle of a command is not fit to be shown.
  if (workspace.commands.progress()) {
    drawProgress(ui, workspace);
    return;
  }
  if (ui.input().shortcut == Shortcut::TextView && !sheets_.isOpen()) host::ask(host::PageRequest::TextView);
  // Its banner takes some of the map's room.
  if (workspace.mode == Mode::Revealing && mode_ != Mode::Revealing) {
    workspace.cameraTarget.emplace();
    stop_ = std::min(stop_, Stop::Half);
  }
  mode_ = workspace.mode;
  if (workspace.showsPlayers()) {
    players_.draw(ui, workspace);
    return;
  }
  players_.reset();
  if (std::exchange(opening_, workspace.openings()) != opening_) {
    sheets_.changeDungeon(workspace);
    if (tab_ == Tab::Log) {
      tab_ = Tab::Room;
      stop_ = std::min(stop_, Stop::Half);
    }
    if (procedureOnShow(workspace) != nullptr) tab_ = Tab::Tables;
    workspace.resumeDice();
    ui.animate();
  }
  if (!sheets_.isOpen() && !workspace.commands.dieWanted()) obeyShortcut(ui.input().shortcut, workspace, sheets_);

  // An on-screen keyboard makes the safe area shorter, and must not change the layout.
  const Rect safe = ui.safe();
  const bool wide = safe.width() >= 1000 && ui.screen().height() >= 560;
  const bool sideways = safe.width() > ui.screen().height();
  if (std::exchange(wasSideways_, sideways) == !sideways) {
    workspace.showFloor(workspace.floor);
    workspace.show(workspace.selected);
  }
  if (workspace.mode != Mode::Editing) editor_.putAway();
  const Rect clear = workspace.mode == Mode::Editing && workspace.referees()
                         ? editor_.draw(ui, workspace, sheets_, map_)
                     : wide     ? drawWide(ui, workspace, safe)
                     : sideways ? drawSideways(ui, workspace, safe)
                                : drawUpright(ui, workspace, safe);
  if (const std::string address = std::exchange(workspace.sheetDue, ""); !address.empty()) {
    if (auto sheet = sheetAt(workspace, address)) sheets_.open(std::move(*sheet));
    // What comes after a visit is offered on the map.
    if (workspace.interlude() != Interlude::None) stop_ = std::min(stop_, Stop::Half);
  }
  if (std::exchange(workspace.roomDue, false)) {
    tab_ = Tab::Room;
    stop_ = std::max(stop_, Stop::Half);
    ui.rewind("room");
  }
  sheets_.draw(ui, workspace);
  if (const auto request = workspace.commands.dieWanted()) {
    keypad_.draw(ui, workspace, *request);
    return;
  }
  // It keeps clear of a sheet's buttons and fields, and of the map's buttons: a tap meant for one would take its
  // action.
  Rect beside = clear;
  if (workspace.mode != Mode::Editing) beside.cutRight(mapButtonWidth + 4);
  drawToast(ui, workspace, sheets_.isOpen() ? safe : beside, sheets_.isOpen());
}

void Screen::drawMap(Ui& ui, Workspace& workspace, Rect rect, bool withButtons) {
  const Rect title = rect.cutTop(68).inset(8, 8);
  Rect belowTitle = rect;
  if (workspace.inPlay() && workspace.usage != Usage::Reading) rect.cutTop(touchSize + 4);
  Rect clear = rect;
  clear.cutTop(bannerHeight(ui, workspace, rect));
  if (map_.draw(ui, workspace, clear)) {
    if (tab_ >= Tab::Key) tab_ = Tab::Room;
    stop_ = Stop::Half;
  }
  drawTitleBar(ui, workspace, sheets_, title);
  drawPartyBar(ui, workspace, sheets_, belowTitle);
  drawBanner(ui, workspace, rect);
  drawScale(ui, map_.camera(), {rect.left + 18, rect.bottom - 14});

  const Interlude next = workspace.assigning == AreaId::None ? workspace.interlude() : Interlude::None;
  const Rect place = rect.inset(10, 42).cutBottom(touchSize).cutLeft(190);
  if (next == Interlude::Restocking &&
      button(ui, "returns", place, "refresh-cw", "The party returns", Emphasis::Primary))
    sheets_.open(restockSheet(workspace));
  if (next == Interlude::Entering &&
      button(ui, "enters", place, "footprints", phrase("Begin visit {}", workspace.dungeon().header.visit),
             Emphasis::Primary))
    accept(workspace, partyOffers(workspace).front());
  drawMapButtons(ui, workspace, rect, withButtons);
}

void Screen::drawMapButtons(Ui& ui, Workspace& workspace, const Rect& map, bool withButtons) {
  Rect strip = map.inset(10, 10).cutRight(mapButtonWidth);
  const auto control = [&](const char* id, const char* icon, std::string_view label, bool enabled = true) {
    const Rect place = strip.cutBottom(touchSize + 6);
    strip.cutBottom(6);
    ui.surface(std::string("under:") + id, place, 12);
    return barButton(ui, id, place, icon, label, ui.look().text.faded(enabled ? 1 : 0.3F)) && enabled;
  };
  if (workspace.usage == Usage::App && workspace.assigning == AreaId::None) {
    if (control("players", "eye", "Players")) workspace.mode = Mode::Players;
    if (workspace.referees() && workspace.mode == Mode::Play && control("edit", "pencil-ruler", "Edit"))
      workspace.mode = Mode::Editing;
  }
  if (control("fit", "maximize", "Fit")) workspace.cameraTarget.emplace();
  if (!withButtons) return;
  if (control("zoom-out", "minus", "Out")) map_.zoom(map.centre(), 1 / 1.5F);
  if (control("zoom-in", "plus", "In")) map_.zoom(map.centre(), 1.5F);
  strip.cutBottom(12);
  if (workspace.usage == Usage::Reading) return;
  if (control("redo", "redo-2", "Redo", workspace.session().redoable() != nullptr)) workspace.redo();
  if (control("undo", "undo-2", "Undo", workspace.session().undoable() != nullptr)) workspace.undo();
}

Rect Screen::drawWide(Ui& ui, Workspace& workspace, Rect rect) {
  Rect left = rect.cutLeft(std::min(300.0F, rect.width() * 0.24F));
  Rect right = rect.cutRight(std::min(400.0F, rect.width() * 0.32F));
  drawMap(ui, workspace, rect, true);
  ui.surface("left", {0, 0, left.right, ui.screen().bottom}, 0);
  ui.surface("right", {right.left, 0, ui.screen().right, ui.screen().bottom}, 0);
  if (const OwnProcedure* own = procedureOnShow(workspace)) {
    tables_.draw(ui, *own, left.cutTop(std::round(left.height() * 0.58F)).inset(0, 12));
    ui.fill(left.cutTop(1), ui.look().rule);
  }
  key_.draw(ui, workspace, sheets_, left.inset(0, 12));
  room_.draw(ui, workspace, sheets_, right.cutTop(std::round(right.height() * 0.58F)).inset(0, 10));
  ui.fill(right.cutTop(1), ui.look().rule);
  ui.line(right.cutTop(32).inset(margin, 0), "Roll log", type::label, ui.look().muted);
  log_.draw(ui, workspace, sheets_, right);
  return rect;
}

Rect Screen::drawSideways(Ui& ui, Workspace& workspace, Rect rect) {
  Rect side = rect.cutRight(std::min(360.0F, rect.width() * 0.46F));
  drawMap(ui, workspace, rect, false);
  ui.surface("right", {side.left, 0, ui.screen().right, ui.screen().bottom}, 0);
  side.cutTop(8);
  const Rect bar = side.cutBottom(barHeight);
  drawTabbedPanel(ui, workspace, side, bar);
  return rect;
}

Rect Screen::drawUpright(Ui& ui, Workspace& workspace, Rect rect) {
  // An embed is short, so a reader starts with all the room given to the map.
  if (!drawerHeight_ && workspace.usage == Usage::Reading) stop_ = Stop::Shut;
  const Rect bar = rect.cutBottom(barHeight);
  const std::array stops{handleHeight, std::round(rect.height() * 0.36F),
                         rect.height() - 72 - (workspace.inPlay() ? touchSize + 4 : 0)};
  Rect map = rect;
  map.cutBottom(stops[stop_ == Stop::Shut ? 0 : 1]);
  drawMap(ui, workspace, map, false);

  Rect drawer = rect.cutBottom(std::round(drawerHeight_.value_or(stops[1])));
  ui.surface("drawer", {0, drawer.top, ui.screen().right, ui.screen().bottom + 24}, 18);
  const Rect grip = drawer.cutTop(handleHeight);
  ui.fill(Rect::around(grip.centre(), 40, 5), ui.look().rule, 3);
  drawTabbedPanel(ui, workspace, drawer, bar);
  dragDrawer(ui, {grip.left + 64, grip.top - 10, grip.right - 64, grip.top + touchSize - 10}, stops);
  return map;
}

void Screen::dragDrawer(Ui& ui, const Rect& handle, const std::array<float, 3>& stops) {
  const Input& input = ui.input();
  float height = drawerHeight_.value_or(stops[1]);
  const bool held = ui.draggable("handle", handle);
  if (held) height = std::clamp(height - input.drag.y, stops.front(), stops.back());
  if (held && input.released) {
    const float heading = height - input.released->y * 0.15F;
    stop_ = static_cast<Stop>(
        std::ranges::min_element(stops, {}, [&](float stop) { return std::abs(stop - heading); }) - stops.begin());
  }
  if (ui.tapped("handle")) stop_ = stop_ == Stop::Half ? Stop::Full : Stop::Half;
  const float goal = stops[static_cast<std::size_t>(stop_)];
  if (!(held && input.dragging) && height != goal) {
    height = std::abs(goal - height) < 1 ? goal : height + (goal - height) * ui.ease();
    ui.animate();
  }
  drawerHeight_ = height;
}

void Screen::drawTabbedPanel(Ui& ui, Workspace& workspace, const Rect& panel, Rect bar) {
  const SpaceId before = workspace.selected;
  const OwnProcedure* own = procedureOnShow(workspace);
  if (tab_ == Tab::Tables && own != nullptr) {
    tables_.draw(ui, *own, panel);
  } else if (tab_ == Tab::Room) {
    room_.draw(ui, workspace, sheets_, panel);
  } else if (tab_ == Tab::Log) {
    log_.draw(ui, workspace, sheets_, panel);
  } else if (key_.draw(ui, workspace, sheets_, panel)) {
    tab_ = Tab::Room;
  }
  // The map is being asked to show something, so it must be seen.
  if (stop_ == Stop::Full && workspace.cameraTarget && (tab_ == Tab::Log || workspace.selected != before))
    stop_ = Stop::Half;

  ui.fill(bar.cutTop(1), ui.look().rule);
  const bool canRedo = workspace.session().redoable() != nullptr;
  const bool readOnly = workspace.usage == Usage::Reading;
  const float width = bar.width() / (readOnly ? 2.0F : own != nullptr ? 6.0F : 5.0F);
  const auto tab = [&](Tab which, const char* id, const char* icon, std::string_view label) {
    const bool current = tab_ == which && (stop_ != Stop::Shut || !panel.empty());
    if (!barButton(ui, id, bar.cutLeft(width), icon, label, current ? ui.look().accent : ui.look().muted)) return;
    stop_ = current ? Stop::Shut : std::max(stop_, Stop::Half);
    tab_ = which;
  };
  tab(Tab::Room, "tab:room", "door-open", "Room");
  if (!readOnly) tab(Tab::Log, "tab:log", "dices", "Log");
  tab(Tab::Key, "tab:key", "book-open", "Key");
  if (own != nullptr) tab(Tab::Tables, "tab:tables", "scroll-text", "Tables");
  if (readOnly) return;
  const auto shade = [&](bool enabled) { return ui.look().text.faded(enabled ? 1 : 0.3F); };
  if (barButton(ui, "redo", bar.cutLeft(width), "redo-2", "Redo", shade(canRedo))) workspace.redo();
  if (barButton(ui, "undo", bar, "undo-2", "Undo", shade(workspace.session().undoable() != nullptr))) workspace.undo();
}

}  // namespace tenfoot
