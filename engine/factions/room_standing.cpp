#include "dungeon/content_wording.h"
#include "dungeon/standing.h"
#include "factions/areas.h"
#include "play/party.h"
#include "play/spoils.h"
#include "stocking/room_clearance.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// Returns what was taken, in words.
std::string takeAll(Work& work, SpaceId room, ContentKind kind, Sparing sparing) {
  const Dungeon& dungeon = work.dungeon;
  std::vector<std::string> taken;
  for (std::size_t thing = 0; thing < dungeon[room].contents.size();) {
    const Content& content = dungeon[room].contents[thing];
    const bool isSpared = sparing == Sparing::Own && (content.own || dungeon[room].locked);
    if (content.kind() != kind || isSpared || isPartOfMap(content) || !isAtDisposal(dungeon, content)) {
      ++thing;
      continue;
    }
    if (content.value() > 0) taken.insert(taken.begin(), withCommas(content.value()) + " gp");
    if (const auto* monster = content.as<Monster>();
        monster != nullptr && (monster->resident || content.role != RoleId::None))
      taken.insert(taken.begin(), headcount(monster->creature, monster->count));
    strikeOut(work, room, thing, kind == ContentKind::Monster ? Fate::Cleared : Fate::Taken);
  }
  return taken.empty() ? "" : " of " + listed(taken);
}

Standing standingFor(Marking marking) {
  return marking == Marking::Cleared    ? Standing::Cleared
         : marking == Marking::Weakened ? Standing::Weakened
                                        : Standing::Held;
}

std::string wordFor(Marking marking) { return marking == Marking::Held ? "Held again" : capitalised(nameOf(marking)); }

void markAlone(Work& work, SpaceId room, Marking marking, Sparing sparing) {
  std::string text = wordFor(marking);
  if (marking == Marking::Cleared) text += takeAll(work, room, ContentKind::Monster, sparing);
  if (marking == Marking::Looted) text += takeAll(work, room, ContentKind::Treasure, sparing);
  Space& space = work.dungeon.edit(room);
  if (marking == Marking::Looted) {
    space.looted = true;
  } else {
    space.standing = standingFor(marking);
  }
  space.history.push_back({work.dungeon.header.visit, text + '.'});
}

}  // namespace

void markRoom(Work& work, SpaceId room, Marking marking, Sparing sparing) {
  Dungeon& dungeon = work.dungeon;
  const AreaId id = dungeon[room].area;
  const Standing before = id == AreaId::None ? Standing::Held : standingOf(dungeon, id);
  markAlone(work, room, marking, sparing);
  const Standing after = id == AreaId::None ? Standing::Held : standingOf(dungeon, id);
  if (after != before) recordEvent(dungeon, id, wordFor(named<Marking>(nameOf(after)).value_or(Marking::Held)) + '.');
}

void markArea(Work& work, AreaId area, Marking marking, Sparing sparing) {
  std::vector<SpaceId> rooms = work.dungeon.roomsOf(area);
  const auto isEmpty = [&](SpaceId room) { return !holdsOut(work.dungeon[room]); };
  if (marking == Marking::Weakened && !std::ranges::all_of(rooms, isEmpty)) std::erase_if(rooms, isEmpty);
  for (const SpaceId room : rooms) markAlone(work, room, marking, sparing);
  recordEvent(work.dungeon, area, wordFor(marking) + '.');
}

}  // namespace tenfoot
