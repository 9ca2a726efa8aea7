#pragma once

#include "ui/widgets.h"
#include "workspace.h"

namespace tenfoot {

class Sheets;

// A page that covers the map until it is closed. What it needs to remember lives in its functions.
struct Page {
  std::string id;
  std::string title;
  std::function<void(Ui&, Column&, Sheets&)> body;
  // The button at its foot, if it has one. The page closes if the deed returns true.
  std::string deedLabel;
  std::function<bool()> deed;
  // Called however it is closed.
  std::function<void()> leave;
};

class Sheets {
 public:
  // Both take effect in the next frame, so a page may call them on itself.
  void open(Page page) { next_ = std::move(page); }
  void close() { next_ = Page{}; }
  void submit();
  bool isOpen() const { return !page_.id.empty(); }
  void draw(Ui& ui);

 private:
  Page page_;
  std::optional<Page> next_;
};

Page menuSheet(Workspace& workspace);
Page floorsSheet(Workspace& workspace);
Page exportSheet(Workspace& workspace);
Page aboutSheet();
Page notesSheet(Workspace& workspace, SpaceId id);
Page renameSheet(Workspace& workspace);
Page librarySheet(Workspace& workspace);
Page newDungeonSheet(Workspace& workspace);
Page growSheet(Workspace& workspace);
Page settingsSheet(Workspace& workspace);

void saveToFile(Workspace& workspace);

}  // namespace tenfoot
