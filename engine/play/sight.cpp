#include "dungeon/wording.h"
#include "play/party.h"
#include "support/text.h"

namespace tenfoot {

SpaceId entranceOf(const Dungeon& dungeon) {
  for (std::uint32_t number = 1; number < dungeon.header.nextExit; ++number) {
    const Exit* exit = dungeon.find(ExitId{number});
    if (exit != nullptr && exit->to == SpaceId::Outside) return exit->from;
  }
  return dungeon.spaces().front();
}

SpaceId partyPlace(const Dungeon& dungeon) {
  const SpaceId place = dungeon.header.party.space;
  return dungeon.find(place) != nullptr ? place : entranceOf(dungeon);
}

bool hasSeen(const Dungeon& dungeon, SpaceId id) {
  return dungeon.find(id) != nullptr && (dungeon[id].seenAs > 0 || id == partyPlace(dungeon));
}

bool isSolo(const Dungeon& dungeon) { return dungeon.settings().isOn("play.solo"); }

void beginPlay(Work& work) {
  Party& party = work.dungeon.header.party;
  if (work.dungeon.find(party.space) != nullptr) return;
  party.space = entranceOf(work.dungeon);
  reveal(work, party.space);
}

void reveal(Work& work, SpaceId id) {
  Space& space = work.dungeon.edit(id);
  if (space.seenAs == 0) space.seenAs = ++work.dungeon.header.party.spacesSeen;
  for (Content& content : space.contents) content.known = std::max(content.known, Known::Plainly);
}

void conceal(Work& work, SpaceId id) {
  if (id == partyPlace(work.dungeon)) refuse("the party is there, so it cannot be hidden");
  work.dungeon.edit(id).seenAs = 0;
}

std::string findSecrets(Work& work, SpaceId id) {
  Dungeon& dungeon = work.dungeon;
  std::vector<std::string> finds;
  reveal(work, id);
  Space& space = dungeon.edit(id);
  space.combed = true;
  for (Content& content : space.contents) {
    if (std::exchange(content.known, Known::Wholly) == Known::Wholly || content.hidden.empty()) continue;
    if (content.kind == ContentKind::Trap) finds.emplace_back("a trap");
    if (content.kind == ContentKind::Treasure) finds.emplace_back("treasure");
    if (content.kind != ContentKind::Monster && content.kind < ContentKind::Trap) finds.emplace_back("a secret");
  }
  for (const ExitId exitId : std::vector(dungeon.exitsOf(id))) {
    Exit exit = dungeon[exitId];
    if (!exit.secret || std::exchange(exit.found, true)) continue;
    dungeon.replace(exitId, exit);
    finds.push_back(withArticle(lowered(exitWording(dungeon, exitId, id))));
  }
  return finds.empty() ? "There is nothing more to find here." : phrase("Found: {}.", listed(finds));
}

}  // namespace tenfoot
