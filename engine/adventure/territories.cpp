// Which of a floor's rooms each faction holds.
#include "adventure/factions.h"
#include "adventure/roles.h"
#include "adventure/situations.h"
#include "adventure/survey.h"
#include "dungeon/prose.h"
#include "dungeon/wording.h"
#include "factions/areas.h"
#include "stocking/creatures.h"
#include "stocking/neighbours.h"
#include "support/sorting.h"

namespace tenfoot {
namespace {

// A greater floor has more that is nobody's, and its factions keep apart.
constexpr int usualRooms = 28;

int factionsFor(int rooms) { return rooms <= usualRooms ? (rooms + 3) / 7 : 4 + (rooms - usualRooms) / 12; }

bool canBeFaction(const Monster* group) {
  return group != nullptr && group->creature.mind == Mind::Thinking && !group->creature.plural.empty() &&
         group->count >= 2 && !group->aquatic && !group->disguised && !group->overwhelming;
}

class Territories {
 public:
  Territories(Work& work, const Intake& intake, int floor)
      : work_(work), dungeon_(work.dungeon), intake_(intake), floor_(floor), rooms_(intake.floors.at(floor)) {
    for (const AreaId id : areasOn(dungeon_, floor)) {
      if (dungeon_[id].leader != RoleId::None) factions_.push_back(id);
    }
  }

  void shareOut() {
    for (const SpaceId room : rooms_) {
      if (isFactions(room)) enlist(work_, intake_, room, dungeon_[room].area);
    }
    for (const SpaceId room : seatsByMerit()) {
      if (std::ssize(factions_) >= factionsFor(dungeon_.roomsOn(floor_))) break;
      if (!isFactions(room) && (factions_.size() < 2 || (hasMonsters(dungeon_[room]) && !isBesideFaction(room))))
        found(room);
    }
    // A third of the rooms with monsters stay as the dice gave them.
    const auto held =
        std::ranges::count_if(rooms_, [&](SpaceId room) { return residentsOf(dungeon_[room]) != nullptr; });
    toSpare_ = std::ranges::count_if(
                   rooms_, [&](SpaceId room) { return residentsOf(dungeon_[room]) != nullptr && !isFactions(room); }) -
               (held + 2) / 3;
    for (const int round : {1, 2, 3}) {
      for (const AreaId id : factions_) spread(id, round);
    }
  }

  void takeInOneByOne() {
    for (const SpaceId room : rooms_) {
      const Monster* residents = residentsOf(dungeon_[room]);
      if (residents == nullptr || dungeon_[room].area != AreaId::None) continue;
      const Scope scope(work_, "holders"_tag, room);
      work_.dice.concern(room);
      const AreaId nearest = nearestFaction(room);
      if (nearest != AreaId::None && mayRecast(work_, intake_, room) &&
          work_.roll("adventure.holders"_tag).means == "faction"_tag) {
        enlist(work_, intake_, room, nearest);
      } else if (canBeFaction(residents) &&
                 factionsOfTheDice() < factionsFor(dungeon_.roomsOn(floor_) + 7) - (floor_ == 1 ? 2 : 0)) {
        found(room);
      }
    }
  }

 private:
  bool isFactions(SpaceId room) const {
    return dungeon_.find(dungeon_[room].area) != nullptr && dungeon_[dungeon_[room].area].leader != RoleId::None;
  }

  bool isBesideFaction(SpaceId room) const {
    return dungeon_.roomsOn(floor_) > usualRooms &&
           std::ranges::any_of(roomsAround(dungeon_, room, 4),
                               [&](const Reached& near) { return isFactions(near.room); });
  }

  std::ptrdiff_t factionsOfTheDice() const {
    return std::ranges::count_if(
        factions_, [&](AreaId id) { return dungeon_.orBlank(dungeon_[id].leader).situation == SituationId::None; });
  }

  // Folk that the dice gave come first, then monsters that may give way, and last an empty room.
  std::vector<SpaceId> seatsByMerit() const {
    std::vector<std::pair<int, SpaceId>> scored;
    for (const SpaceId room : rooms_) {
      const Space& space = dungeon_[room];
      const int kind = canBeFaction(residentsOf(space))                                   ? 300
                       : mayRecast(work_, intake_, room)                                  ? 200
                       : hasMonsters(space) || hasHardGround(space) || work_.monstersTold ? 0
                                                                                          : 100;
      if (kind == 0 || space.locked || rolesIn(dungeon_, room) > 0 || room == SpaceId{1}) continue;
      const auto leads = [](const Content& thing) {
        return thing.role != RoleId::None && thing.kind() == ContentKind::Monster;
      };
      scored.emplace_back(-kind - asBefore(work_, room, leads) - std::min(space.floorArea(), 600) / 10 +
                              (space.floorArea() < 250 ? 130 : 0) - lotOf(work_, room, "seat"_tag) +
                              (space.seenAs > 0 ? 150 : 0),
                          room);
    }
    sortBy(scored, std::identity());
    std::vector<SpaceId> seats;
    seats.reserve(scored.size());
    for (const auto& [score, room] : scored) seats.push_back(room);
    return seats;
  }

