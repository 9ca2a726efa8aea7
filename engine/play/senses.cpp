#include <functional>

#include "play/party.h"
#include "procedures/exploring.h"
#include "stocking/stocking.h"
#include "support/text.h"

namespace tenfoot {
namespace {

using Sense = bool (*)(const Content& monster);

bool canBeHeard(const Content& monster) {
  return !monster.silent && monster.kin != "undead" && monster.kin != "ooze" && monster.kin != "fungus" &&
         monster.kin != "construct";
}

bool canBeScried(const Content& monster) {
  return !monster.evadesScrying && monster.kin != "ooze" && monster.kin != "fungus" && monster.kin != "construct";
}

const Content* monsterSensed(const Dungeon& dungeon, SpaceId id, Sense sense) {
  if (dungeon.find(id) == nullptr) return nullptr;
  for (const Content& content : dungeon[id].contents) {
    if (content.kind == ContentKind::Monster && sense(content)) return &content;
  }
  return nullptr;
}

SpaceId farSide(const Dungeon& dungeon, ExitId id) {
  const Exit* exit = dungeon.find(id);
  return exit != nullptr && exit->joinsTwoSpaces() ? exit->otherSide(dungeon.header.party.space) : SpaceId::None;
}

// Rolls what lies beyond, and bends it to agree with what the party has sensed. Returns the space, if a new one was
// made.
SpaceId settleBeyond(Work& work, ExitId id, const Procedure* procedure, bool monsterDue, Sense sense) {
  Dungeon& dungeon = work.dungeon;
  const SpaceId firstNew{dungeon.header.nextSpace};
  exploreExit(work, id, procedure != nullptr ? *procedure : procedureFor(dungeon, id));
  const SpaceId beyond = farSide(dungeon, id);
  if (beyond < firstNew) return SpaceId::None;
  work.dice.concern(beyond);
  if (monsterDue && monsterSensed(dungeon, beyond, [](const Content&) { return true; }) == nullptr) {
    work.dice.rule("The party's roll at the door calls for a monster, so one is added.");
    addMonster(work, beyond);
  } else if (!monsterDue && monsterSensed(dungeon, beyond, sense) != nullptr) {
    work.dice.rule("The party would have sensed these monsters, so they are not here.");
    std::erase_if(dungeon.edit(beyond).contents,
                  [&](const Content& content) { return content.kind == ContentKind::Monster && sense(content); });
  }
  return beyond;
}

std::string atExit(Work& work, ExitId exit, const std::function<std::string()>& deed) {
  const Walk walk = walkTo(work, exit);
  if (!walk.arrived) return walk.news;
  work.dice.concern(work.dungeon.header.party.space);
  return joined({walk.news, deed()}, " ");
}

}  // namespace

std::string listenAt(Work& work, ExitId exit, const Procedure* procedure) {
  return atExit(work, exit, [&] {
    if (work.dungeon[exit].unexplored()) {
      const bool monsterDue = work.roll("play.listen"_tag).means == "monster"_tag;
      settleBeyond(work, exit, procedure, monsterDue, canBeHeard);
    }
    return monsterSensed(work.dungeon, farSide(work.dungeon, exit), canBeHeard) != nullptr
               ? "Something is moving beyond."
               : "Nothing can be heard.";
  });
}

std::string scryBeyond(Work& work, ExitId exit, const Procedure* procedure) {
  return atExit(work, exit, [&]() -> std::string {
    constexpr const char* nothing = "No mind is sensed beyond.";
    if (work.dungeon[exit].unexplored()) {
      const Tag result = work.roll("play.scry"_tag).means;
      const SpaceId beyond = settleBeyond(work, exit, procedure, result == "monster"_tag, canBeScried);
      if (result == "doubt"_tag && beyond != SpaceId::None &&
          work.dice.rollUnseen(work.table("unseen.scry"_tag)).means == "monster"_tag) {
        addMonster(work, beyond);
        Content& lurker = work.dungeon.edit(beyond).contents.back();
        lurker.evadesScrying = true;
        lurker.hidden = joined({lurker.hidden, "Scrying missed it: +1 to the party's chance of being surprised."}, " ");
        return nothing;
      }
    }
    const Content* monster = monsterSensed(work.dungeon, farSide(work.dungeon, exit), canBeScried);
    return monster == nullptr ? nothing : "Beyond: " + monster->seen;
  });
}

std::string searchFor(Work& work, SpaceId id) {
  work.dice.concern(id);
  const std::size_t waysBefore = work.dungeon.exitsOf(id).size();
  const auto rollSecretDoor = procedureOf(work.dungeon, id).rollSecretDoor;
  if (rollSecretDoor != nullptr && !work.dungeon[id].searched) rollSecretDoor(work, id);
  // That roll was for finding the door, and not only for its being there.
  if (work.dungeon.exitsOf(id).size() > waysBefore) return findSecrets(work, id);
  const bool thorough = work.total("play.search"_tag) <= work.settings().number("play.search-chance");
  return thorough ? findSecrets(work, id) : "The search turns up nothing, but may have missed something.";
}

}  // namespace tenfoot
