#include "dungeon/exit_entries.h"

#include "dungeon/content_wording.h"
#include "dungeon/wording.h"
#include "support/text.h"

namespace tenfoot {
namespace {

Prose keyNote(const Dungeon& dungeon, RoleId key, SpaceId side) {
  if (playerOf(dungeon, key) == nullptr)
    return {{dungeon.orBlank(key).fate == Fate::Taken ? "The party has its key." : "No key to it is left."}};
  if (dungeon[key].space == side) return {{"Its key is in this room."}};
  return {{"Its key is in "}, placeOf(dungeon, dungeon[key].space, side), {"."}};
}

// The side that the party is likelier to come from has the whole entry.
SpaceId sideThatTells(const Dungeon& dungeon, const Exit& exit) {
  if (!exit.joinsTwoSpaces() || !dungeon[exit.to].isKeyed()) return exit.from;
  if (!dungeon[exit.from].isKeyed()) return exit.to;
  return dungeon[exit.from].isRoom() == dungeon[exit.to].isRoom() ? std::min(exit.from, exit.to)
         : dungeon[exit.from].isRoom()                            ? exit.from
                                                                  : exit.to;
}

}  // namespace

std::string wayWording(const Dungeon& dungeon, ExitId exit, SpaceId side) {
  const std::string onward = onwardWording(dungeon, exit, side);
  return phrase("{}, {}{}", lowered(exitWording(dungeon, exit, side)), destinationWording(dungeon, exit, side),
                onward.empty() ? "" : phrase(" ({})", onward));
}

std::string exitsWording(const Dungeon& dungeon, SpaceId id) {
  std::vector<std::string> exits;
  for (const ExitId exit : dungeon.exitsOf(id)) exits.push_back(wayWording(dungeon, exit, id));
  return exits.empty() ? "none" : joined(exits, "; ");
}

Prose doorNotes(const Dungeon& dungeon, ExitId id, SpaceId side) {
  const Door* door = dungeon.find(doorOf(id));
  if (door == nullptr) return {};
  const Exit& exit = dungeon[id];
  Prose notes;
  if (exit.secret) {
    append(notes, {{joined({door->tell, door->opening}, " ")}});
  } else if (!door->make.empty()) {
    append(notes, {{capitalised(door->make) + '.'}});
  }
  if (exit.state == ExitState::Locked && door->key != RoleId::None) append(notes, keyNote(dungeon, door->key, side));
  if (exit.trapped) append(notes, {{joined({door->trapClue, trapWording(door->trap)}, " ")}});
  return notes;
}

std::vector<ExitEntry> exitEntries(const Dungeon& dungeon, SpaceId id) {
  std::vector<ExitEntry> entries;
  const bool wasRestocked = std::ranges::any_of(dungeon[id].history, [](const Event& event) { return event.roll > 0; });
  for (const ExitId exitId : dungeon.exitsOf(id)) {
    const Exit& exit = dungeon[exitId];
    if (exit.inWall() && !exit.secret && !exit.oneWay && !exit.needsWords(false)) continue;
    const SpaceId far = exit.otherSide(id);
    const bool isKeyed = exit.joinsTwoSpaces() && dungeon[far].isKeyed();
    Prose text;
    // The map shows where a door leads.
    if (isKeyed || !exit.inWall() || (exit.oneWay && exit.to == id))
      text = {{capitalised(destinationWording(dungeon, exitId, id)), isKeyed ? far : SpaceId::None}, {"."}};
    // A way that restocking has opened is not on the map that the referee has learned.
    if (const std::string onward =
            exit.secret && text.empty() && wasRestocked ? onwardWording(dungeon, exitId, id) : "";
        !onward.empty())
      text = {{phrase("Leads {}.", onward)}};
    const Prose notes = doorNotes(dungeon, exitId, id);
    const bool hasMore = exit.secret || exit.trapped;
    if (hasMore && !notes.empty() && sideThatTells(dungeon, exit) != id) {
      text = {{"See "}, placeOf(dungeon, far, id), {"."}};
    } else {
      append(text, notes);
    }
    entries.push_back({exitWording(dungeon, exitId, id), std::move(text)});
  }
  return entries;
}

}  // namespace tenfoot