  void found(SpaceId seat) {
    const Scope scope(work_, "found"_tag, seat);
    const Monster* residents = residentsOf(dungeon_[seat]);
    const bool areFolk = canBeFaction(residents);
    // An area of an older dungeon keeps its name.
    const bool isNew = !areFolk || dungeon_[seat].area == AreaId::None;
    AreaId id = dungeon_[seat].area;
    if (areFolk && isNew) {
      id = dungeon_.add(
          Area{.hitDice = residents->creature.hitDice.dice, .holders = {residents->creature, residents->count}});
    } else if (isNew) {
      work_.dice.concern(SpaceId::None);
      const Drawn band(work_, "adventure.bands"_tag, dungeon_[seat].level, {.fits = anyRow});
      const auto own = kindFromBestiary(work_, dungeon_[seat].level);
      id = dungeon_.add(
          Area{.holders = {own ? *own : Teller(dungeon_, dungeon_[SituationId::Whole]).creature(band), usualBand},
               .growsWithLevel = !own});
    }
    enlist(work_, intake_, seat, id, true);
    tellFaction(work_, id, isNew);
    factions_.push_back(id);
  }

  // Each round, it takes one more room with monsters if it can, and an empty one in the first two.
  void spread(AreaId id, int round) {
    constexpr std::size_t reach = 9;
    constexpr std::size_t mostRooms = 6;
    const SpaceId seat = dungeon_.orBlank(dungeon_[id].leader).space;
    if (dungeon_.find(seat) == nullptr || dungeon_[seat].area != id) return;
    bool takesMonsters = true;
    bool takesEmpty = round == 1 || dungeon_.roomsOf(id).size() < 3;
    for (const auto& [room, from] : roomsAround(dungeon_, seat, reach)) {
      if (dungeon_.roomsOf(id).size() >= mostRooms) return;
      if (!isFree(room)) continue;
      const Monster* residents = residentsOf(dungeon_[room]);
      const bool isNext = dungeon_[from].area == id;
      if (!isNext && (hasMonsters(dungeon_[from]) || !isFree(from) || round == 1)) continue;
      if (residents == nullptr) {
        if (isNext && !hasMonsters(dungeon_[room]) && std::exchange(takesEmpty, false)) moveRoom(dungeon_, room, id);
        continue;
      }
      const bool areTheirs = residents->creature.name == dungeon_[id].holders.creature.name;
      if (!areTheirs && (!takesMonsters || toSpare_ <= 0 || !mayRecast(work_, intake_, room))) continue;
      takesMonsters = false;
      toSpare_ -= areTheirs ? 0 : 1;
      enlist(work_, intake_, room, id);
      if (!isNext) moveRoom(dungeon_, from, id);
    }
  }

  bool isFree(SpaceId room) const {
    return intake_.rooms.contains(room) && dungeon_[room].area == AreaId::None && room != SpaceId{1} &&
           rolesIn(dungeon_, room) == 0;
  }

  // With none near, it is the boss's, so that the party meets them before it meets the boss.
  AreaId nearestFaction(SpaceId room) const {
    constexpr std::size_t mostRooms = 4;
    const auto hasSpace = [&](AreaId id) {
      return dungeon_.find(id) != nullptr && dungeon_.roomsOf(id).size() < mostRooms;
    };
    for (const Reached& near : roomsAround(dungeon_, room, 3)) {
      if (isFactions(near.room) && hasSpace(dungeon_[near.room].area)) return dungeon_[near.room].area;
    }
    const Role& boss = dungeon_[dungeon_[SituationId::Whole][Billing::Boss]];
    const std::vector<SpaceId>& held = dungeon_.roomsOf(boss.area);
    return boss.waiting && hasSpace(boss.area) && (held.empty() || dungeon_[held.front()].floor == floor_)
               ? boss.area
               : AreaId::None;
  }

  Work& work_;
  Dungeon& dungeon_;
  const Intake& intake_;
  int floor_;
  const std::vector<SpaceId>& rooms_;
  std::vector<AreaId> factions_;
  std::ptrdiff_t toSpare_ = 0;
};

}  // namespace

void settleFactions(Work& work, const Intake& intake, int floor) {
  const std::vector<SpaceId>& rooms = intake.floors.at(floor);
  if (rooms.size() >= fewestRoomsOfFloor || intake.isWhole) {
    Territories(work, intake, floor).shareOut();
  } else if (std::ranges::any_of(rooms, [&](SpaceId room) { return hasMonsters(work.dungeon[room]); })) {
    Territories(work, intake, floor).takeInOneByOne();
  }
}

}  // namespace tenfoot
