#pragma once

#include "commands/command.h"

namespace tenfoot::command {

enum class Direction : std::uint8_t { Up, Down };
inline Names namesOf(Direction) {
  static constexpr std::array<std::string_view, 2> names{"up", "down"};
  return names;
}

// Gives a dungeon a new way to grow.
struct AddExit {
  static constexpr std::string_view commandName = "add-exit";
  SpaceId space = SpaceId::None;
  std::optional<Heading> wall;
  std::optional<Point> at;
  std::optional<ExitKind> kind;
  bool secret = false;
  std::optional<Direction> direction;

  void declare(JsonFields& fields);
  Task start(Work& work) const;
};

}  // namespace tenfoot::command
