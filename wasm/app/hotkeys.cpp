#include "hotkeys.h"

#include "host.h"
#include "sheets/key_sheets.h"

namespace tenfoot {
namespace {

void switchMode(Workspace& workspace, Mode mode) {
  if (workspace.referees()) workspace.mode = workspace.mode == mode ? Mode::Play : mode;
}

void obeyInApp(Shortcut key, Workspace& workspace, Sheets& sheets) {
  switch (key) {
    case Shortcut::Edit: switchMode(workspace, Mode::Editing); break;
    case Shortcut::Reveal: switchMode(workspace, Mode::Revealing); break;
    case Shortcut::Players: workspace.mode = Mode::Players; break;
    case Shortcut::Menu: sheets.open(menuSheet(workspace)); break;
    case Shortcut::New: sheets.open(newDungeonSheet(workspace)); break;
    case Shortcut::Library: sheets.open(librarySheet(workspace)); break;
    case Shortcut::Export: sheets.open(exportSheet(workspace)); break;
    case Shortcut::Help: sheets.open(shortcutsSheet()); break;
    default: break;
  }
}

}  // namespace

int floorBeside(const Dungeon& dungeon, int floor, int way) {
  for (floor += way; floor >= 1 && floor <= limits::floors; floor += way) {
    if (dungeon.hasFloor(floor)) return floor;
  }
  return 0;
}

void obeyShortcut(Shortcut key, Workspace& workspace, Sheets& sheets) {
  switch (key) {
    case Shortcut::Undo: workspace.undo(); break;
    case Shortcut::Redo: workspace.redo(); break;
    case Shortcut::Fit: workspace.cameraTarget.emplace(); break;
    case Shortcut::FloorUp:
    case Shortcut::FloorDown:
      if (const int floor = floorBeside(workspace.shown(), workspace.floor, key == Shortcut::FloorUp ? -1 : 1))
        workspace.showFloor(floor);
      break;
    case Shortcut::Search: sheets.open(searchSheet(workspace, [] {})); break;
    case Shortcut::Close:
      workspace.mode = Mode::Play;
      workspace.assigning = AreaId::None;
      if (workspace.usage != Usage::App) host::ask(host::PageRequest::Leave);
      break;
    default:
      if (workspace.usage == Usage::App) obeyInApp(key, workspace, sheets);
  }
}

}  // namespace tenfoot
