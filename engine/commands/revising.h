#pragma once

#include "dungeon/dice.h"
#include "dungeon/dungeon.h"

// Changing one roll of the latest action: it is undone, and run again with its other rolls as they fell.
namespace tenfoot {

class JsonValue;

// The roll is an index into the log.
bool canRevise(const Dungeon& dungeon, std::size_t roll);

struct Revision {
  std::string command;
  Script script;
  // The log's record of this revision and of those before it.
  std::vector<Roll> rulings;
};

// Plans the "revise" command. `script` holds whatever real dice came with it.
Revision planRevision(const Dungeon& dungeon, const JsonValue& json, Script script);

// The one step of undo that takes a dungeon from its latest action as it stands to the action as it was run again.
// `rerun` has been undone, and `former` are the steps that make up the action as it stands, oldest first.
Change revisionOf(const Dungeon& dungeon, Change rerun, std::span<const Change* const> former);

// What undoes the making of a dungeon that has had no other command.
Change unmaking(const Dungeon& dungeon);

}  // namespace tenfoot
