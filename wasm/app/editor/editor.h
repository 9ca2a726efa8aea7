#pragma once

#include "editor/stroke.h"
#include "map/map_view.h"
#include "sheets/sheets.h"

namespace tenfoot {

// The map with a bar of tools. One finger or the mouse uses the tool; two fingers and the wheel move the map.
class Editor {
 public:
  // Returns the part of the map that is left clear.
  Rect draw(Ui& ui, Workspace& workspace, Sheets& sheets, MapView& map);

  // So that the first tap of the next visit erases nothing.
  void putAway() {
    if (kit_.tool == Tool::Erase) kit_.tool = Tool::Move;
  }

 private:
  void takeGesture(Ui& ui, Workspace& workspace, Sheets& sheets, const Camera& camera);
  void drawHandles(Ui& ui, const Workspace& workspace, const Camera& camera) const;
  void drawToolHelp(Ui& ui, Workspace& workspace, Sheets& sheets, Rect rect);
  void drawTools(Ui& ui, Rect bar, bool hasPicture);
  void followPicture(Workspace& workspace);
  void drawPictureMarks(Ui& ui, const Workspace& workspace, const Camera& camera) const;
  void drawPictureHelp(Ui& ui, Workspace& workspace, Sheets& sheets, Rect rect);

  Kit kit_;
  // What tells the picture that was last in view from any other, and its place.
  std::pair<int, Box> picture_;
  std::optional<Stroke> stroke_;
  // It stays in sight for as long as the message that says why.
  std::optional<Stroke> refused_;
};

}  // namespace tenfoot
