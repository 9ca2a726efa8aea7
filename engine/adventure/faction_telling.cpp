// What a faction is: its rank and file, its leader, and what it wants.
#include "adventure/factions.h"
#include "adventure/roles.h"
#include "adventure/situations.h"
#include "dungeon/content_wording.h"
#include "dungeon/prose.h"
#include "dungeon/wording.h"
#include "factions/areas.h"
#include "factions/restock_rule.h"
#include "stocking/creatures.h"
#include "stocking/neighbours.h"
#include "stocking/stocking.h"

namespace tenfoot {
namespace {

void giveDoings(Work& work, const Area& faction, Monster& group, int level) {
  const Role leader = work.dungeon.orBlank(faction.leader);
  const Situation* situation = work.dungeon.find(leader.situation);
  const Table* doings =
      situation == nullptr
          ? nullptr
          : taleTable(situation->tale, leader.billing == Billing::Boss ? "court-doings" : "rival-doings");
  if (doings == nullptr) {
    const auto suitsCrowd = [](const Row& row) { return row.field("company") != "alone"; };
    giveActivity(group, Drawn(work, "activities"_tag, level, {"mind", "thinking", suitsCrowd}));
    return;
  }
  const Teller teller(work.dungeon, *situation);
  const Drawn doing(work, *doings, level, {.fits = anyRow});
  giveActivity(group, doing);
  group.activity = teller.plain("-" + group.activity).substr(1);
  group.notes = teller(group.notes);
}

// Returns who they are.
std::string addMembers(Work& work, SpaceId room, AreaId area) {
  Dungeon& dungeon = work.dungeon;
  const int level = dungeon[room].level;
  Area& faction = dungeon.edit(area);
  // Those that the dice gave are as the dice gave them.
  if (faction.growsWithLevel) raiseTo(faction.holders.creature, hitDiceOfMember(level));
  if (faction.history.empty()) faction.hitDice = std::max(faction.hitDice, faction.holders.creature.hitDice.dice);
  Monster group{
      .creature = faction.holders.creature, .sighting = Sighting::Present, .resident = true, .enlisted = true};
  const int most = mostThatLiveIn(dungeon[room].floorArea(), group.creature.size);
  const int rolled = work.total("adventure.members"_tag);
  // As many hit dice as the level's own folk would have.
  const int even =
      std::max(1, rolled * hitDiceOfMember(level) / std::max(hitDiceOfMember(level), group.creature.hitDice.dice));
  group.count = group.rolledCount = std::min(even, most);
  if (group.count != rolled)
    work.dice.ruleOnLatest(phrase("For their strength and the room, {} will do.", group.count));
  giveDoings(work, faction, group, level);
  giveStatistics(work, room, group);
  std::string who = headcount(group.creature, group.count);
  addContent(work, room, {.body = std::move(group)});
  return who;
}

std::string unusedName(Work& work, const Area& faction, const std::string& leader, int level) {
  const std::string& kin = faction.holders.creature.kin;
  const Drawn drawn(work, "factions"_tag, level, {"kin", kin.empty() ? "folk" : kin, anyRow});
  std::string name = drawn.textAloud();
  if (recentAreaNamed(work.dungeon, name) == nullptr) return name;
  return phrase("{}'s {}", leader, name.starts_with("The ") ? name.substr(4) : name);
}

void tellViews(Work& work, AreaId area, const Teller& told, int level) {
  constexpr std::size_t mostViews = 2;
  Dungeon& dungeon = work.dungeon;
  const int floor = dungeon[dungeon.roomsOf(area).front()].floor;
  std::vector<AreaId> others;
  // The newest are the nearest, and the first are the tale's.
  for (std::uint32_t number = dungeon.header.nextArea; number-- > 1 && others.size() < mostViews;) {
    const AreaId other{number};
    if (other == area || dungeon.find(other) == nullptr || dungeon[other].leader == RoleId::None) continue;
    if (number <= mostViews || dungeon.roomsOf(other).empty() || dungeon[dungeon.roomsOf(other).front()].floor == floor)
      others.push_back(other);
  }
  const auto viewOf = [&](AreaId other) {
    return Teller(told)
        .with("the others", mentionOf(dungeon, other))
        .told(Drawn(work, "adventure.views"_tag, level, {.fits = anyRow}));
  };
  dungeon.edit(area).views.clear();
  for (const AreaId other : others) {
    append(dungeon.edit(area).views, viewOf(other));
    const auto mentions = std::ranges::count(dungeon[other].views, Mechanic::Faction, &Clause::mechanic);
    const bool hasView = std::ranges::contains(
        dungeon[other].views, mentionOf(dungeon, area).subject,
        [](const Clause& clause) { return clause.mechanic == Mechanic::Faction ? clause.subject : 0; });
    if (!dungeon[other].locked && !hasView && std::cmp_less_equal(mentions, mostViews) &&
        (other == others.front() || mentions == 0))
      append(dungeon.edit(other).views, viewOf(area));
  }
}

SpaceId seatOf(const Dungeon& dungeon, AreaId area) {
  return bestRoom(dungeon.roomsOf(area), [&](SpaceId room) {
    const Monster* residents = residentsOf(dungeon[room]);
    return (residents == nullptr ? 0 : 100 + residents->count) - (dungeon[room].locked ? 1000 : 0);
  });
}

std::string tellLeader(Work& work, AreaId area, int level) {
  Dungeon& dungeon = work.dungeon;
  const std::string name = Drawn(work, "adventure.leaders"_tag, level, {.fits = anyRow}).text();
  const Drawn look(work, "adventure.leader-looks"_tag, level, {.fits = anyRow});
  const Drawn manner(work, "adventure.manners"_tag, level, {.fits = anyRow});
  const std::string kind = dungeon[area].holders.creature.name;
  recastLeader(work, area, name,
               {.body = Monster{.notes = manner.ruleText("")},
                .look = phrase("{} {}.", capitalised(withArticle(kind)), look.text()),
                .subject = kind});
  if (dungeon[dungeon[area].leader].waiting) stage(work, dungeon[area].leader, seatOf(dungeon, area));
  work.dice.concern(SpaceId::None);
  return name;
}

}  // namespace

void enlist(Work& work, const Intake& intake, SpaceId room, AreaId area, bool always) {
  Dungeon& dungeon = work.dungeon;
  if (dungeon.find(area) == nullptr) return;
  const std::vector<SpaceId>& held = dungeon.roomsOf(area);
  if (dungeon[room].area != area && (held.empty() || dungeon[held.front()].floor == dungeon[room].floor))
    moveRoom(dungeon, room, area);
  const Monster* residents = residentsOf(dungeon[room]);
  const bool areTheirs = residents != nullptr && residents->creature.name == dungeon[area].holders.creature.name;
  if (areTheirs || (residents != nullptr ? !mayRecast(work, intake, room) : !always || dungeon[room].locked)) return;
  const Scope scope(work, "enlist"_tag, room);
  work.dice.concern(room);
  const std::string gone = evict(work, room);
  const std::string come = addMembers(work, room, area);
  work.dice.rule(gone.empty() ? phrase("The adventure adds {}.", come)
                              : phrase("The adventure puts {} here, in place of {}.", come, gone));
  repurpose(work, room);
}

void reenlist(Work& work, AreaId area) {
  Dungeon& dungeon = work.dungeon;
  for (const SpaceId room : std::vector(dungeon.roomsOf(area))) {
    const auto isEnlisted = [](const Content& content) {
      return !content.own && content.as<Monster>() != nullptr && content.as<Monster>()->enlisted;
    };
    if (dungeon[room].locked || std::ranges::none_of(dungeon[room].contents, isEnlisted)) continue;
    const Scope scope(work, "enlist"_tag, room);
    work.dice.concern(room);
    std::erase_if(dungeon.edit(room).contents, isEnlisted);
    work.dice.rule(phrase("The adventure now has {} here.", addMembers(work, room, area)));
  }
}

void recastLeader(Work& work, AreaId area, const std::string& name, Content thing) {
  Monster& leader = *thing.as<Monster>();
  leader.creature = work.dungeon[area].holders.creature;
  raiseTo(leader.creature, leader.creature.hitDice.dice + 1);
  leader.creature.name = name;
  leader.creature.plural.clear();
  recast(work, work.dungeon[area].leader, name, std::move(thing));
}

void recastWanted(Work& work, AreaId area, std::string name, Content thing) {
  const RoleId role = work.dungeon[area].wanted;
  RuleText secret{mentionOf(work.dungeon, role), {", wanted by "}, mentionOf(work.dungeon, area), {"."}};
  secret.front().words = name;
  append(secret, thing.as<Feature>()->secret);
  thing.as<Feature>()->secret = std::move(secret);
  recast(work, role, std::move(name), std::move(thing));
}

void tellFaction(Work& work, AreaId area, bool renames) {
  Dungeon& dungeon = work.dungeon;
  const Space& seat = dungeon[seatOf(dungeon, area)];
  const Scope scope(work, "faction"_tag, seatOf(dungeon, area));
  work.dice.concern(SpaceId::None);
  Area& faction = dungeon.edit(area);
  const bool hadAim = !renames && !faction.aim.empty();
  if (dungeon.find(faction.leader) == nullptr)
    faction.leader = dungeon.add(Role{.billing = Billing::Leader, .area = area});
  if (dungeon.find(faction.wanted) == nullptr)
    faction.wanted = dungeon.add(Role{.billing = Billing::Wanted, .area = area});
  const std::string leader =
      isKept(dungeon, faction.leader) ? dungeon[faction.leader].name : tellLeader(work, area, seat.level);
  if (renames) faction.name = unusedName(work, faction, leader, seat.level);
  Teller teller(dungeon, dungeon[situationOn(dungeon, seat.floor)]);
  if (!isKept(dungeon, faction.wanted)) {
    const Drawn want(work, "adventure.wants"_tag, seat.level, {.fits = anyRow});
    recastWanted(work, area, want.text(), want.seenAs("look", Feature{.secret = want.ruleText("secret")}));
    work.dice.concern(SpaceId::None);
    if (!hadAim) faction.aim.clear();
    extend(faction.aim, plainText(hadAim ? ", and to " : ""));
    extend(faction.aim, teller.with("the thing", mentionOf(dungeon, faction.wanted)).told(want, "aim"));
  }
  faction.offer = teller.told(Drawn(work, "adventure.offers"_tag, seat.level, {.fits = anyRow}));
  tellViews(work, area, teller, seat.level);
}

void appointNewLeaders(Work& work) {
  Dungeon& dungeon = work.dungeon;
  std::vector<AreaId> areas;
  const bool byRooms = RestockRule(work.settings()).isByRooms();
  for (const AreaId id : dungeon.areas()) {
    if (dungeon.roomsOf(id).empty() || playerOf(dungeon, dungeon[id].leader) != nullptr) continue;
    const Creature& holders = dungeon[id].holders.creature;
    const Space& seat = dungeon[seatOf(dungeon, id)];
    const bool wasRestocked = !seat.history.empty() && seat.history.back().visit == dungeon.header.visit;
    const bool isDue = wasRestocked || (byRooms && dungeon.orBlank(dungeon[id].leader).fate != Fate::None);
    if (isDue && residentsOf(seat) != nullptr && holders.mind == Mind::Thinking && !holders.plural.empty() &&
        !dungeon.orBlank(dungeon[id].leader).waiting)
      areas.push_back(id);
  }
  for (const AreaId id : areas) {
    if (dungeon[id].leader == RoleId::None) {
      tellFaction(work, id, false);
      continue;
    }
    const Scope scope(work, "successor"_tag, numberOf(id));
    dungeon.edit(id).leader = dungeon.add(Role{.billing = Billing::Leader, .area = id});
    const std::string name = tellLeader(work, id, dungeon[seatOf(dungeon, id)].level);
    dungeon.edit(visitOf(dungeon.header.visit))
        .tidings.push_back(phrase("{} now leads {}.", name, mentionOf(dungeon, id).words));
  }
}

}  // namespace tenfoot
