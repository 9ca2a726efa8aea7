#include "living/areas.h"
#include "stocking/clearing.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// Returns what was taken, in words.
std::string takeAll(Work& work, SpaceId room, ContentKind kind) {
  std::vector<std::string> taken;
  for (std::size_t thing = work.dungeon[room].contents.size(); thing-- > 0;) {
    const Content& content = work.dungeon[room].contents[thing];
    if (content.kind != kind || content.own || work.dungeon[room].locked || isPartOfMap(content) || content.isLink())
      continue;
    if (content.value > 0) taken.push_back(withCommas(content.value) + " gp");
    if (!content.breed.empty()) taken.push_back(headcount(breedOf(content), content.count));
    takeOut(work, room, thing);
  }
  return taken.empty() ? "" : " of " + listed(taken);
}

Standing standingFor(Marking marking) {
  return marking == Marking::Cleared    ? Standing::Cleared
         : marking == Marking::Weakened ? Standing::Weakened
                                        : Standing::Held;
}

std::string wordFor(Marking marking) { return marking == Marking::Held ? "Held again" : capitalised(nameOf(marking)); }

void markAlone(Work& work, SpaceId room, Marking marking) {
  std::string text = wordFor(marking);
  if (marking == Marking::Cleared) text += takeAll(work, room, ContentKind::Monster);
  if (marking == Marking::Looted) text += takeAll(work, room, ContentKind::Treasure);
  Space& space = work.dungeon.edit(room);
  if (marking == Marking::Looted) {
    space.looted = true;
  } else {
    space.standing = standingFor(marking);
  }
  space.history.push_back({work.dungeon.header.visit, text + '.'});
}

void recordOnArea(Dungeon& dungeon, AreaId id, Marking marking) {
  Area& area = dungeon.edit(id);
  if (marking != Marking::Looted) area.standing = standingFor(marking);
  area.history.push_back({dungeon.header.visit, wordFor(marking) + '.'});
}

bool holdsOut(const Space& room) {
  return room.standing != Standing::Cleared &&
         std::ranges::contains(room.contents, ContentKind::Monster, &Content::kind);
}

}  // namespace

void markRoom(Work& work, SpaceId room, Marking marking) {
  Dungeon& dungeon = work.dungeon;
  markAlone(work, room, marking);
  const AreaId id = dungeon[room].area;
  if (id == AreaId::None || marking == Marking::Looted) return;
  const std::vector<SpaceId>& rooms = dungeon.roomsOf(id);
  const bool occupied = std::ranges::any_of(rooms, [&](SpaceId other) { return holdsOut(dungeon[other]); });
  const bool harmed =
      std::ranges::any_of(rooms, [&](SpaceId other) { return dungeon[other].standing != Standing::Held; });
  const Marking whole = !harmed ? Marking::Held : occupied ? Marking::Weakened : Marking::Cleared;
  if (standingFor(whole) != dungeon[id].standing) recordOnArea(dungeon, id, whole);
}

void markArea(Work& work, AreaId area, Marking marking) {
  for (const SpaceId room : work.dungeon.roomsOf(area)) {
    if (marking != Marking::Weakened || holdsOut(work.dungeon[room])) markAlone(work, room, marking);
  }
  recordOnArea(work.dungeon, area, marking);
}

}  // namespace tenfoot
