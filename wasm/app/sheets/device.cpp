// Sheets about the app on this device, whichever dungeon is open.
#include "host.h"
#include "sheets/sheets.h"
#include "support/text.h"

namespace tenfoot {

Page displaySheet(Workspace& workspace) {
  return {
      "display", "Display", [&workspace](Ui& ui, Column& column, Sheets& sheets) {
        sectionTitle(ui, column, "Text size");
        std::string percent = std::to_string(std::lround(ui.textSize * 100));
        if (chips(ui, column, "text-size", {{"100", "100%"}, {"125", "125%"}, {"150", "150%"}, {"200", "200%"}},
                  percent)) {
          ui.textSize = static_cast<float>(parseInteger(percent).value_or(100)) / 100;
        }
        bool awake = workspace.device.awake;
        if (toggle(ui, column, "awake", "Keep the screen awake", awake)) host::ask(host::PageRequest::ToggleAwake);
        if (row(ui, column, "text-view", {"type", "Text view", "For screen readers, the keyboard and any script"})) {
          sheets.close();
          host::ask(host::PageRequest::TextView);
        }
        if (row(ui, column, "shortcuts", {"keyboard", "Keyboard shortcuts"})) sheets.push(shortcutsSheet());
      }};
}

Page shortcutsSheet() {
  return {"shortcuts", "Keyboard shortcuts", [](Ui& ui, Column& column, Sheets&) {
            for (const KeyBinding& binding : keyBindings) {
              if (binding.keys.empty()) continue;
              Column meaning = column;
              Column keys = meaning.cutLeft(column.width() * 0.36F);
              ui.paragraph(keys, binding.keys, type::strong, ui.look().accent);
              ui.paragraph(meaning, binding.meaning, type::body, ui.look().text);
              column.top = std::max(keys.top, meaning.top) + 5;
            }
            hint(ui, column, "On a Mac, use Command for Ctrl.");
          }};
}

Page backupSheet(Workspace& workspace) {
  const auto body = [&workspace](Ui& ui, Column& column, Sheets&) {
    ui.paragraph(column, "Your dungeons are only in this browser, which may erase them. A backup is safe from that.",
                 type::body, ui.look().text);
    if (row(ui, column, "back-up", {"download", "Back up the library", "Every dungeon, in one file", true}))
      host::ask(host::PageRequest::BackUp);
    const float top = column.top;
    row(ui, column, "restore", {"folder-open", "Restore a backup", "It adds to the library, and replaces nothing"});
    std::string unused;
    ui.field("file", {column.left, top, column.right, column.top}, "file", "Restore a backup", unused);
    sectionTitle(ui, column, "On an iPhone, an iPad or in Safari");
    ui.paragraph(column,
                 "Safari erases a site's data after a week of browsing without a visit, unless the site is on the "
                 "Home Screen. Tap Share, then Add to Home Screen. That copy starts empty, so back up here and "
                 "restore there.",
                 type::body, ui.look().text);
    sectionTitle(ui, column, "When the device is short of room");
    if (workspace.device.persistent) {
      ui.paragraph(column, "This browser has agreed to keep Tenfoot's storage.", type::body, ui.look().text);
    } else if (row(ui, column, "persist", {"lock", "Ask the browser to keep it", "So far it has not agreed to"})) {
      host::ask(host::PageRequest::Persist);
    }
  };
  return {.id = "backup", .title = "Keeping dungeons safe", .body = body, .outlivesDungeon = true};
}

}  // namespace tenfoot
