// What a fight leaves in the key.
#include "dungeon/content_wording.h"
#include "dungeon/prose.h"
#include "dungeon/standing.h"
#include "encounters/encounter.h"
#include "factions/areas.h"
#include "play/clock.h"
#include "play/spoils.h"
#include "play/visits.h"
#include "rules/dungeon_turn.h"
#include "stocking/wanderers.h"

namespace tenfoot {
namespace {

// The fallen of a group, or the rest. It is no longer as the dice gave it, so no change of rules makes up its number.
Content partOf(Content group, bool fallen) {
  Monster& part = *group.as<Monster>();
  std::vector<int> hitPoints;
  std::vector<int> wounds;
  for (std::size_t which = 0; which < part.heads(); ++which) {
    if ((part.hitPointsLeft(which) == 0) != fallen) continue;
    hitPoints.push_back(part.hitPoints(which));
    wounds.push_back(part.hitPoints(which) - part.hitPointsLeft(which));
  }
  part.count = static_cast<int>(hitPoints.size());
  part.rolledCount = 0;
  part.wounds = fallen || std::ranges::max(wounds) == 0 ? std::vector<int>() : wounds;
  if (part.statistics) part.statistics->hitPoints = std::move(hitPoints);
  if (fallen) group.role = RoleId::None;
  return group;
}

// Another room of their faction, or else an empty one next door.
SpaceId refugeFrom(const Dungeon& dungeon, SpaceId id) {
  constexpr int mostGroups = 3;
  const AreaId area = dungeon[id].area;
  const auto isOpen = [&](SpaceId room) {
    return room != id && room != dungeon.header.party.space && !dungeon[room].locked &&
           std::ranges::count(dungeon[room].contents, ContentKind::Monster, &Content::kind) < mostGroups &&
           dungeon[room].enteredOn != dungeon.header.visit;
  };
  const std::vector<SpaceId> nextDoor = roomsNextTo(dungeon, id);
  std::vector<SpaceId> rooms = area == AreaId::None ? std::vector<SpaceId>() : dungeon.roomsOf(area);
  std::ranges::stable_partition(rooms, [&](SpaceId room) { return std::ranges::contains(nextDoor, room); });
  for (const SpaceId room : nextDoor) {
    if (dungeon[room].area == AreaId::None && !hasMonsters(dungeon[room])) rooms.push_back(room);
  }
  const auto found = std::ranges::find_if(rooms, isOpen);
  return found == rooms.end() ? SpaceId::None : *found;
}

class Aftermath {
 public:
  Aftermath(Work& work, const Fight& fight, Ending ending)
      : work_(work),
        dungeon_(work.dungeon),
        id_(fight.space),
        ending_(ending),
        refuge_(ending == Ending::Fled ? refugeFrom(dungeon_, id_) : SpaceId::None) {}

  void settle(ContentId group) {
    const auto thing =
        static_cast<std::size_t>(std::ranges::find(contents(), group, &Content::id) - contents().begin());
    Content& content = contents()[thing];
    const Monster monster = *content.as<Monster>();
    const bool isResident = !content.isWanderer();
    content.known = ending_ == Ending::BrokenOff ? content.known : Known::Wholly;
    if (ending_ == Ending::Slain || monster.standing() == 0) {
      hasLosses_ |= isResident;
      slain_.push_back(headcount(monster.creature, monster.count));
      strikeOut(work_, id_, thing, Fate::Slain);
      return;
    }
    if (std::cmp_less(monster.standing(), monster.heads())) {
      hasLosses_ |= isResident;
      const Content fallen = partOf(content, true);
      content = partOf(content, false);
      slain_.push_back(headcount(monster.creature, fallen.as<Monster>()->count));
      recordFoes(work_, fallen, Fate::Slain);
      keepAsGone(work_, id_, {fallen, Fate::Slain});
    }
    if (ending_ == Ending::Parleyed && !std::exchange(content.as<Monster>()->atPeace, true))
      recordFoes(work_, content, Fate::Parleyed);
    if (ending_ == Ending::Parleyed) content.as<Monster>()->reaction.clear();
    if (ending_ != Ending::Fled) return;
    hasLosses_ |= isResident;
    fled_.push_back(headcount(monster.creature, monster.standing()));
    const bool canRun = monster.resident || content.role != RoleId::None || content.own;
    refuge_ != SpaceId::None && canRun && !monster.aquatic ? takeRefuge(thing)
                                                           : strikeOut(work_, id_, thing, Fate::Fled);
  }

