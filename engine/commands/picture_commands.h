#pragma once

#include "commands/command.h"

// Commands for a dungeon that the referee brings.
namespace tenfoot::command {

// Lays a picture under a floor, moves it, or with an empty image takes it away.
struct LayPicture {
  static constexpr std::string_view commandName = "picture";
  int floor = 1;
  std::optional<std::string> image;
  std::optional<Box> box;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

// Two places on the picture are so many feet apart, and the first is a corner of its grid.
struct ScalePicture {
  static constexpr std::string_view commandName = "scale";
  int floor = 1;
  Point from;
  Point to;
  int apart = 0;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

struct Pin {
  static constexpr std::string_view commandName = "pin";
  int floor = 1;
  Point at;
  // 0 for the first that is free.
  int number = 0;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

struct PasteKey {
  static constexpr std::string_view commandName = "key";
  int floor = 1;
  std::string text;
  // See KeyFind.
  std::vector<std::string> skip;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

}  // namespace tenfoot::command
