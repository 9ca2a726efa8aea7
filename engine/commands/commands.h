#pragma once

#include <functional>
#include <string>

#include "dungeon/work.h"

namespace tenfoot {

class JsonValue;

// A command that has been started.
struct Task {
  // What the log and the undo button call it.
  std::string label;
  SpaceId focus = SpaceId::None;
  // For long work: does a little more, and returns how far it has come, from 0 to exactly 1 when it is over.
  std::function<double()> step;
  // What came of it, where the map does not show that.
  std::string news;
  // See Action.
  std::string soloLabel;
};

// The "faces" and "pick" that any command may carry.
Script readScript(const JsonValue& command);

// Each refuses what it cannot do. The work must outlive the task.
Task startCommand(Work& work, const JsonValue& command);
Task startDungeon(Work& work, const JsonValue& options);

// For the commands themselves.
ExitId readExit(const Dungeon& dungeon, const JsonValue& json);
SpaceId readSpace(const Dungeon& dungeon, const JsonValue& json);
void expectFloor(const Dungeon& dungeon, int floor);
// [x, y], in feet.
Point readPoint(const JsonValue& json);

}  // namespace tenfoot
