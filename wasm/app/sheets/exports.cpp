#include "sheets/exports.h"

#include "formats/exports.h"
#include "host.h"
#include "sheets/forms.h"
#include "sheets/sheets.h"
#include "support/json_reader.h"
#include "support/text.h"

namespace tenfoot {
namespace {

struct Export {
  std::string_view format;
  const char* icon;
  const char* title;
  const char* detail;
  const char* ending;
  // Empty for a picture that the page makes.
  std::string_view type;
  bool isOneFloor = false;
};

constexpr auto exports = std::to_array<Export>({
    {"html", "book-open", "Booklet", "HTML, with maps and key, to print", "html", "text/html"},
    {"png", "image", "Map", "PNG, a picture", "png", "", true},
    {"svg", "image", "Map", "SVG, sharp at any size", "svg", "image/svg+xml", true},
    {"uvtt", "door-open", "Walls and doors", "Universal VTT, for a virtual tabletop", "dd2vtt", "", true},
    {"markdown", "file-text", "Key", "Markdown, for Obsidian", "md", "text/markdown"},
    {"report", "flag", "Visits", "Markdown, a report of each", "visits.md", "text/markdown"},
    {"log", "dices", "Roll log", "CSV, for a spreadsheet", "csv", "text/csv"},
    {"json", "scroll-text", "Map, key and rolls", "JSON, for other programs", "json", "application/json"},
});

struct ExportForm {
  std::string audience;
  std::string pixels = "auto";
  bool bare = false;

  std::string options(int floor) const {
    JsonWriter json;
    json.beginObject().field("player", audience != "referee").field("wholeMap", audience == "whole-map");
    if (floor != 0 && pixels != "auto") json.field("pixels", parseInteger(pixels).value_or(0));
    return json.fieldIfSet("floor", floor).field("bare", bare).endObject().take();
  }
};

void drawExportForm(Ui& ui, Column& column, Workspace& workspace, ExportForm& form) {
  sectionTitle(ui, column, "Export for");
  chips(ui, column, "audience",
        {{"referee", "Referee"}, {"players", "Players"}, {"whole-map", "Players, unexplored too"}}, form.audience);
  if (form.audience != "referee")
    hint(ui, column, form.audience == "players" ? "Only what the party has seen." : "The whole map, less its secrets.");
  for (const Export& kind : exports) {
    const std::string title = kind.isOneFloor ? phrase("{} of floor {}", kind.title, workspace.floor) : kind.title;
    if (row(ui, column, phrase("export:{}", kind.format), {kind.icon, title, kind.detail}))
      saveExport(workspace, kind.format, form.options(kind.isOneFloor ? workspace.floor : 0));
  }
  sectionTitle(ui, column, "Pixels to a square");
  chips(ui, column, "pixels", optionsOf({"auto", "20", "35", "50", "70", "100", "140", "200"}), form.pixels);
  toggle(ui, column, "bare", "No title or legend", form.bare);
  hint(ui, column, "For Roll20, export the walls, and a PNG with no title or legend to lay them on.");
}

}  // namespace

void saveExport(Workspace& workspace, std::string_view format, const std::string& options) {
  workspace.attempt([&] {
    const auto kind = std::ranges::find(exports, format, &Export::format);
    if (kind == exports.end()) refuse("there is no format {}", excerpt(format));
    std::string name = workspace.dungeon().header.name;
    readJson(options, [&](const JsonValue& json) {
      if (kind->isOneFloor && json.find("floor")) name += ", floor " + json["floor"].scalar();
      name += phrase("{}.{}", json.flag("player") ? ", for players" : "", kind->ending);
    });
    if (kind->type.empty()) {
      const Picture picture = exportPicture(workspace.dungeon(), format, options,
                                            host::hasLargeCanvas() ? CanvasSize::Large : CanvasSize::Small);
      host::savePicture(name, picture.svg, picture.uvtt);
    } else {
      host::saveFile(name, std::string(kind->type), exportDungeon(workspace.dungeon(), format, options));
    }
  });
}

void saveToFile(Workspace& workspace) {
  // The library knows whether another tab has a newer one.
  if (workspace.usage == Usage::App && workspace.autosave.problem().empty() && !workspace.commands.progress()) {
    workspace.storeAll();
    host::library(host::LibraryAction::Download, "");
    return;
  }
  workspace.attempt([&] {
    host::saveFile(workspace.dungeon().header.name + ".tenfoot.json", "application/json", workspace.session().save());
  });
}

Page exportSheet(Workspace& workspace) {
  const auto form = std::make_shared<ExportForm>(ExportForm{workspace.solo() ? "players" : "referee"});
  return {
      "export", "Save or export", [&workspace, form](Ui& ui, Column& column, Sheets&) {
        if (row(ui, column, "export:save", {"download", "Save to a file", "The whole dungeon, to open again anywhere"}))
          saveToFile(workspace);
        drawExportForm(ui, column, workspace, *form);
      }};
}

}  // namespace tenfoot
