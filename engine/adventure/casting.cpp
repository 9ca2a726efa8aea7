#include "adventure/casting.h"

#include "adventure/factions.h"
#include "adventure/roles.h"
#include "adventure/survey.h"
#include "dungeon/prose.h"
#include "stocking/neighbours.h"
#include "support/sorting.h"

namespace tenfoot {
namespace {

// A room that scores less is taken only when there is no other, and never door by door.
constexpr int unfit = -500;
constexpr int leastFit = -250;

// Door by door: how many rooms there must be before each can come, and before each is less choosy.
constexpr int roomsBeforeRivals = 4;
constexpr int roomsBeforeRivalsTakeEmpty = 10;
constexpr int roomsBeforeBoss = 12;
constexpr int roomsBeforeBossTakesEmpty = 17;
constexpr int roomsBeforeBossTakesAny = 24;

// In square feet, for a lair or a scene.
constexpr int leastStage = 350;
// Depths, as a survey gives them.
constexpr int fartherHalf = 55;
constexpr int wellIn = 70;

class Casting {
 public:
  Casting(Work& work, const Intake& intake)
      : work_(work), dungeon_(work.dungeon), intake_(intake), survey_(work.dungeon) {}

  void castLeader(RoleId id) {
    const Role& role = dungeon_[id];
    const bool isBoss = role.billing == Billing::Boss;
    if (!mustCast(id) && (work_.monstersTold || roomsFor(id) < (isBoss ? roomsBeforeBoss : roomsBeforeRivals))) return;
    const SpaceId room = choose(id, [&](SpaceId at) { return isBoss ? asLair(id, at) : asSeat(id, at); });
    if (room == SpaceId::None) return;
    enlist(work_, intake_, room, role.area, role.waiting && role.waiting->isFresh());
    stage(work_, id, room);
    if (!isBoss || dungeon_.find(role.situation) == nullptr) return;
    const Situation& situation = dungeon_[role.situation];
    if (const RoleId lair = situation[Billing::Lair]; dungeon_[lair].waiting)
      canBeRedescribed(dungeon_[room]) ? stage(work_, lair, room) : cancel(work_, lair);
  }

  void castThing(RoleId id) {
    const Role& role = dungeon_[id];
    const Situation* situation = dungeon_.find(role.situation);
    if (situation != nullptr && (role.billing == Billing::Prize || role.billing == Billing::Lair)) {
      const Role& boss = dungeon_[(*situation)[Billing::Boss]];
      if (boss.waiting) return;
      if (role.isRoom()) {
        cancel(work_, id);
        return;
      }
      if (dungeon_.find(boss.space) != nullptr) {
        stage(work_, id, boss.space);
        return;
      }
    }
    const SpaceId room = choose(id, [&](SpaceId at) { return role.isRoom() ? asScene(at) : asHidingPlace(id, at); });
    if (room != SpaceId::None && (!role.isRoom() || asScene(room) > leastFit)) {
      stage(work_, id, room);
    } else if (role.isRoom() && mustCast(id)) {
      cancel(work_, id);
    }
  }

 private:
  // One that has lost its room, or has been rolled again, cannot wait for the map to grow.
  bool mustCast(RoleId id) const {
    if (intake_.isWhole || work_.restocking) return true;
    const auto& roles = dungeon_.touched().of<RoleId>();
    const auto image = std::ranges::find(roles, id, [](const auto& entry) { return entry.first; });
    return image != roles.end() && image->second && !image->second->waiting;
  }

  int floorFor(RoleId id) const { return std::max(0, floorOf(dungeon_[id].situation)); }
  int roomsFor(RoleId id) const { return floorFor(id) == 0 ? dungeon_.roomCount() : dungeon_.roomsOn(floorFor(id)); }

  std::vector<SpaceId> candidatesFor(RoleId id) {
    constexpr std::size_t withinReach = 16;
    const int floor = floorFor(id);
    std::vector<SpaceId> rooms;
    if (!mustCast(id)) {
      std::ranges::copy_if(intake_.rooms, std::back_inserter(rooms),
                           [&](SpaceId room) { return floor == 0 || dungeon_[room].floor == floor; });
      return rooms;
    }
    const Role& role = dungeon_[id];
    const std::vector<SpaceId>& held = dungeon_.roomsOf(role.area);
    if (role.billing == Billing::Leader && !held.empty() && playerOf(dungeon_, id) == nullptr && !intake_.isWhole)
      return held;
    if (role.billing == Billing::Wanted && !held.empty()) {
      for (const Reached& near : roomsAround(dungeon_, held.front(), withinReach)) rooms.push_back(near.room);
    }
    if (std::ranges::any_of(rooms, [&](SpaceId room) { return dungeon_[room].area != role.area; })) return rooms;
    return survey_.roomsOn(survey_.roomsOn(floor).empty() ? 0 : floor);
  }

  SpaceId choose(RoleId id, const std::function<int(SpaceId)>& merit) {
    const bool must = mustCast(id);
    const auto purpose = static_cast<Tag>(static_cast<std::uint64_t>(dungeon_[id].billing) + 1);
    const auto score = [&](SpaceId room) {
      const Space& space = dungeon_[room];
      const int lot = lotOf(work_, room, purpose);
      // Door by door, things come now and then, and one to a room.
      if (!must && (room == SpaceId{1} || rolesIn(dungeon_, room) > 0 || (!dungeon_[id].leads() && lot < 10)))
        return 2 * unfit;
      const bool isNew = intake_.rooms.contains(room) && !wasSeen(work_, room);
      return merit(room) + lot + asBefore(work_, room, [id](const Content& thing) { return thing.role == id; }) -
             (isNew ? 0 : 50) - (space.seenAs > 0 && !isNew ? 100 : 0) + (space.locked ? 2 * unfit : 0) -
             (room == SpaceId{1} ? 60 : 0) - (hasHardGround(space) ? 60 : 0);
    };
    const std::vector<SpaceId> rooms = candidatesFor(id);
    return must ? bestRoom(rooms, score) : bestRoom(rooms, score, leastFit);
  }

