// What comes of the party's deeds while it is away.
#include "dungeon/prose.h"
#include "dungeon/standing.h"
#include "dungeon/wording.h"
#include "factions/newcomers.h"
#include "factions/restocking.h"
#include "play/spoils.h"
#include "stocking/room_clearance.h"
#include "support/text.h"

namespace tenfoot {
namespace {

void tell(Work& work, const std::string& tidings) {
  work.dice.rule(capitalised(tidings));
  work.dungeon.edit(visitOf(work.dungeon.header.visit)).tidings.push_back(capitalised(tidings));
}

std::string nameOfFaction(const Dungeon& dungeon, AreaId id) { return mentionOf(dungeon, id).words; }

// The visitor is given each group of the faction's rank and file, last first, and may take it out.
void forEachBand(Work& work, AreaId id, const std::function<void(SpaceId, std::size_t)>& visit) {
  for (const SpaceId room : std::vector(work.dungeon.roomsOf(id))) {
    for (std::size_t thing = work.dungeon[room].locked ? 0 : work.dungeon[room].contents.size(); thing-- > 0;) {
      const Content& content = work.dungeon[room].contents[thing];
      if (content.as<Monster>() != nullptr && content.as<Monster>()->resident && !content.own &&
          content.role == RoleId::None)
        visit(room, thing);
    }
  }
}

void turnAgainstParty(Work& work, AreaId id, RuleText aim, const std::string& grudge) {
  if (!work.dungeon[id].locked) work.dungeon.edit(id).aim = std::move(aim);
  forEachBand(work, id, [&](SpaceId room, std::size_t thing) {
    Monster& band = *work.dungeon.edit(room).contents[thing].as<Monster>();
    band.reaction = "Hostile: " + grudge;
    band.atPeace = false;
  });
}

void halve(Monster& band) {
  band.count = (band.count + 1) / 2;
  band.rolledCount = 0;
  if (band.statistics) band.statistics->hitPoints.resize(band.heads(), 1);
}

// The court if it survives, or else any faction of the floor that can talk.
AreaId heirOf(const Dungeon& dungeon, const Role& boss, int floor) {
  std::vector<AreaId> areas = areasOn(dungeon, floor);
  if (dungeon.find(boss.area) != nullptr) areas.insert(areas.begin(), boss.area);
  const auto heir = std::ranges::find_if(areas, [&](AreaId id) {
    const Creature& holders = dungeon[id].holders.creature;
    return hasSurvivors(dungeon, id) && (id == boss.area || holders.mind == Mind::Thinking) && !holders.plural.empty();
  });
  return heir == areas.end() ? AreaId::None : *heir;
}

void answerBossFall(Work& work, const Role& boss) {
  Dungeon& dungeon = work.dungeon;
  const AreaId heir = heirOf(dungeon, boss, dungeon[boss.space].floor);
  const std::string since = phrase("With {} gone,", boss.name);
  const int roll = static_cast<int>(work.dice.mark()) + 1;
  if (heir == AreaId::None) {
    tell(work, since + " nobody holds the place, and it lies open to all comers.");
    return;
  }
  const std::string who = nameOfFaction(dungeon, heir);
  if (heir != boss.area) {
    const bool takesLair = isEmptied(dungeon[boss.space]);
    if (takesLair)
      recordRestock(dungeon, boss.space, roll, phrase("Restocked: {}.", spreadInto(work, boss.space, heir)));
    tell(work, phrase("{} the mastery passes to {}{}.", since, who,
                      takesLair ? ", who take " + spaceReference(dungeon[boss.space]) : ""));
    return;
  }
  const Tag result = work.roll("restock.boss"_tag).means;
  if (result == "revenge"_tag) {
    turnAgainstParty(work, heir, plainText("avenge " + boss.name), "sworn to avenge their chief.");
    tell(work, phrase("{} a vow of revenge binds {}.", since, who));
    return;
  }
  const bool scatters = result == "scatter"_tag;
  forEachBand(work, heir, [&](SpaceId room, std::size_t thing) {
    scatters ? strikeOut(work, room, thing, Fate::Left) : halve(*dungeon.edit(room).contents[thing].as<Monster>());
    if (!holdsOut(dungeon[room])) dungeon.edit(room).standing = Standing::Cleared;
    if (dungeon[room].history.empty() || dungeon[room].history.back().roll != roll)
      recordRestock(dungeon, room, roll, scatters ? "Abandoned." : "Half are lost to a feud.");
  });
  tell(work, phrase("{} {} {}.", since, scatters ? "nothing is left to hold together" : "a feud has halved", who));
}

void answerTheft(Work& work, const Role& prize, const Role& boss) {
  constexpr int rivalAdventurers = 7;
  Dungeon& dungeon = work.dungeon;
  const SpaceId room = prize.space;
  if (const AreaId heir = heirOf(dungeon, boss, dungeon[room].floor); heir != AreaId::None) {
    turnAgainstParty(work, heir, plainText(phrase("take {} from the party", prize.name)),
                     phrase("they know who has {}.", prize.name));
    tell(work, phrase("The theft of {} has set {} hunting the party.", prize.name, nameOfFaction(dungeon, heir)));
  } else if (isEmptied(dungeon[room])) {
    const int roll = static_cast<int>(work.dice.mark()) + 1;
    Faction rivals =
        rollNewcomers(work, work.table("restock.newcomers"_tag).nearestRow(rivalAdventurers), dungeon[room].level);
    const AreaId id = dungeon.add(Area{rivals.name, plainText(phrase("take {} from the party", prize.name)),
                                       rivals.band.creature.hitDice.dice, rivals.band});
    recordRestock(dungeon, room, roll, phrase("Restocked: {}.", spreadInto(work, room, id)));
    tell(work, phrase("Word of {} has brought {} to {}.", prize.name, nameOfFaction(dungeon, id),
                      spaceReference(dungeon[room])));
  }
}

// What it wanted goes out of the key with it, unless that has a part in the tale.
void dissolve(Work& work, AreaId id) {
  Dungeon& dungeon = work.dungeon;
  const Area faction = dungeon[id];
  const Content* wanted = playerOf(dungeon, faction.wanted);
  if (wanted != nullptr && !wanted->own && dungeon[faction.wanted].situation == SituationId::None) {
    const SpaceId room = dungeon[faction.wanted].space;
    if (!dungeon[room].locked) takeOut(work, room, wanted - dungeon[room].contents.data());
  }
  const std::vector<SpaceId> rooms = dungeon.roomsOf(id);
  for (const SpaceId room : rooms) {
    dungeon.edit(room).standing = Standing::Cleared;
    moveRoom(dungeon, room, AreaId::None);
  }
  dungeon.edit(rooms.front()).history.push_back({dungeon.header.visit - 1, phrase("The end of {}.", faction.name)});
}

}  // namespace

void answerDeeds(Work& work) {
  Dungeon& dungeon = work.dungeon;
  const auto isUnanswered = [&](RoleId id) {
    const Role& role = dungeon[id];
    return role.fate != Fate::None && !role.answered && playerOf(dungeon, id) == nullptr &&
           dungeon.find(role.space) != nullptr;
  };
  for (const SituationId id : dungeon.idsFrom(SituationId::Whole)) {
    const Scope scope(work, "consequences"_tag, numberOf(id));
    const RoleId boss = dungeon[id][Billing::Boss];
    for (const RoleId role : {boss, dungeon[id][Billing::Prize]}) {
      if (!isUnanswered(role)) continue;
      dungeon.edit(role).answered = true;
      work.dice.concern(dungeon[role].space);
      role == boss ? answerBossFall(work, dungeon[boss]) : answerTheft(work, dungeon[role], dungeon[boss]);
    }
  }
  for (const AreaId id : dungeon.areas()) {
    const Area& faction = dungeon[id];
    const Role leader = dungeon.orBlank(faction.leader);
    // Rooms that never had monsters do not keep it alive.
    const bool isBeaten =
        !hasSurvivors(dungeon, id) && (standingOf(dungeon, id) != Standing::Held || leader.fate != Fate::None);
    if (isBeaten && !faction.locked && !dungeon.roomsOf(id).empty() && playerOf(dungeon, faction.leader) == nullptr &&
        !leader.waiting)
      dissolve(work, id);
  }
}

}  // namespace tenfoot
