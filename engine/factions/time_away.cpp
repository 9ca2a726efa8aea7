// What happens between visits, whatever the variant.
#include "dungeon/standing.h"
#include "factions/restocking.h"
#include "stocking/wanderers.h"
#include "support/sorting.h"
#include "support/text.h"

namespace tenfoot {
namespace {

// Those who fled become one band with their hosts, or a room would fill with remnants. Any beyond a full band go away.
void rejoin(std::vector<Content>& contents, std::size_t thing) {
  constexpr int fullBand = 20;
  const auto isRankAndFile = [](const Content& content) {
    return content.as<Monster>() != nullptr && content.as<Monster>()->statistics && !content.own &&
           content.role == RoleId::None;
  };
  if (!isRankAndFile(contents[thing])) return;
  const Monster& remnant = *contents[thing].as<Monster>();
  for (Content& content : std::span(contents).first(thing)) {
    Monster* hosts = content.as<Monster>();
    if (!isRankAndFile(content) || hosts->creature.name != remnant.creature.name || hosts->creature.plural.empty())
      continue;
    for (std::size_t which = 0; which < remnant.heads() && hosts->count < fullBand; ++which, ++hosts->count)
      hosts->statistics->hitPoints.push_back(remnant.hitPoints(which));
    hosts->rolledCount = 0;
    contents.erase(contents.begin() + static_cast<std::ptrdiff_t>(thing));
    return;
  }
}

}  // namespace

void letTimePass(Work& work) {
  Dungeon& dungeon = work.dungeon;
  const bool byRooms = RestockRule(work.settings()).isByRooms();
  for (const SpaceId id : dungeon.spaces()) {
    if (dungeon[id].enteredOn > 0) dismissWanderers(dungeon, id);
    for (std::size_t thing = dungeon[id].contents.size(); thing-- > 0;) {
      const Monster* old = dungeon[id].contents[thing].as<Monster>();
      if (old == nullptr || (old->wounds.empty() && !old->routed)) continue;
      Monster& healed = *dungeon.edit(id).contents[thing].as<Monster>();
      healed.wounds.clear();
      if (std::exchange(healed.routed, false)) rejoin(dungeon.edit(id).contents, thing);
    }
    if (byRooms && dungeon[id].standing == Standing::Weakened)
      dungeon.edit(id).standing = holdsOut(dungeon[id]) ? Standing::Held : Standing::Cleared;
  }
  for (const ExitId id : dungeon.exits()) {
    Exit exit = dungeon[id];
    if (!std::exchange(exit.forced, false)) continue;
    if (exit.state == ExitState::Free) exit.state = ExitState::Stuck;
    dungeon.replace(id, exit);
  }
}

std::vector<RoomChange> changesBeforeVisit(const Dungeon& dungeon) {
  std::vector<RoomChange> changes;
  for (const SpaceId id : dungeon.spaces()) {
    std::vector<std::string> texts;
    for (const Event& event : dungeon[id].history) {
      if (event.visit == dungeon.header.visit && event.roll > 0) texts.push_back(event.text);
    }
    if (!texts.empty()) changes.push_back({id, joined(texts, " ")});
  }
  sortBy(changes,
         [&](const RoomChange& change) { return std::pair(dungeon[change.room].floor, dungeon[change.room].number); });
  return changes;
}

}  // namespace tenfoot
