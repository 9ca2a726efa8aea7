#include "adventure/roles.h"

#include "adventure/intake.h"
#include "dungeon/prose.h"
#include "dungeon/wording.h"
#include "stocking/conversion.h"
#include "stocking/creatures.h"
#include "stocking/treasure_aim.h"

namespace tenfoot {
namespace {

void suitToRoom(Work& work, Role& role, SpaceId room, Content& thing) {
  const int level = work.dungeon[room].level;
  const Threat threat{work.dungeon.rules(), level};
  applyRules(role.weakness, threat);
  if (auto* feature = thing.as<Feature>()) applyRules(feature->secret, threat);
  if (auto* description = thing.as<Description>()) applyRules(description->secret, threat);
  if (auto* monster = thing.as<Monster>(); monster != nullptr && !monster->statistics) {
    constexpr int aboveTheRest = 2;
    raiseTo(monster->creature, role.billing == Billing::Boss
                                   ? hitDiceOfBoss(level)
                                   : hitDiceOfMember(level) + aboveTheRest - (level == 1 ? 1 : 0));
    // Where the system has a budget, one too strong for the party is made weaker.
    monster->rolledCount = 1;
    monster->neverAddedTo = true;
    giveStatistics(work, room, *monster);
    // Nobody rises to lead on a poor roll.
    for (int& points : monster->statistics ? std::span(monster->statistics->hitPoints) : std::span<int>())
      points = std::max(points, (monster->statistics->hitDice.least() + 2 * monster->statistics->hitDice.most()) / 3);
  }
  if (auto* prize = thing.as<Treasure>(); prize != nullptr && thing.isFresh() && !prize->items.empty()) {
    constexpr int partOfLevel = 8;
    const Coinage coinage = coinageOf(work.dungeon);
    if (prize->items.front().rolled.amount == 0)
      prize->items.front().rolled = rolledFor(goldForParty(work.dungeon, level) / partOfLevel, coinage, level);
    appraise(*prize, coinage, level);
  }
}

void takeOff(Dungeon& dungeon, RoleId id) {
  if (playerOf(dungeon, id) != nullptr)
    std::erase_if(dungeon.edit(dungeon[id].space).contents,
                  [id](const Content& content) { return content.role == id; });
}

void wait(Dungeon& dungeon, RoleId id, Content thing) {
  Role& role = dungeon.edit(id);
  if (!role.waiting) dungeon.header.ledger.waiting.push_back(id);
  role.waiting = std::move(thing);
  role.space = SpaceId::None;
  role.fate = Fate::None;
  role.answered = false;
}

}  // namespace

void recast(Work& work, RoleId id, std::string name, Content thing) {
  Dungeon& dungeon = work.dungeon;
  const Content* old = playerOf(dungeon, id);
  const SpaceId room = old == nullptr ? SpaceId::None : dungeon[id].space;
  // The floor's treasure stays as it was reckoned.
  if (old != nullptr && thing.as<Treasure>() != nullptr && old->value() > 0)
    thing.as<Treasure>()->items.front().rolled = rolledFor(old->value(), coinageOf(dungeon), dungeon[room].level);
  takeOff(dungeon, id);
  dungeon.edit(id).name = std::move(name);
  thing.role = id;
  wait(dungeon, id, std::move(thing));
  if (room != SpaceId::None) stage(work, id, room);
}

void stage(Work& work, RoleId id, SpaceId room) {
  Dungeon& dungeon = work.dungeon;
  const Scope scope(work, "stage"_tag, numberOf(id));
  work.dice.concern(room);
  Role& role = dungeon.edit(id);
  Content thing = std::exchange(role.waiting, std::nullopt).value_or(Content());

  std::erase(dungeon.header.ledger.waiting, id);
  role.space = room;
  suitToRoom(work, role, room, thing);
  Space& space = dungeon.edit(room);
  if (role.isRoom()) {
    work.dice.rule(phrase("The adventure describes {} as its own: {}.", spaceReference(space), role.name));
    std::erase_if(space.contents,
                  [](const Content& old) { return old.isFresh() && old.kind() == ContentKind::Description; });
    if (!space.ownName) space.name = role.name;
  } else {
    work.dice.rule(phrase("The adventure puts {} in {}.", role.name, spaceReference(space)));
  }
  // A leader is named before the led.
  space.contents.insert(role.leads() ? space.contents.begin() : space.contents.end(), std::move(thing));
}

void cancel(Work& work, RoleId id) {
  takeOff(work.dungeon, id);
  work.dungeon.edit(id).waiting.reset();
  std::erase(work.dungeon.header.ledger.waiting, id);
}

void recallDisplaced(Work& work) {
  Dungeon& dungeon = work.dungeon;
  std::vector<Content> displaced;
  for (const auto& [id, before] : dungeon.touched().of<SpaceId>()) {
    if (before && dungeon.find(id) == nullptr)
      std::ranges::copy_if(before->contents, std::back_inserter(displaced),
                           [&](const Content& content) { return dungeon.find(content.role) != nullptr; });
  }
  for (Content& thing : displaced) {
    const RoleId id = thing.role;
    // A faction outlasts its last room while its leader lives.
    for (const auto& [area, before] : dungeon.touched().of<AreaId>()) {
      if (before && before->leader == id && dungeon.find(area) == nullptr)
        dungeon.put(area, std::make_unique<Area>(*before));
    }
    // A key is placed with its door in mind, and what a room was goes with the room.
    if (dungeon[id].billing != Billing::Key && !dungeon[id].isRoom()) wait(dungeon, id, std::move(thing));
  }
}

bool isKept(const Dungeon& dungeon, RoleId id) {
  const Content* thing = playerOf(dungeon, id);
  return dungeon[id].locked || (thing != nullptr && (thing->own || dungeon[dungeon[id].space].locked));
}

bool canBeRedescribed(const Space& room) {
  return !room.locked && !room.ownName && std::ranges::none_of(room.contents, [](const Content& content) {
    return content.own || content.kind() == ContentKind::Terrain ||
           (content.kind() == ContentKind::Description && (!content.isFresh() || content.role != RoleId::None));
  }) && !hasHardGround(room);
}

int rolesIn(const Dungeon& dungeon, SpaceId room) {
  return static_cast<int>(std::ranges::count_if(dungeon[room].contents,
                                                [](const Content& content) { return content.role != RoleId::None; }));
}

int hitDiceOfBoss(int level) { return level + 2 + level / 3; }
int hitDiceOfMember(int level) { return (2 * level + 2) / 3; }

void raiseTo(Creature& creature, int hitDice) {
  constexpr int bestArmour = -3;
  constexpr int diceForEachBlow = 5;
  const int gain = std::min(hitDice, limits::level) - creature.hitDice.dice;
  if (gain <= 0 || !creature.hasStatistics) return;
  creature.hitDice = {creature.hitDice.dice + gain};
  creature.challenge.reset();
  creature.given.hitPoints.clear();
  creature.given.xp.reset();
  creature.armour = std::min(creature.armour, std::max(bestArmour, creature.armour - gain / 3));
  for (Attack& attack : creature.attacks) {
    if (!attack.damage || attack.damage->count == 0) continue;
    attack.damage->count =
        static_cast<std::uint16_t>(std::min(attack.damage->count + gain / diceForEachBlow, limits::dice));
    attack.damage->modifier += gain % diceForEachBlow / 2;
  }
}

}  // namespace tenfoot
