#pragma once

#include "commands/command.h"
#include "dungeon/dice.h"
#include "dungeon/dungeon.h"

// The commands that alter the history. To revise a roll of the latest action, that is undone, and run again with its
// other rolls as they fell.
namespace tenfoot::command {

struct Undo {
  static constexpr std::string_view commandName = "undo";
  static void declare(JsonFields& /*fields*/) {}
};

struct Redo {
  static constexpr std::string_view commandName = "redo";
  static void declare(JsonFields& /*fields*/) {}
};

struct Revise {
  static constexpr std::string_view commandName = "revise";
  // Its number in the log, from 1.
  int roll = 0;
  // Without one, it is rolled again.
  std::optional<int> total;

  void declare(JsonFields& fields);
};

}  // namespace tenfoot::command

namespace tenfoot {

// The roll is an index into the log.
bool canRevise(const Dungeon& dungeon, std::size_t roll);

struct Revision {
  FormerRun former;
  // The log's record of this revision and of those before it.
  std::vector<Roll> rulings;
};

Revision planRevision(const Dungeon& dungeon, const command::Revise& revise);

// The one step of undo that takes a dungeon from its latest action as it stands to the action as it was run again.
// `rerun` has been undone, and `former` are the steps that make up the action as it stands, oldest first.
Change revisionOf(const Dungeon& dungeon, Change rerun, std::span<const Change* const> former);

// What undoes the making of a dungeon that has had no other command.
Change unmaking(const Dungeon& dungeon);

}  // namespace tenfoot