  bool hasLeader(SpaceId room) const {
    return std::ranges::any_of(dungeon_[room].contents, [&](const Content& content) {
      return dungeon_.find(content.role) != nullptr && dungeon_[content.role].leads();
    });
  }

  // The procedure says which rooms have monsters, so a leader goes to one of those if any will do.
  int forMonsters(SpaceId room) const {
    if (hasLeader(room)) return unfit;
    if (mayRecast(work_, intake_, room)) return 90;
    // Monsters that stay would have to share the room with strangers.
    return hasMonsters(dungeon_[room]) ? -40 : 0;
  }

  int asLair(RoleId id, SpaceId room) {
    const Space& space = dungeon_[room];
    const int area = space.floorArea();
    // Worse than the shallowest: it would leave the other's faction without a room.
    if (hasLeader(room)) return 8 * unfit;
    if (room == dungeon_.header.carried.goal) return -4 * unfit;
    const int rooms = roomsFor(id);
    const bool isChoosy = rooms < roomsBeforeBossTakesAny;
    if (!mustCast(id) &&
        ((rooms < roomsBeforeBossTakesEmpty && forMonsters(room) <= 0) || (isChoosy && area < leastStage)))
      return 2 * unfit;
    const int depth = survey_.depthOf(room, floorFor(id));
    if (!mustCast(id) && depth < (isChoosy ? wellIn : fartherHalf)) return 2 * unfit;
    const bool hasTreasure = std::ranges::contains(space.contents, ContentKind::Treasure, &Content::kind);
    const bool hasBackDoor =
        std::ranges::any_of(dungeon_.exitsOf(room), [&](ExitId exit) { return dungeon_[exit].to == SpaceId::Outside; });
    const int forDepth = (depth > fartherHalf ? depth : 4 * unfit + 20 * depth) - (hasBackDoor ? 120 : 0) +
                         (floorFor(id) == 0 ? 40 * space.floor : 0);
    const int forSize = std::min(area, 1200) / 20 - (area < leastStage ? 60 : 0);
    return forDepth + forSize + forMonsters(room) + (hasTreasure ? 10 : 0) + (canBeRedescribed(space) ? 25 : 0);
  }

  int asSeat(RoleId id, SpaceId room) {
    constexpr int usualDepth = 30;
    const int monsters = forMonsters(room);
    if (!mustCast(id))
      return monsters > 0 || (monsters == 0 && roomsFor(id) >= roomsBeforeRivalsTakeEmpty) ? 0 : 2 * unfit;
    const bool isBesideLeader =
        std::ranges::any_of(roomsNextTo(dungeon_, room), [&](SpaceId other) { return hasLeader(other); });
    return monsters - std::abs(survey_.depthOf(room, floorFor(id)) - usualDepth) +
           std::min(dungeon_[room].floorArea(), 600) / 6 - (isBesideLeader ? 50 : 0);
  }

  int asScene(SpaceId room) const {
    const Space& space = dungeon_[room];
    const bool fits = canBeRedescribed(space) && space.floorArea() >= leastStage && room != SpaceId{1} &&
                      !hasLeader(room) && dungeon_.orBlank(chartedOf(room)).index == 0 &&
                      intake_.rooms.contains(room) && !wasSeen(work_, room);
    return fits ? -10 * static_cast<int>(space.contents.size()) - (hasMonsters(space) ? 40 : 0) -
                      (space.area != AreaId::None ? 30 : 0) - 60 * rolesIn(dungeon_, room)
                : 2 * unfit;
  }

  int asHidingPlace(RoleId id, SpaceId room) {
    const Role& role = dungeon_[id];
    const Space& space = dungeon_[room];
    const int crowding = 60 * rolesIn(dungeon_, room) + 8 * static_cast<int>(space.contents.size());
    if (role.isWanted()) {
      // One area's restocking leaves the others as they are.
      if (work_.restocking && space.area != AreaId::None) return unfit;
      // It should take some getting.
      return space.area == role.area && role.area != AreaId::None
                 ? unfit
                 : (hasMonsters(space) ? 70 : 0) - (space.area != AreaId::None && !hasMonsters(space) ? 20 : 0) -
                       crowding;
    }
    if (hasLeader(room)) return unfit;
    // A weakness is learned on the way to the boss.
    return -crowding - (mustCast(id) ? std::abs(survey_.depthOf(room, floorFor(id)) - 40) / 2 : 0);
  }

  Work& work_;
  Dungeon& dungeon_;
  const Intake& intake_;
  Survey survey_;
};

void castEach(Work& work, const Intake& intake, bool leaders) {
  Casting casting(work, intake);
  std::vector<RoleId> waiting = work.dungeon.header.ledger.waiting;
  std::erase_if(waiting, [&](RoleId id) { return work.dungeon.find(id) == nullptr; });
  // Scenes need the most of a room, and come before what can lie anywhere.
  sortBy(waiting, [&](RoleId id) { return std::pair(!work.dungeon[id].isRoom(), work.dungeon[id].billing); });
  for (const RoleId id : waiting) {
    if (!work.dungeon[id].waiting || work.dungeon[id].leads() != leaders) continue;
    leaders ? casting.castLeader(id) : casting.castThing(id);
  }
}

}  // namespace

void castLeaders(Work& work, const Intake& intake) { castEach(work, intake, true); }
void castThings(Work& work, const Intake& intake) { castEach(work, intake, false); }

}  // namespace tenfoot
