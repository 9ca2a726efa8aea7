#include "formats/exports.h"
#include "host.h"
#include "sheets/sheets.h"
#include "support/text.h"

namespace tenfoot {

void saveToFile(Workspace& workspace) {
  workspace.attempt([&] {
    host::saveFile(workspace.dungeon().header.name + ".tenfoot.json", "application/json", workspace.session().save());
  });
}

Page menuSheet(Workspace& workspace) {
  return {"menu", "Tenfoot", [&workspace](Ui& ui, Column& column, Sheets& sheets) {
            if (row(ui, column, "new", {"plus", "New dungeon"})) sheets.open(newDungeonSheet(workspace));
            if (row(ui, column, "library", {"library", "Library"})) sheets.open(librarySheet(workspace));
            sectionTitle(ui, column, workspace.dungeon().header.name);
            if (row(ui, column, "grow", {"sprout", "Roll more rooms"})) sheets.open(growSheet(workspace));
            if (row(ui, column, "rename", {"pencil", "Rename"})) sheets.open(renameSheet(workspace));
            if (row(ui, column, "settings", {"settings-2", "Settings"})) sheets.open(settingsSheet(workspace));
            if (row(ui, column, "export", {"download", "Save to a file, or export"}))
              sheets.open(exportSheet(workspace));
            sectionTitle(ui, column, "This app");
            if (row(ui, column, "look", {ui.dark ? "sun" : "moon", ui.dark ? "Light theme" : "Dark theme"})) {
              ui.dark = !ui.dark;
              host::chooseDark(ui.dark);
            }
            if (row(ui, column, "about", {"info", "About and credits"})) sheets.open(aboutSheet());
          }};
}

Page floorsSheet(Workspace& workspace) {
  return {"floors", "Floors", [&workspace](Ui& ui, Column& column, Sheets& sheets) {
            for (const int floor : workspace.dungeon().floors()) {
              const RowLook look{"layers", phrase("Floor {}", floor),
                                 counted(workspace.dungeon().roomsOn(floor), "room"), floor == workspace.floor};
              if (!row(ui, column, phrase("floor:{}", floor), look)) continue;
              workspace.showFloor(floor);
              sheets.close();
            }
          }};
}

Page exportSheet(Workspace& workspace) {
  return {
      "export", "Save or export", [&workspace](Ui& ui, Column& column, Sheets&) {
        const Dungeon& dungeon = workspace.dungeon();
        const std::string& name = dungeon.header.name;
        if (row(ui, column, "export:save", {"download", "Save to a file", "The whole dungeon, to open again anywhere"}))
          saveToFile(workspace);
        if (row(ui, column, "export:svg", {"image", phrase("Map of floor {}", workspace.floor), "SVG, to print"})) {
          host::saveFile(phrase("{}, floor {}.svg", name, workspace.floor), "image/svg+xml",
                         writeSvg(dungeon, workspace.floor));
        }
        if (row(ui, column, "export:markdown", {"file-text", "Key", "Markdown, for your notes"}))
          host::saveFile(name + ".md", "text/markdown", writeMarkdown(dungeon, 0));
        if (row(ui, column, "export:json", {"scroll-text", "Map, key and rolls", "JSON, for other programs"}))
          host::saveFile(name + ".json", "application/json", writeJson(dungeon, 0));
      }};
}

Page aboutSheet() {
  return {
      "about", "About Tenfoot", [](Ui& ui, Column& column, Sheets&) {
        const auto say = [&](std::string_view text, Type type) {
          ui.paragraph(column, text, type, ui.look().text);
          column.cutTop(8);
        };
        say("Tenfoot rolls dungeons by published dice procedures, and shows every roll. Your dungeons stay in this "
            "browser: save one to a file to keep it safe.",
            type::body);
        sectionTitle(ui, column, "The dice procedures that it draws on");
        say("OSRIC's random dungeon generator, by Stuart Marshall and Matthew Finch", type::body);
        say("Last-Minute d6 Dungeons, by Talysman", type::body);
        say("The dice drop of A Dungeon Game, by Chris Bissette", type::body);
        say("Kilodungeon, by Coop", type::body);
        say("Overloaded restocking, by Idle Cartulary", type::body);
        say("The themes, the starting areas, and the tables marked so in the log are Tenfoot's own.", type::body);
        sectionTitle(ui, column, "Notices");
        say("Tenfoot is an independent product published under the OSRIC 3.0 Third-Party License and is not affiliated "
            "with Mythmere Games LLC.",
            type::small);
        say("Tenfoot is an independent production by the Tenfoot contributors and is not affiliated with Loot The "
            "Room.",
            type::small);
        say("Tenfoot is under the MIT licence. Those of its libraries and fonts are in licences.txt, beside this page.",
            type::small);
      }};
}

}  // namespace tenfoot
