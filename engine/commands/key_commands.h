#pragma once

#include "commands/command.h"
#include "commands/thing_text.h"

// Commands that alter the key and leave the map alone.
namespace tenfoot::command {

// One thing: by its id, or by its space and its place among that one's contents.
struct ThingChoice {
  SpaceId space = SpaceId::None;
  std::optional<int> place;
  ContentId id = ContentId::None;

  void declare(JsonFields& fields);
  bool isMade() const { return place || id != ContentId::None; }
  // Its space and its place. Refuses if there is none.
  std::pair<SpaceId, std::size_t> in(const Dungeon& dungeon) const;
};

// A thing, a space's name or the dungeon's history.
struct Edit {
  static constexpr std::string_view commandName = "edit";
  ThingChoice thing;
  ThingText text;
  std::optional<std::string> name;
  std::optional<std::string> history;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

// It is rolled if there is no text.
struct Add {
  static constexpr std::string_view commandName = "add";
  SpaceId space = SpaceId::None;
  ContentKind kind = ContentKind::Feature;
  ThingText text;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

struct Remove {
  static constexpr std::string_view commandName = "remove";
  ThingChoice thing;

  void declare(JsonFields& fields) { thing.declare(fields); }
  Task start(Work& work) const;
};

struct Lock {
  static constexpr std::string_view commandName = "lock";
  SpaceId space = SpaceId::None;
  bool locked = true;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

// With only a space, its first monster.
struct React {
  static constexpr std::string_view commandName = "react";
  ThingChoice thing;
  int modifier = 0;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

struct Note {
  static constexpr std::string_view commandName = "note";
  SpaceId space = SpaceId::None;
  std::string text;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

struct Rename {
  static constexpr std::string_view commandName = "rename";
  std::string name;

  void declare(JsonFields& fields) { fields.required("name", name, anyName); }
  Task start(Work& work) const;
};

}  // namespace tenfoot::command
