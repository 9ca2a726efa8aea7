#pragma once

#include "commands/command.h"
#include "editing/pen.h"

// Commands that draw on the map, or rub things out. Those that can cut rooms off say which in their news.
namespace tenfoot::command {

struct DrawRoom {
  static constexpr std::string_view commandName = "draw-room";
  int floor = 1;
  Box box;
  DrawnShape shape = DrawnShape::Rectangle;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

struct DrawCorridor {
  static constexpr std::string_view commandName = "draw-corridor";
  int floor = 1;
  std::vector<Point> path;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

// Moves or resizes a space.
struct Place {
  static constexpr std::string_view commandName = "place";
  SpaceId space = SpaceId::None;
  Box box;
  // The box is of the space alone. Otherwise, one the size of its exported outline moves it, thresholds and all.
  bool inner = false;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

// An exit, a space, or the symbol at a place in a space.
struct Erase {
  static constexpr std::string_view commandName = "erase";
  SpaceId space = SpaceId::None;
  std::optional<Point> at;
  ExitId exit = ExitId::None;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

struct ChangeExit {
  static constexpr std::string_view commandName = "change-exit";
  ExitId exit = ExitId::None;
  std::optional<ExitKind> kind;
  std::optional<bool> secret;
  std::optional<ExitState> state;
  std::optional<bool> oneWay;
  bool reverse = false;
  std::optional<bool> trapped;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

struct PlaceSymbol {
  static constexpr std::string_view commandName = "symbol";
  SpaceId space = SpaceId::None;
  std::string symbol;
  Point at;
  Heading heading = Heading::North;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

struct SetLevel {
  static constexpr std::string_view commandName = "level";
  SpaceId space = SpaceId::None;
  int level = 1;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

// A floor, or one space.
struct Renumber {
  static constexpr std::string_view commandName = "renumber";
  int floor = 0;
  SpaceId space = SpaceId::None;
  int number = 0;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

}  // namespace tenfoot::command

namespace tenfoot {

// What PlaceSymbol takes.
std::vector<std::string> placeableSymbols();

}  // namespace tenfoot
