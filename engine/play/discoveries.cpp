#include "dungeon/content_wording.h"
#include "dungeon/wording.h"
#include "play/memories.h"
#include "play/party.h"
#include "play/visits.h"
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
  const Space* space = believedSpace(dungeon, id);
  return space != nullptr && (space->seenAs > 0 || id == partyPlace(dungeon));
}

bool isRevealed(const Dungeon& dungeon, SpaceId id) {
  return hasSeen(dungeon, id) && dungeon.find(memoryOf(id)) == nullptr;
}

bool isSolo(const Dungeon& dungeon) { return dungeon.settings().isOn("play.solo"); }

bool isFound(const Content& content) {
  const bool inPlainSight = content.as<Monster>() != nullptr && !content.as<Monster>()->disguised && content.shows();
  return content.known == Known::Wholly || (content.known == Known::Plainly && inPlainSight);
}

void beginPlay(Work& work) {
  Party& party = work.dungeon.header.party;
  if (work.dungeon.find(party.space) != nullptr) return;
  if (hasVisitEnded(work.dungeon)) beginNextVisit(work);
  party.space = entranceOf(work.dungeon);
  reveal(work, party.space);
  work.dungeon.edit(party.space).enteredOn = work.dungeon.header.visit;
}

void reveal(Work& work, SpaceId id) {
  refreshMemory(work.dungeon, id);
  Space& space = work.dungeon.edit(id);
  if (space.seenAs == 0) space.seenAs = ++work.dungeon.header.party.spacesSeen;
  for (Content& content : space.contents) content.known = std::max(content.known, Known::Plainly);
}

void conceal(Work& work, SpaceId id) {
  if (id == partyPlace(work.dungeon)) refuse("the party is there, so it cannot be hidden");
  work.dungeon.edit(id).seenAs = 0;
  work.dungeon.remove(memoryOf(id));
}

std::string findSecrets(Work& work, SpaceId id) {
  Dungeon& dungeon = work.dungeon;
  std::vector<std::string> finds;
  reveal(work, id);
  Space& space = dungeon.edit(id);
  space.combed = true;
  for (Content& content : space.contents) {
    const bool wasFound = isFound(content);
    content.known = Known::Wholly;
    if (wasFound || secretWording(content).empty()) continue;
    if (content.kind() == ContentKind::Monster) finds.emplace_back("a lurking monster");
    if (content.kind() == ContentKind::Trap) finds.emplace_back("a trap");
    if (content.kind() == ContentKind::Treasure) {
      finds.emplace_back("treasure");
      space.looted = false;
    }
    if (content.kind() != ContentKind::Monster && content.kind() < ContentKind::Trap) finds.emplace_back("a secret");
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
