#include "host.h"
#include "sheets/living.h"
#include "sheets/tables.h"

namespace tenfoot {
namespace {

struct Tile {
  const char* id;
  const char* icon;
  const char* label;
  Page (*sheet)(Workspace&);
};

void drawTiles(Ui& ui, Column& column, Workspace& workspace, Sheets& sheets, std::initializer_list<Tile> tiles) {
  Rect line;
  for (const Tile& tile : tiles) {
    if (line.width() < 1) line = column.cutTop(touchSize + 6);
    const Rect cell = line.cutLeft(column.width() / 2);
    drawRow(ui, cell, {tile.icon, tile.label});
    if (ui.tappable(tile.id, {cell.left - 8, cell.top, cell.right - 8, cell.bottom}))
      sheets.open(tile.sheet(workspace));
  }
}

}  // namespace

Page menuSheet(Workspace& workspace) {
  return {"menu", "Tenfoot", [&workspace](Ui& ui, Column& column, Sheets& sheets) {
            drawTiles(
                ui, column, workspace, sheets,
                {{"new", "plus", "New dungeon", newDungeonSheet}, {"library", "library", "Library", librarySheet}});
            sectionTitle(ui, column, workspace.dungeon().header.name);
            drawTiles(ui, column, workspace, sheets,
                      {{"grow", "sprout", "More rooms", growSheet},
                       {"play", "footprints", "Play", playSheet},
                       {"areas", "users", "Factions", areasSheet},
                       {"restock", "refresh-cw", "Restock", restockSheet},
                       {"tables", "list", "Tables", tablesSheet},
                       {"roller", "dices", "Roll dice", rollerSheet},
                       {"map-style", "palette", "Map style", mapStyleSheet},
                       {"settings", "settings-2", "Settings", settingsSheet},
                       {"rename", "pencil", "Rename", renameSheet},
                       {"export", "download", "Save or export", exportSheet}});
            sectionTitle(ui, column, "This app");
            if (row(ui, column, "look", {ui.dark ? "sun" : "moon", ui.dark ? "Light theme" : "Dark theme"})) {
              ui.dark = !ui.dark;
              host::chooseDark(ui.dark);
            }
            if (row(ui, column, "about", {"info", "About and credits"})) sheets.open(aboutSheet());
          }};
}

}  // namespace tenfoot
