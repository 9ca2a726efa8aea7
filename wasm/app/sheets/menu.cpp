#include "commands/reroll_commands.h"
#include "host.h"
#include "sheets/factions.h"
#include "sheets/play.h"
#include "sheets/tables.h"

namespace tenfoot {
namespace {

class Menu {
 public:
  Menu(Ui& ui, Column& column, Workspace& workspace, Sheets& sheets)
      : ui_(ui), column_(column), workspace_(workspace), sheets_(sheets) {}

  static Page page(Workspace& workspace, const char* id, const char* title, void (Menu::*draw)()) {
    return {id, title, [&workspace, draw](Ui& ui, Column& column, Sheets& sheets) {
              (Menu(ui, column, workspace, sheets).*draw)();
            }};
  }

  void drawTop() {
    if (workspace_.device.updateReady &&
        row(ui_, column_, "update",
            {"refresh-cw", "Update Tenfoot", "It restarts, with your dungeons as they are", true}))
      host::ask(host::PageRequest::Update);
    sheet("new", {"plus", "New dungeon"}, newDungeonSheet);
    sheet("library", {"library", "Library"}, librarySheet);
    group("app", {"info", "This app", "Display, backup and about"}, &Menu::drawApp);
    sectionTitle(ui_, column_, workspace_.dungeon().header.name);
    group("prepare", {"pencil-ruler", "Prepare", "Rooms, factions, tables and rules"}, &Menu::drawPreparing);
    if (row(ui_, column_, "play", {"footprints", "Play", "The party, the clock, dice and reports"}))
      sheets_.open(playSheet(workspace_));
    group("sharing", {"share-2", "Share", "Save, print, link or show on a TV"}, &Menu::drawSharing);
  }

 private:
  void drawPreparing() {
    if (const int bare = workspace_.referees() ? workspace_.bareRooms() : 0;
        bare > 0 && row(ui_, column_, "stock", {"dices", "Stock the empty rooms", counted(bare, "room"), true})) {
      workspace_.runWithUndo(command::Stock{});
      sheets_.close();
    }
    sheet("grow", {"sprout", "More rooms"}, growSheet);
    sheet("areas", {"users", "Factions"}, areasSheet);
    sheet("restock", {"refresh-cw", "Restock"}, restockSheet);
    sheet("tables", {"list", "Tables"}, tablesSheet);
    sheet("map-style", {"palette", "Map style and legend"}, mapStyleSheet);
    sheet("settings", {"settings-2", "Rules and settings"}, settingsSheet);
    sheet("rename", {"pencil", "Rename"}, renameSheet);
  }

  void drawSharing() {
    sheet("export", {"download", "Save, print or export"}, exportSheet);
    request("share", {"link", "Share a link"}, host::PageRequest::Share);
    request("embed", {"code", "Embed"}, host::PageRequest::Embed);
    request("second-window", {"monitor", "TV window"}, host::PageRequest::SecondWindow);
    if (!workspace_.referees() || !row(ui_, column_, "reveal", {"eye", "Reveal rooms"})) return;
    workspace_.mode = Mode::Revealing;
    sheets_.close();
  }

  void drawApp() {
    if (row(ui_, column_, "look", {ui_.dark ? "sun" : "moon", ui_.dark ? "Light theme" : "Dark theme"})) {
      ui_.dark = !ui_.dark;
      host::chooseDark(ui_.dark);
    }
    sheet("display", {"type", "Display"}, displaySheet);
    sheet("backup", {"archive", "Backup"}, backupSheet);
    if (row(ui_, column_, "about", {"info", "About"})) sheets_.open(aboutSheet());
  }

  void sheet(const char* id, const RowLook& look, Page (*make)(Workspace&)) {
    if (row(ui_, column_, id, look)) sheets_.open(make(workspace_));
  }

  void group(const char* id, const RowLook& look, void (Menu::*draw)()) {
    if (row(ui_, column_, id, look)) sheets_.push(page(workspace_, id, look.title.c_str(), draw));
  }

  void request(const char* id, const RowLook& look, host::PageRequest which) {
    if (!row(ui_, column_, id, look)) return;
    sheets_.close();
    host::ask(which);
  }

  Ui& ui_;
  Column& column_;
  Workspace& workspace_;
  Sheets& sheets_;
};

}  // namespace

Page menuSheet(Workspace& workspace) { return Menu::page(workspace, "menu", "Tenfoot", &Menu::drawTop); }

}  // namespace tenfoot
