#include "host.h"
#include "sheets/kept.h"
#include "support/text.h"

namespace tenfoot {
namespace {

using host::LibraryAction;

class LibraryBody {
 public:
  explicit LibraryBody(Workspace& workspace) : workspace_(workspace), opening_(workspace.openings()) {}

  void operator()(Ui& ui, Column& column, Sheets& sheets) {
    // The page opens dungeons in its own time; this is how the library learns that it has.
    if (std::exchange(opening_, workspace_.openings()) != opening_) {
      const Then then = std::exchange(then_, Then::Close);
      if (then == Then::Close) sheets.close();
      if (then == Then::Rename) sheets.open(renameSheet(workspace_));
    }
    Rect buttons = column.cutTop(touchSize + 12).inset(0, 4);
    if (button(ui, "new", buttons.cutLeft(buttons.width() / 2 - 4), "plus", "New"))
      sheets.open(newDungeonSheet(workspace_));
    buttons.cutLeft(8);
    button(ui, "open-file", buttons, "folder-open", "Open a file");
    std::string unused;
    ui.field("file", buttons, "file", "Open a file", unused);
    hint(ui, column, "It opens a save, a backup, a picture to trace, Universal VTT, or Watabou's or donjon's JSON.");
    for (const LibraryEntry& entry : workspace_.library) {
      if (!entry.deleted) drawEntry(ui, column, sheets, entry);
    }
    drawKept(ui, column, workspace_, sheets);
    if (!std::ranges::contains(workspace_.library, true, &LibraryEntry::deleted)) return;
    if (row(ui, column, "deleted", {showsDeleted_ ? "chevron-up" : "trash-2", "Recently deleted", "Kept for 30 days"}))
      showsDeleted_ = !showsDeleted_;
    for (const LibraryEntry& entry : workspace_.library) {
      if (entry.deleted && showsDeleted_) drawDeleted(ui, column, entry);
    }
  }

 private:
  enum class Then : std::uint8_t { Close, Rename, Stay };

  void open(Sheets& sheets, const LibraryEntry& entry, Then then) {
    if (!entry.open) {
      then_ = then;
      host::library(LibraryAction::Open, entry.id);
    } else if (then == Then::Rename) {
      sheets.open(renameSheet(workspace_));
    } else {
      sheets.close();
    }
  }

  void drawDeleted(Ui& ui, Column& column, const LibraryEntry& entry) {
    const RowLook look{"", entry.name, joined({entry.summary, entry.when}, " · ")};
    Rect line = column.cutTop(rowHeight(ui, column.width() - 92 - touchSize, look, 58));
    const auto control = [&](float width) { return Rect::around(line.cutRight(width).centre(), width, touchSize); };
    if (iconButton(ui, "erase:" + entry.id, control(touchSize), "trash-2"))
      workspace_.toast = {phrase("Erase {} for good?", entry.name), "Erase",
                          [id = entry.id] { host::library(LibraryAction::Erase, id); }};
    if (button(ui, "restore:" + entry.id, control(92), "", "Restore")) host::library(LibraryAction::Restore, entry.id);
    drawRow(ui, line, look);
  }

  void drawEntry(Ui& ui, Column& column, Sheets& sheets, const LibraryEntry& entry) {
    const bool expanded = entry.id == expanded_;
    const RowLook look{"book-open", entry.name, joined({entry.summary, entry.when}, " · "), entry.open};
    Rect line = column.cutTop(rowHeight(ui, column.width() - touchSize, look, 58));
    if (iconButton(ui, "more:" + entry.id, line.cutRight(touchSize).inset(0, 7),
                   expanded ? "chevron-up" : "chevron-down"))
      expanded_ = expanded ? "" : entry.id;
    drawRow(ui, line, look);
    if (ui.tappable("open:" + entry.id, line.inset(-4, 0))) open(sheets, entry, Then::Close);
    if (!expanded) return;

    Rect bar = column.cutTop(60);
    ui.fill(bar, ui.look().raised, 10);
    const float width = bar.width() / 4;
    const auto action = [&](std::string_view id, const char* icon, std::string_view label) {
      return barButton(ui, phrase("{}:{}", id, entry.id), bar.cutLeft(width), icon, label, ui.look().text);
    };
    if (action("rename", "pencil", "Rename")) open(sheets, entry, Then::Rename);
    if (action("duplicate", "copy", "Duplicate")) host::library(LibraryAction::Duplicate, entry.id);
    if (action("download", "download", "Save file"))
      entry.open ? saveToFile(workspace_) : host::library(LibraryAction::Download, entry.id);
    if (action("delete", "trash-2", "Delete")) {
      if (entry.open) then_ = Then::Stay;
      host::library(LibraryAction::Delete, entry.id);
      workspace_.toast = {"Deleted " + entry.name, "Undo",
                          [id = entry.id] { host::library(LibraryAction::Restore, id); }};
    }
  }

  Workspace& workspace_;
  int opening_;
  Then then_ = Then::Close;
  std::string expanded_;
  bool showsDeleted_ = false;
};

}  // namespace

Page librarySheet(Workspace& workspace) {
  return {.id = "library", .title = "Library", .body = LibraryBody(workspace), .outlivesDungeon = true};
}

}  // namespace tenfoot
