#pragma once

#include "editor/editor.h"
#include "keypad.h"
#include "map/map_view.h"
#include "panels/panels.h"
#include "player_screen.h"

namespace tenfoot {

// Lays the map, the panels and the bars out for the size of the window.
class Screen {
 public:
  void draw(Ui& ui, Workspace& workspace);
  float scale() const { return map_.scale(); }
  int sheetsOpen() const { return sheets_.depth(); }

 private:
  enum class Tab : std::uint8_t { Room, Log, Key, Tables };
  enum class Stop : std::uint8_t { Shut, Half, Full };

  // Each returns the part of the map that is left clear.
  Rect drawWide(Ui& ui, Workspace& workspace, Rect rect);
  Rect drawSideways(Ui& ui, Workspace& workspace, Rect rect);
  Rect drawUpright(Ui& ui, Workspace& workspace, Rect rect);

  void drawMap(Ui& ui, Workspace& workspace, Rect rect, bool withButtons);
  void drawMapButtons(Ui& ui, Workspace& workspace, const Rect& map, bool withButtons);
  void drawTabbedPanel(Ui& ui, Workspace& workspace, const Rect& panel, Rect bar);
  void dragDrawer(Ui& ui, const Rect& handle, const std::array<float, 3>& stops);

  MapView map_;
  Editor editor_;
  PlayerScreen players_;
  RoomPanel room_;
  LogPanel log_;
  KeyPanel key_;
  TablesPanel tables_;
  Sheets sheets_;
  Keypad keypad_;
  Tab tab_ = Tab::Room;
  Stop stop_ = Stop::Half;
  std::optional<float> drawerHeight_;
  std::optional<bool> wasSideways_;
  Mode mode_ = Mode::Play;
  int opening_ = 0;
};

}  // namespace tenfoot
