#include "host.h"
#include "sheets/factions.h"
#include "sheets/tables.h"

namespace tenfoot {
namespace {

// Half a row each, or a whole one where the text is enlarged.
class MenuGrid {
 public:
  MenuGrid(Ui& ui, Column& column) : ui_(ui), column_(column) {}

  bool tile(const char* id, const char* icon, const char* label) {
    if (ui_.enlarged()) return row(ui_, column_, id, {icon, label});
    if (line_.width() < 1) line_ = column_.cutTop(touchSize + 2);
    const Rect cell = line_.cutLeft(column_.width() / 2);
    drawRow(ui_, cell, {icon, label});
    return ui_.tappable(id, {cell.left - 8, cell.top, cell.right - 8, cell.bottom});
  }

  void section(std::string_view title) {
    line_ = {};
    sectionTitle(ui_, column_, title);
  }

 private:
  Ui& ui_;
  Column& column_;
  Rect line_;
};

void drawMenu(Ui& ui, Column& column, Workspace& workspace, Sheets& sheets) {
  MenuGrid grid(ui, column);
  const auto page = [&](const char* id, const char* icon, const char* label, Page (*sheet)(Workspace&)) {
    if (grid.tile(id, icon, label)) sheets.open(sheet(workspace));
  };
  const auto pageRequest = [&](const char* id, const char* icon, const char* label, host::PageRequest which) {
    if (!grid.tile(id, icon, label)) return;
    sheets.close();
    host::ask(which);
  };
  if (workspace.device.updateReady &&
      row(ui, column, "update", {"refresh-cw", "Update Tenfoot", "It restarts, with your dungeons as they are", true}))
    host::ask(host::PageRequest::Update);
  page("new", "plus", "New dungeon", newDungeonSheet);
  page("library", "library", "Library", librarySheet);
  grid.section(workspace.dungeon().header.name);
  page("grow", "sprout", "More rooms", growSheet);
  page("play", "footprints", "Play", playSheet);
  page("areas", "users", "Factions", areasSheet);
  page("restock", "refresh-cw", "Restock", restockSheet);
  page("tables", "list", "Tables", tablesSheet);
  page("roller", "dices", "Roll dice", rollerSheet);
  page("map-style", "palette", "Style, legend", mapStyleSheet);
  page("settings", "settings-2", "Settings", settingsSheet);
  page("rename", "pencil", "Rename", renameSheet);
  page("export", "download", "Save, export", exportSheet);
  grid.section("For others");
  if (workspace.referees() && grid.tile("reveal", "eye", "Reveal rooms")) {
    workspace.mode = Mode::Revealing;
    sheets.close();
  }
  pageRequest("second-window", "monitor", "TV window", host::PageRequest::SecondWindow);
  pageRequest("share", "link", "Share a link", host::PageRequest::Share);
  pageRequest("embed", "code", "Embed", host::PageRequest::Embed);
  grid.section("This app");
  if (grid.tile("look", ui.dark ? "sun" : "moon", ui.dark ? "Light theme" : "Dark theme")) {
    ui.dark = !ui.dark;
    host::chooseDark(ui.dark);
  }
  page("display", "type", "Display", displaySheet);
  page("backup", "archive", "Backup", backupSheet);
  if (grid.tile("about", "info", "About")) sheets.open(aboutSheet());
}

}  // namespace

Page menuSheet(Workspace& workspace) {
  return {"menu", "Tenfoot",
          [&workspace](Ui& ui, Column& column, Sheets& sheets) { drawMenu(ui, column, workspace, sheets); }};
}

}  // namespace tenfoot
