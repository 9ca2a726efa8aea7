#include "sheets/kept.h"

#include "host.h"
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

void drawKept(Ui& ui, Column& column, Workspace& workspace) {
  if (!workspace.kept.empty()) sectionTitle(ui, column, "Your themes");
  for (const Kept& kept : workspace.kept) {
    const std::string_view kind = nameOf(kept.kind);
    const RowLook look{"palette", kept.name, "New dungeon offers it"};
    Rect line = column.cutTop(rowHeight(ui, column.width() - 2 * touchSize, look, 58));
    const auto control = [&](std::string_view deed, const char* icon) {
      return iconButton(ui, phrase("{}:{}:{}", deed, kind, kept.name), line.cutRight(touchSize).inset(0, 7), icon);
    };
    if (control("forget", "trash-2")) {
      host::forget(kind, kept.name);
      workspace.toast = {"Deleted " + kept.name, "Undo",
                         [kept] { host::keep(nameOf(kept.kind), kept.name, kept.text); }};
    }
    if (control("download", "download")) host::saveFile(kept.name + ".theme.json", "application/json", kept.text);
    drawRow(ui, line, look);
  }
}

}  // namespace tenfoot