  std::string finish() {
    if (hasLosses_ && dungeon_[id_].isRoom()) {
      // A lone player's room is cleared once all that is known of has gone, whatever lurks there.
      const bool holds = std::ranges::any_of(contents(), [&](const Content& content) {
        return content.kind() == ContentKind::Monster && isAtDisposal(dungeon_, content);
      });
      markRoom(work_, id_, holds ? Marking::Weakened : Marking::Cleared, Sparing::Own);
    }
    const std::string refuge = hasRun_ && !isSolo(dungeon_) ? " to " + placeOf(dungeon_, refuge_, id_).text : "";
    return joined({listed(slain_).empty() ? "" : phrase("Slain: {}.", listed(slain_)),
                   listed(fled_).empty() ? "" : phrase("Fled{}: {}.", refuge, listed(fled_)),
                   ending_ == Ending::Parleyed ? "They come to terms." : ""},
                  " ");
  }

 private:
  std::vector<Content>& contents() { return dungeon_.edit(id_).contents; }

  void takeRefuge(std::size_t thing) {
    Content group = contents()[thing];
    contents().erase(contents().begin() + static_cast<std::ptrdiff_t>(thing));
    recordFoes(work_, group, Fate::Fled);
    keepAsGone(work_, id_, {.thing = group, .fate = Fate::Fled, .refuge = refuge_});
    Monster& monster = *group.as<Monster>();
    monster.routed = true;
    monster.reaction.clear();
    if (!group.own && monster.sighting != Sighting::Described) monster.activity = "in hiding, and watching the way in";
    group.known = Known::Not;
    group.marks.clear();
    if (dungeon_.find(group.role) != nullptr) dungeon_.edit(group.role).space = refuge_;
    if (dungeon_[id_].area != AreaId::None) dungeon_.assign(refuge_, dungeon_[id_].area);
    Space& room = dungeon_.edit(refuge_);
    room.contents.push_back(std::move(group));
    room.standing = Standing::Held;
    hasRun_ = true;
  }

  Work& work_;
  Dungeon& dungeon_;
  SpaceId id_;
  Ending ending_;
  SpaceId refuge_;
  bool hasLosses_ = false;
  bool hasRun_ = false;
  std::vector<std::string> slain_;
  std::vector<std::string> fled_;
};

}  // namespace

std::string concludeEncounter(Work& work, Ending ending) {
  std::vector<ContentId> groups;
  for (const Content* group : foesOf(work.dungeon)) groups.push_back(group->id);
  const std::optional<Fight> fight = std::exchange(work.dungeon.header.party.fight, std::nullopt);
  if (!fight || groups.empty()) return "";
  Aftermath aftermath(work, *fight, ending);
  for (const ContentId group : groups) aftermath.settle(group);
  return aftermath.finish();
}

std::string endEncounter(Work& work, Ending ending) {
  Dungeon& dungeon = work.dungeon;
  Party& party = dungeon.header.party;
  const SpaceId place = party.fight.value_or(Fight()).space;
  const auto isHurt = [](const Content* group) { return !group->as<Monster>()->wounds.empty(); };
  const bool cameToBlows = ending <= Ending::Fled || std::ranges::any_of(foesOf(dungeon), isHurt);
  const bool wereWanderers = std::ranges::all_of(foesOf(dungeon), &Content::isWanderer);
  Walk walk{true, concludeEncounter(work, ending)};
  if (wereWanderers) dismissWanderers(dungeon, place);
  if (party.space == SpaceId::None || (ending == Ending::BrokenOff && !cameToBlows)) return walk.news;
  walk += passTurn(work);
  if (cameToBlows && dungeon.rules() == Rules::Osric)
    party.turnsSinceRest = std::max(party.turnsSinceRest, dungeonTurnOf(Rules::Osric).turnsBetweenRests);
  return walk.news;
}

void settleEncounters(Work& work) {
  Dungeon& dungeon = work.dungeon;
  Party& party = dungeon.header.party;
  const SpaceId before = dungeon.touched().header.party.space;
  // Going to the fight is not leaving it.
  if (party.fight && (foesOf(dungeon).empty() || (party.space != before && party.space != party.fight->space)))
    concludeEncounter(work, Ending::BrokenOff);
  if (party.space != before) dismissWanderers(dungeon, before);
  if (!std::ranges::contains(dungeon.exitsOf(party.space), party.stoppedAt)) party.stoppedAt = ExitId::None;
}

}  // namespace tenfoot
