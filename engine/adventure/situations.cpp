#include "adventure/situations.h"

#include "adventure/factions.h"
#include "adventure/roles.h"
#include "adventure/rumour_mill.h"
#include "adventure/signs.h"
#include "dungeon/prose.h"
#include "stocking/creatures.h"
#include "stocking/treasure_aim.h"
#include "tables/furnishing.h"

namespace tenfoot {
namespace {

// What each part is told with.
struct Tale {
  Tale(Work& running, SituationId which, Tag purpose)
      : work(running), id(which), scope(running, purpose, numberOf(which)), level(levelOf(running.dungeon, which)) {
    // The solo log shows a room's rolls once it has been searched, and these tell of more than a room.
    work.dice.concern(SpaceId::None);
  }

  const Situation& situation() const { return work.dungeon[id]; }
  Teller teller() const { return {work.dungeon, situation()}; }
  Drawn draw(std::string_view table) const { return drawFromTale(work, situation(), table, level); }
  Drawn drawCommon(Tag table) const { return {work, table, level, {.fits = anyRow}}; }

  Work& work;
  SituationId id;
  Scope scope;
  int level;
};

void chooseTale(Work& work, SituationId id) {
  const Tale tale(work, id, "tale"_tag);
  const Table* situations = work.dungeon.themeOn(floorOf(id)).find("situations"_tag);
  const auto isKnown = [](const Row& row) { return taleTable(row.field("tale"), "situation") != nullptr; };
  if (situations == nullptr || situations->id.starts_with("own."))
    situations = &shippedTheme(defaultTheme)["situations"_tag];
  const auto isAnother = [&](const Row& row) {
    return std::ranges::none_of(work.dungeon.idsFrom(SituationId{}),
                                [&](SituationId other) { return work.dungeon[other].tale == row.field("tale"); });
  };
  const Row& row = Drawn(work, *situations, tale.level, {.fits = isAnother}).row();
  if (!isKnown(row)) refuse("there is no tale {}", excerpt(row.field("tale")));
  Situation& situation = work.dungeon.edit(id);
  situation.tale = row.field("tale");
  situation.terms.clear();
  const Drawn setting = tale.draw("situation");
  for (const auto& [field, markup] : setting.row().fields) {
    if (field.starts_with("the ")) situation.terms.emplace_back(field, word(work, markup, tale.level));
  }
  const std::string name = capitalised(tale.teller().name(setting));
  if (id == SituationId::Whole && work.dungeon.header.name == situation.name) work.dungeon.header.name = name;
  situation.name = name;
}

void tellRoom(const Tale& tale, Billing billing, const Row& row) {
  const RoleId role = tale.situation()[billing];
  const Dungeon& dungeon = tale.work.dungeon;
  // One that found no room will find none now.
  if (isKept(dungeon, role) ||
      (!dungeon[role].name.empty() && !dungeon[role].waiting && playerOf(dungeon, role) == nullptr))
    return;
  const Drawn room(tale.work, row, tale.level);
  const Teller teller = tale.teller();
  Content described =
      teller.seenAs(room, "look", Description{.isPurpose = true, .secret = teller.told(room, "secret")});
  described.furniture = arrangementOf(row);
  recast(tale.work, role, capitalised(teller.name(room)), std::move(described));
}

void tellRooms(Work& work, SituationId id) {
  const Tale tale(work, id, "rooms"_tag);
  tellRoom(tale, Billing::Lair, tale.draw("lair").row());
  tellRoom(tale, Billing::Scene, tale.draw("scenes").row());
  tellRoom(tale, Billing::SecondScene, tale.draw("scenes").row());
}

AreaId sideOf(const Dungeon& dungeon, SituationId id, Billing leader) { return dungeon[dungeon[id][leader]].area; }

// It is still the faction that the tale made.
bool isTalesOwn(const Dungeon& dungeon, SituationId id, Billing leader) {
  const Area* side = dungeon.find(sideOf(dungeon, id, leader));
  return side != nullptr && side->leader == dungeon[id][leader];
}

bool isSideKept(const Dungeon& dungeon, SituationId id, Billing leader) {
  return !isTalesOwn(dungeon, id, leader) || dungeon[sideOf(dungeon, id, leader)].locked;
}

void nameSide(Work& work, SituationId id, Billing leader) {
  const Tale tale(work, id, "side-name"_tag);
  work.dungeon.edit(sideOf(work.dungeon, id, leader)).name =
      capitalised(tale.teller().name(tale.draw(leader == Billing::Boss ? "court" : "rivals")));
}

void describeSide(Work& work, SituationId id, Billing leader) {
  const Tale tale(work, id, "side"_tag);
  const Teller teller = tale.teller();
  const Drawn side = tale.draw(leader == Billing::Boss ? "court" : "rivals");
  const AreaId area = sideOf(work.dungeon, id, leader);
  const auto own = kindFromBestiary(work, tale.level);
  Area& faction = work.dungeon.edit(area);
  faction.holders = {own ? *own : teller.creature(side), usualBand};
  faction.growsWithLevel = !own;
  faction.hitDice = 1;
  faction.aim = teller.told(side, "aim");
  faction.offer = teller.told(side, "offer");
  faction.views = teller.told(side, "view");
  if (!isKept(work.dungeon, faction.wanted))
    recastWanted(work, area, teller.name(side, "thing"),
                 teller.seenAs(side, "thing-look", Feature{.secret = teller.told(side, "thing-secret")}));
  if (leader == Billing::Leader && !isKept(work.dungeon, faction.leader))
    recastLeader(work, area, teller.name(side, "leader"),
                 teller.seenAs(side, "leader-look", Monster{.notes = teller.told(side, "manner")}));
  reenlist(work, area);
}

void tellAll(Work& work, SituationId id) {
  const Dungeon& dungeon = work.dungeon;
  const Situation& situation = dungeon[id];
  constexpr std::array leaders{Billing::Boss, Billing::Leader};
  for (const Billing leader : leaders) {
    if (!isSideKept(dungeon, id, leader)) nameSide(work, id, leader);
  }
  if (!isKept(dungeon, situation[Billing::Boss])) tellBoss(work, id);
  if (!isKept(dungeon, situation[Billing::Prize])) tellPrize(work, id, false);
  for (const Billing leader : leaders) {
    if (!isSideKept(dungeon, id, leader)) describeSide(work, id, leader);
  }
  tellRooms(work, id);
  if (!situation.history.locked) tellOf(work, id, "history");
  if (!situation.present.locked) tellOf(work, id, "present");
  if (!situation.doom.locked) tellOf(work, id, "doom");
  if (!situation.hook.locked) tellHook(work, id);
  retellRumours(work, id);
}

bool keepsAnything(const Dungeon& dungeon, SituationId id) {
  const Situation& situation = dungeon[id];
  const auto isLockedTale = [](const Rumour& rumour) { return rumour.told.locked && rumour.claim == Claim::Told; };
  return situation.history.locked || situation.present.locked || situation.doom.locked || situation.hook.locked ||
         std::ranges::any_of(situation.roles, [&](RoleId role) { return isKept(dungeon, role); }) ||
         std::ranges::any_of(situation.rumours, isLockedTale) ||
         dungeon.orBlank(sideOf(dungeon, id, Billing::Boss)).locked ||
         dungeon.orBlank(sideOf(dungeon, id, Billing::Leader)).locked;
}

// A tale needs its two sides, even if the referee or a restocking has done away with those that it had.
void raiseSides(Dungeon& dungeon, SituationId id) {
  for (const auto& [leader, wanted] :
       {std::pair(Billing::Boss, Billing::CourtsThing), std::pair(Billing::Leader, Billing::RivalsThing)}) {
    if (isTalesOwn(dungeon, id, leader)) continue;
    const Situation& situation = dungeon[id];
    const AreaId area =
        dungeon.add(Area{.leader = situation[leader], .wanted = situation[wanted], .growsWithLevel = true});
    dungeon.edit(situation[leader]).area = dungeon.edit(situation[wanted]).area = area;
  }
}

}  // namespace

void rollSituation(Work& work, int floor) {
  Dungeon& dungeon = work.dungeon;
  const SituationId id = situationOf(floor);
  for (std::size_t billing = 0; billing < billingsOfSituation; ++billing)
    dungeon.edit(id).roles.push_back(dungeon.add(Role{.billing = static_cast<Billing>(billing), .situation = id}));
  // A history that is empty would be told by the dungeon's own.
  dungeon.edit(id).history.text = plainText("-");
  raiseSides(dungeon, id);
  chooseTale(work, id);
  tellAll(work, id);
}

void retellSituation(Work& work, SituationId id) {
  if (!keepsAnything(work.dungeon, id) || taleTable(work.dungeon[id].tale, "situation") == nullptr)
    chooseTale(work, id);
  raiseSides(work.dungeon, id);
  tellAll(work, id);
  retellSigns(work, id);
}

void tellOf(Work& work, SituationId id, std::string_view field) {
  const Tale tale(work, id, tagOf(field));
  const RuleText text = tale.teller().told(tale.draw("situation"), field);
  Situation& situation = work.dungeon.edit(id);
  if (field == "history" && situation.history.text.empty()) {
    work.dungeon.header.history = wording(text);
  } else {
    (field == "history" ? situation.history : field == "present" ? situation.present : situation.doom).text = text;
  }
}

void tellHook(Work& work, SituationId id) {
  const Tale tale(work, id, "hook"_tag);
  Teller teller = tale.teller();
  if (id != SituationId::Whole) {
    teller.with("the master", mentionOf(work.dungeon, work.dungeon[SituationId::Whole][Billing::Boss]));
    work.dungeon.edit(id).hook.text = teller.told(tale.drawCommon("adventure.ties"_tag));
    return;
  }
  constexpr int partOfLevel = 160;
  teller.with("the patron", tale.drawCommon("adventure.patrons"_tag).text());
  const int fee =
      std::max(goldForParty(work.dungeon, tale.level) / partOfLevel / 5, 1) * 5 * work.total("adventure.fee"_tag);
  RuleText hook = teller.with("the fee", withCommas(fee) + " gp").told(tale.draw("hooks"));
  append(hook, teller.told(tale.drawCommon("adventure.catches"_tag)));
  work.dungeon.edit(id).hook.text = std::move(hook);
}

void tellBoss(Work& work, SituationId id) {
  {
    const Tale tale(work, id, "boss"_tag);
    const Teller teller = tale.teller();
    const Drawn boss = tale.draw("boss");
    Monster monster{.creature = teller.creature(boss), .notes = teller.told(boss, "manner")};
    monster.creature.name = teller.name(boss);
    monster.creature.hitDice = {hitDiceOfBoss(1)};
    appendLine(monster.notes, "Tactics:", teller.told(boss, "tactics"));
    recast(work, tale.situation()[Billing::Boss], monster.creature.name, teller.seenAs(boss, "look", monster));
  }
  if (!isKept(work.dungeon, work.dungeon[id][Billing::Clue])) tellWeakness(work, id);
}

void tellWeakness(Work& work, SituationId id) {
  const Tale tale(work, id, "weakness"_tag);
  const Teller teller = tale.teller();
  const Drawn weakness = tale.draw("weaknesses");
  const RoleId clue = tale.situation()[Billing::Clue];
  RuleText secret{mentionOf(work.dungeon, clue), {"."}};
  append(secret, teller.told(weakness, "secret"));
  Role& boss = work.dungeon.edit(tale.situation()[Billing::Boss]);
  boss.weakness = teller.told(weakness, "weakness");
  if (const Space* lair = work.dungeon.find(boss.space)) applyRules(boss.weakness, {work.dungeon.rules(), lair->level});
  recast(work, clue, teller.name(weakness), teller.seenAs(weakness, "look", Feature{.secret = std::move(secret)}));
  changeRumourOf(work, clue, teller.told(weakness, "rumour"));
}

void tellPrize(Work& work, SituationId id, bool mayBeCommon) {
  const Tale tale(work, id, "prize"_tag);
  const Teller teller = tale.teller();
  const bool isCommon = mayBeCommon && work.chance().below(2) == 0;
  const Drawn prize = isCommon ? tale.drawCommon("adventure.prizes"_tag) : tale.draw("prizes");
  const std::string name = teller.name(prize);
  const Treasure treasure{.place = teller.plain(prize.field("place")),
                          .items = {{.text = name, .magic = true, .power = teller.told(prize, "power")}}};
  const RoleId role = tale.situation()[Billing::Prize];
  recast(work, role, name, teller.seenAs(prize, "look", treasure));
  changeRumourOf(work, role, teller.told(prize, "rumour"));
}

void tellSide(Work& work, SituationId id, Billing leader) {
  nameSide(work, id, leader);
  describeSide(work, id, leader);
}

int levelOf(const Dungeon& dungeon, SituationId id) { return dungeon.levelOf(std::max(1, floorOf(id))); }

SituationId situationOn(const Dungeon& dungeon, int floor) {
  return dungeon.find(situationOf(floor)) != nullptr ? situationOf(floor) : SituationId::Whole;
}

}  // namespace tenfoot
