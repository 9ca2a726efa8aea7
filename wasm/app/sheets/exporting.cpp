#include "formats/exports.h"
#include "host.h"
#include "sheets/sheets.h"
#include "support/text.h"

namespace tenfoot {
namespace {

struct Export {
  const char* format;
  const char* icon;
  const char* title;
  const char* detail;
  const char* ending;
  const char* type;
  bool isOneFloor = false;
};

constexpr auto exports = std::to_array<Export>({
    {"svg", "image", "Map", "SVG, to print", "svg", "image/svg+xml", true},
    {"markdown", "file-text", "Key", "Markdown, for your notes", "md", "text/markdown"},
    {"log", "dices", "Roll log", "CSV, for a spreadsheet", "csv", "text/csv"},
    {"json", "scroll-text", "Map, key and rolls", "JSON, for other programs", "json", "application/json"},
});

void save(Workspace& workspace, const Export& kind, bool forPlayers) {
  JsonWriter options;
  options.beginObject().field("player", forPlayers);
  std::string name = workspace.dungeon().header.name;
  if (kind.isOneFloor) {
    options.field("floor", workspace.floor);
    name += phrase(", floor {}", workspace.floor);
  }
  workspace.attempt([&] {
    host::saveFile(phrase("{}{}.{}", name, forPlayers ? ", for players" : "", kind.ending), kind.type,
                   exportDungeon(workspace.dungeon(), kind.format, options.endObject().take()));
  });
}

}  // namespace

void saveToFile(Workspace& workspace) {
  workspace.attempt([&] {
    host::saveFile(workspace.dungeon().header.name + ".tenfoot.json", "application/json", workspace.session().save());
  });
}

Page exportSheet(Workspace& workspace) {
  const auto forPlayers = std::make_shared<bool>(workspace.solo());
  return {
      "export", "Save or export", [&workspace, forPlayers](Ui& ui, Column& column, Sheets&) {
        if (row(ui, column, "export:save", {"download", "Save to a file", "The whole dungeon, to open again anywhere"}))
          saveToFile(workspace);
        sectionTitle(ui, column, "Export");
        toggle(ui, column, "export:player", "Only what the players know", *forPlayers);
        for (const Export& kind : exports) {
          const std::string title =
              kind.isOneFloor ? phrase("{} of floor {}", kind.title, workspace.floor) : kind.title;
          if (row(ui, column, phrase("export:{}", kind.format), {kind.icon, title, kind.detail}))
            save(workspace, kind, *forPlayers);
        }
      }};
}

}  // namespace tenfoot
