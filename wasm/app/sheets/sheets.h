#pragma once

#include "sheets/form.h"
#include "ui/widgets.h"
#include "workspace/workspace.h"

namespace tenfoot {

class Sheets;

// A page that covers the map until it is closed. What it needs to remember lives in its functions.
struct Page {
  std::string id;
  std::string title;
  std::function<void(Ui&, Column&, Sheets&)> body;
  // The button at its foot, if it has one. The page closes if the action returns true. It may also refuse.
  std::string actionLabel;
  std::function<bool()> action;
  std::shared_ptr<Form> form;
  // The action is also tried if the page is left with its form changed.
  bool keptOnLeaving = false;
  // It stays open when another dungeon is opened.
  bool outlivesDungeon = false;
  // A list below the body, of which only the part in view is laid out. A page with one takes the whole height.
  std::function<std::size_t()> count;
  std::function<void(Ui&, Column&, Sheets&, std::size_t)> item;
  // Controls that stay under the thumb, in place of the button. A page with them takes the whole height too.
  float padHeight = 0;
  std::function<void(Ui&, Rect, Sheets&)> pad;
  // Stays in sight as the list scrolls: beside it, or on a phone above it. It gets no room at all under a keyboard.
  std::function<void(Ui&, Rect)> aside;
};

class Sheets {
 public:
  // All take effect in the next frame, so a page may call them on itself.
  void open(Page page) { turn_ = {pages_.size(), std::move(page)}; }
  void close() { turn_ = {pages_.size(), {}}; }
  // Unless the command that has just been queued is refused.
  void closeIfAccepted(Workspace& workspace) {
    workspace.commands.later([this] { close(); });
  }
  // Over the present page, which back() returns to.
  void push(Page page) { turn_ = {0, std::move(page)}; }
  void back() { turn_ = {1, {}}; }
  void labelAction(const char* label) { pages_.back().actionLabel = label; }
  // Does the page's action, once it has been drawn.
  void submit() { submitted_ = true; }
  // For another button that uses the page's form, and leaves if `action` returns true.
  void submit(std::function<bool()> action) {
    otherAction_ = std::move(action);
    submit();
  }
  // Puts away what belonged to the last dungeon, and reopens the form that was being filled in for this one.
  void changeDungeon(Workspace& workspace);
  bool isOpen() const { return !pages_.empty(); }
  int depth() const { return static_cast<int>(pages_.size()); }
  void draw(Ui& ui, Workspace& workspace);

 private:
  struct Turn {
    std::size_t leaving = 0;
    std::optional<Page> coming;
  };

  void takeTurn(Ui& ui, Workspace& workspace);
  void leave(const Page& page, Workspace& workspace);
  void drawFoot(Ui& ui, Rect rect);
  void storeForms();
  void drawHeading(Ui& ui, Rect rect);
  std::string listId() const { return pages_.size() == 1 ? "sheet" : "sheet:" + pages_.back().id; }

  std::vector<Page> pages_;
  std::optional<Turn> turn_;
  bool submitted_ = false;
  std::function<bool()> otherAction_;
  // The address of the form that a reload would reopen.
  std::string unfinished_;
};

Page menuSheet(Workspace& workspace);
Page floorsSheet(Workspace& workspace);
Page exportSheet(Workspace& workspace);
Page aboutSheet();
Page displaySheet(Workspace& workspace);
Page shortcutsSheet();
Page backupSheet(Workspace& workspace);
Page notesSheet(Workspace& workspace, SpaceId id);
Page renameSheet(Workspace& workspace);
Page librarySheet(Workspace& workspace);
Page newDungeonSheet(Workspace& workspace);
Page growSheet(Workspace& workspace);
Page settingsSheet(Workspace& workspace);
Page mapStyleSheet(Workspace& workspace);
Page exitSheet(Workspace& workspace, ExitId id, SpaceId side);
Page addExitSheet(Workspace& workspace, SpaceId id);
Page chartSheet(Workspace& workspace);
Page rollerSheet(Workspace& workspace);
// The roll is an index into the log.
Page reviseSheet(Workspace& workspace, std::size_t index);

// Its form is kept however it is left.
Page writingSheet(Page page, std::shared_ptr<Form> form, std::function<bool()> keep);

void saveToFile(Workspace& workspace);

}  // namespace tenfoot
