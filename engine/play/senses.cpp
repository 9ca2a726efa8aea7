#include <functional>

#include "dungeon/content_wording.h"
#include "play/party.h"
#include "procedures/exit_explorer.h"
#include "stocking/stocking.h"
#include "support/text.h"

namespace tenfoot {
namespace {

using Sense = bool (*)(const Monster& monster);

bool hasNoMind(const Creature& creature) {
  return creature.kin == "ooze" || creature.kin == "fungus" || creature.kin == "construct";
}

bool canBeHeard(const Monster& monster) {
  return !monster.creature.silent && monster.creature.kin != "undead" && !hasNoMind(monster.creature);
}

bool canBeScried(const Monster& monster) { return !monster.evadesScrying && !hasNoMind(monster.creature); }

bool isSensed(const Content& content, Sense sense) {
  return content.as<Monster>() != nullptr && sense(*content.as<Monster>());
}

const Content* monsterSensed(const Dungeon& dungeon, SpaceId id, Sense sense) {
  if (dungeon.find(id) == nullptr) return nullptr;
  for (const Content& content : dungeon[id].contents) {
    if (isSensed(content, sense)) return &content;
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
  work.monstersTold = true;
  exploreExit(work, id, procedure != nullptr ? *procedure : procedureFor(dungeon, id));
  const SpaceId beyond = farSide(dungeon, id);
  if (beyond < firstNew) return SpaceId::None;
  work.dice.concern(beyond);
  if (monsterDue && monsterSensed(dungeon, beyond, [](const Monster&) { return true; }) == nullptr) {
    work.dice.rule("The party's roll at the door calls for a monster, so one is added.");
    addMonster(work, beyond);
  } else if (!monsterDue && monsterSensed(dungeon, beyond, sense) != nullptr) {
    work.dice.rule("The party would have sensed these monsters, so they are not here.");
    std::erase_if(dungeon.edit(beyond).contents, [&](const Content& content) { return isSensed(content, sense); });
  }
  return beyond;
}

Walk atExit(Work& work, ExitId exit, const std::function<std::string()>& action) {
  Walk walk = walkTo(work, exit);
  if (!walk.arrived) return walk;
  work.dice.concern(work.dungeon.header.party.space);
  return walk += {true, action()};
}

}  // namespace

Walk listenAt(Work& work, ExitId exit, const Procedure* procedure) {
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

Walk scryBeyond(Work& work, ExitId exit, const Procedure* procedure) {
  return atExit(work, exit, [&]() -> std::string {
    constexpr const char* nothing = "No mind is sensed beyond.";
    if (work.dungeon[exit].unexplored()) {
      const Tag result = work.roll("play.scry"_tag).means;
      const SpaceId beyond = settleBeyond(work, exit, procedure, result == "monster"_tag, canBeScried);
      if (result == "doubt"_tag && beyond != SpaceId::None &&
          work.dice.rollUnseen(work.table("unseen.scry"_tag)).means == "monster"_tag) {
        addMonster(work, beyond);
        Monster& lurker = *work.dungeon.edit(beyond).contents.back().as<Monster>();
        lurker.evadesScrying = true;
        append(lurker.notes, plainText("Scrying missed it: +1 to the party's chance of being surprised."));
        return nothing;
      }
    }
    const Content* monster = monsterSensed(work.dungeon, farSide(work.dungeon, exit), canBeScried);
    return monster == nullptr ? nothing : "Beyond: " + seenWording(*monster);
  });
}

std::string searchFor(Work& work, SpaceId id) {
  work.dice.concern(id);
  const std::size_t waysBefore = work.dungeon.exitsOf(id).size();
  const Procedure& procedure = procedureOf(work.dungeon, id);
  if (!procedure.hasRolledSecretDoor(work.dungeon, id)) procedure.rollSecretDoor(work, id);
  // That roll was for finding the door, and not only for its being there.
  if (work.dungeon.exitsOf(id).size() > waysBefore) return findSecrets(work, id);
  const bool thorough = work.total("play.search"_tag) <= work.settings().number("play.search-chance");
  return thorough ? findSecrets(work, id) : "The search turns up nothing, but may have missed something.";
}

}  // namespace tenfoot
