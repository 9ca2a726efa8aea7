#include "sheets/kept.h"

#include "host.h"
#include "sheets/own_procedure.h"
#include "tables/own/theme_file.h"

namespace tenfoot {

const Kept* keptNamed(const Workspace& workspace, Kept::Kind kind, std::string_view name) {
  const auto found =
      std::ranges::find_if(workspace.kept, [&](const Kept& kept) { return kept.kind == kind && kept.name == name; });
  return found == workspace.kept.end() ? nullptr : &*found;
}

void keepTheme(Workspace& workspace, const std::string& file) {
  const ThemeFile theme = readThemeText(file);
  const std::string name = theme.own.name.empty() ? workspace.dungeon().header.name : theme.own.name;
  if (workspace.usage == Usage::App) host::keep(nameOf(Kept::Kind::Theme), name, file);
}

void drawKept(Ui& ui, Column& column, Workspace& workspace, Sheets& sheets) {
  std::string_view kind;
  for (const Kept& kept : workspace.kept) {
    if (std::exchange(kind, nameOf(kept.kind)) != kind) sectionTitle(ui, column, phrase("Your {}s", kind));
    const bool isTheme = kept.kind == Kept::Kind::Theme;
    const RowLook look{isTheme ? "palette" : "scroll-text", kept.name,
                       isTheme ? "New dungeon offers it" : "Tap to read or edit it"};
    Rect line = column.cutTop(rowHeight(ui, column.width() - 2 * touchSize, look, 58));
    const auto control = [&](std::string_view deed, const char* icon) {
      return iconButton(ui, phrase("{}:{}:{}", deed, kind, kept.name), line.cutRight(touchSize).inset(0, 7), icon);
    };
    if (control("forget", "trash-2")) {
      host::forget(kind, kept.name);
      workspace.toast = {"Deleted " + kept.name, "Undo",
                         [gone = kept] { host::keep(nameOf(gone.kind), gone.name, gone.text); }};
    }
    if (control("download", "download"))
      host::saveFile(kept.name + (isTheme ? ".theme.json" : ".txt"), isTheme ? "application/json" : "text/plain",
                     kept.text);
    drawRow(ui, line, look);
    if (!isTheme && ui.tappable("edit-procedure:" + kept.name, line.inset(-4, 0)))
      sheets.push(procedureSheet(workspace, kept.name));
  }
}

}  // namespace tenfoot
