#pragma once

#include "commands/command.h"
#include "tables/own/theme_file.h"

// Commands that roll rooms.
namespace tenfoot::command {

// Makes a dungeon.
struct Create {
  static constexpr std::string_view commandName = "new";
  std::string seed;
  // Empty for the first.
  ProcedureChoice procedure;
  // 0 for only the entrance, or one for each dropped die.
  int rooms = 0;
  int floors = 1;
  int level = 1;
  // A shipped theme's id, or a theme file.
  std::variant<std::string, ThemeFile> theme{std::string(defaultTheme)};
  SettingValues settings;
  std::string name;
  bool megadungeon = false;
  std::vector<EnteredDie> drops;
  // Nothing is rolled: it is for drawing or tracing.
  bool blank = false;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

struct Explore {
  static constexpr std::string_view commandName = "explore";
  ExitId exit = ExitId::None;
  // Empty for the usual one.
  ProcedureChoice procedure;
  std::vector<EnteredDie> drops;
  // It rolls on until there is a room, a choice or something to see.
  bool onward = false;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

struct Grow {
  static constexpr std::string_view commandName = "grow";
  int rooms = 1;
  int floor = 1;
  int floors = 1;
  ProcedureChoice procedure;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

struct Close {
  static constexpr std::string_view commandName = "close";

  static void declare(JsonFields& /*fields*/) {}
  static Task start(Work& work);
};

struct FloorProcedure {
  static constexpr std::string_view commandName = "floor";
  int floor = 1;
  // Each is empty for the one that it was begun with.
  std::optional<ProcedureChoice> procedure;
  std::optional<std::string> theme;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

// Changes settings, and nothing else.
struct Set {
  static constexpr std::string_view commandName = "set";
  SettingValues settings;

  void declare(JsonFields& fields) { fields.required("settings", settings, SettingsCodec()); }
  Task start(Work& work) const;
};

}  // namespace tenfoot::command
