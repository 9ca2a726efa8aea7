#pragma once

#include "dungeon/key.h"
#include "sheets/recipe_lines.h"
#include "sheets/sheets.h"

namespace tenfoot {

// The selected space: what is in it, its exits, and the rolls that made it.
class RoomPanel {
 public:
  void draw(Ui& ui, Workspace& workspace, Sheets& sheets, const Rect& rect);

 private:
  SpaceId shown_ = SpaceId::None;
  int revision_ = 0;
  std::vector<std::size_t> rolls_;
};

// Every roll, under the action that made it, latest action first.
class LogPanel {
 public:
  void draw(Ui& ui, Workspace& workspace, Sheets& sheets, const Rect& rect);

 private:
  struct Line {
    std::size_t action = 0;
    // None for the action's heading.
    std::optional<std::size_t> roll;
  };

  Line lineAt(const Dungeon& dungeon, std::size_t item) const;
  void findMatches(const Dungeon& dungeon, int floor);
  void drawTools(Ui& ui, Workspace& workspace, Sheets& sheets, Rect line);

  bool filtering_ = false;
  // The list cannot change while it is being drawn.
  bool toggling_ = false;
  std::string kind_ = "all";
  std::string search_;
  std::vector<Line> matches_;
  std::tuple<int, int, std::string, std::string> matched_;
};

// The rooms of the floor in view. True if one was chosen.
class KeyPanel {
 public:
  bool draw(Ui& ui, Workspace& workspace, Sheets& sheets, const Rect& rect);

 private:
  void drawHead(Ui& ui, Column& column, Workspace& workspace, Sheets& sheets);

  bool chose_ = false;
  Totals totals_;
  std::pair<int, int> revisionAndFloor_;
  std::vector<SpaceId> spaces_;
};

// "d20", "2d6+1"
std::string diceLabel(const Roll& roll);

// One roll or ruling. Tapping it shows its place on the map.
void drawRoll(Ui& ui, Workspace& workspace, Sheets& sheets, Column& column, std::string_view idPrefix,
              std::size_t index, bool withPlace = false);

// For the reader of a generator: its author's name and tables.
class TablesPanel {
 public:
  void draw(Ui& ui, const OwnProcedure& procedure, const Rect& rect);

 private:
  std::string read_;
  RecipeLines lines_;
};

}  // namespace tenfoot
