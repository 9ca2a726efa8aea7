#include <map>

#include "dungeon/wording.h"
#include "geometry/polygon.h"
#include "layout/corridors.h"
#include "layout/furniture.h"
#include "layout/scatter.h"
#include "layout/stairs.h"
#include "layout/walls.h"
#include "procedures/dice_drop/dice_drop.h"
#include "procedures/finishing.h"
#include "stocking/draw.h"
#include "stocking/stocking.h"
#include "support/sorting.h"
#include "support/text.h"

namespace tenfoot::dice_drop {
namespace {

// An exit leads to one of this many of its room's nearest neighbours, which keeps corridors short.
constexpr std::size_t neighbourhood = 5;

int rollExitCount(Work& work, SpaceId room) {
  const Scope scope(work, "exits"_tag, room);
  work.dice.concern(room);
  return work.roll("dice-drop.exits"_tag).values[0];
}

// Rolled for the room that it opens from.
void rollExitType(Work& work, ExitId id) {
  if (id == ExitId::None || !work.settings().isOn("dice-drop.exit-types")) return;
  Exit exit = work.dungeon[id];
  const Scope scope(work, "exit-type"_tag, exit.from);
  work.dice.concern(exit.from);
  exit.kind = named<ExitKind>(work.roll("dice-drop.exit-type"_tag).field("kind")).value_or(ExitKind::Door);
  if (exit.kind == ExitKind::Arch && work.dungeon[exit.from].kind == SpaceKind::Cave) exit.kind = ExitKind::Open;
  work.dungeon.replace(id, exit);
}

void makeSecret(Dungeon& dungeon, ExitId id) {
  Exit exit = dungeon[id];
  exit.kind = ExitKind::Door;
  exit.secret = true;
  dungeon.replace(id, exit);
}

// With no other room to lead to, its exits wait to be explored.
void openLoneRoom(Work& work, SpaceId room) {
  const int exits = rollExitCount(work, room);
  const Point middle = boundsOf(work.dungeon[room].outline).centre();
  const int side = work.chance().below(2) == 0 ? 90 : -90;
  const std::array turns{0, side, -side, 180};
  for (const int turn : std::span(turns).first(exits)) {
    const auto site =
        findSiteInAnyWall(work, room, {turned(work.dungeon[room].heading, turn), Facing::Rock, middle, feet(30)});
    if (site) {
      rollExitType(work, openSite(work.dungeon, *site, {.kind = ExitKind::Door}));
    } else {
      work.dice.rule("No wall has free ground behind it, so an exit is left out.");
    }
  }
}

class Connections {
 public:
  Connections(Work& work, std::span<const SpaceId> rooms, const Ground& ground)
      : work_(work), rooms_(rooms), corridors_(work, ground) {}

  void roll() {
    for (const SpaceId room : rooms_) spare_[room] = rollExitCount(work_, room);
    // Room 1, the last room, room 2, the last but one...
    for (std::size_t turn = 0; turn < rooms_.size(); ++turn) {
      const SpaceId room = rooms_[turn % 2 == 0 ? turn / 2 : rooms_.size() - 1 - turn / 2];
      while (spare_[room] > 0) rollDestination(room);
    }
    joinStrays();
    for (const SpaceId passage : corridors_.build(rooms_.front())) describeDeadEnd(work_, passage);
    // Last, so that they stand clear of the doors.
    for (const SpaceId room : withStairs_) {
      work_.dice.concern(room);
      const Scope scope(work_, "stairs"_tag, room);
      addRolledStairs(work_, room, {.kind = ExitKind::Stairs, .drop = 1, .beyond = Beyond::Room});
    }
  }

 private:
  void rollDestination(SpaceId room) {
    const Scope scope(work_, "destination"_tag, room);
    --spare_[room];
    work_.dice.concern(room);
    const Row& row =
        work_.roll(hasSeveralFloors(work_) ? "dice-drop.destination-floors"_tag : "dice-drop.destination"_tag);
    switch (row.means) {
      case "stairs"_tag: withStairs_.push_back(room); break;
      case "dead-end"_tag: leadElsewhere(room, corridors_.digDeadEnd(room), "There is no room for one."); break;
      case "corridor"_tag: leadElsewhere(room, corridors_.connectToCorridor(room), "There is none nearby."); break;
      default: leadToRoom(room, row.values[0], row.means == "secret"_tag);
    }
  }

  void leadElsewhere(SpaceId room, ExitId exit, std::string_view failure) {
    if (exit != ExitId::None) {
      rollExitType(work_, exit);
    } else {
      work_.dice.ruleOnLatest(phrase("{} It is read as the nearest room.", failure));
      leadToRoom(room, 1, false);
    }
  }

  // Counts only the neighbours that the room is not joined to yet, and that have an exit to spare.
  void leadToRoom(SpaceId room, int rank, bool secret) {
    std::vector<SpaceId> near = neighboursOf(room);
    std::erase_if(near, [&](SpaceId other) { return corridors_.joined(room, other) || spare_[other] <= 0; });
    if (near.empty()) {
      work_.dice.ruleOnLatest("No room nearby has an exit to spare, so this one is left out.");
      return;
    }
    if (std::ssize(near) < rank) work_.dice.ruleOnLatest("Too few are left, so it leads to the last of them.");
    const SpaceId other = near[std::min<std::size_t>(rank, near.size()) - 1];
    --spare_[other];
    connect(room, other, secret);
  }

  void connect(SpaceId room, SpaceId other, bool secret) {
    const auto ends = corridors_.connect(room, other);
    if (!ends) refuse("no corridor can reach {}", spaceReference(work_.dungeon[other]));
    if (ends->near == ExitId::None || ends->far == ExitId::None)
      work_.dice.ruleOnLatest("A room has no wall left for it, so two corridors share one doorway.");
    if (secret && ends->near != ExitId::None) {
      makeSecret(work_.dungeon, ends->near);
    } else {
      rollExitType(work_, ends->near);
    }
    rollExitType(work_, ends->far);
  }

  // Until every room can be reached from the first, joins the nearest that cannot.
  void joinStrays() {
    std::vector<SpaceId> reached{rooms_.front()};
    std::vector<SpaceId> strays(rooms_.begin() + 1, rooms_.end());
    for (std::size_t next = 0; !strays.empty(); ++next) {
      if (next == reached.size()) {
        const auto hostOf = [&](SpaceId stray) {
          return std::ranges::min(reached, {}, [&](SpaceId room) { return apart(room, stray); });
        };
        const SpaceId stray = std::ranges::min(strays, {}, [&](SpaceId room) { return apart(room, hostOf(room)); });
        work_.dice.concern(stray);
        work_.dice.rule("The dice left this room cut off, so it is joined to the nearest that is not.");
        connect(stray, hostOf(stray), false);
        // The new corridor may have crossed others, and joined any room to any.
        next = 0;
      }
      std::erase_if(strays, [&](SpaceId stray) {
        const bool joined = corridors_.joined(reached[next], stray);
        if (joined) reached.push_back(stray);
        return joined;
      });
    }
  }

  std::vector<SpaceId> neighboursOf(SpaceId room) {
    std::vector<std::pair<Length, SpaceId>> others;
    for (const SpaceId other : rooms_) {
      if (other != room) others.emplace_back(apart(room, other), other);
    }
    sortBy(others, std::identity());
    std::vector<SpaceId> nearest;
    for (const auto& [gap, other] : std::span(others).first(std::min(others.size(), neighbourhood)))
      nearest.push_back(other);
    return nearest;
  }

  Length apart(SpaceId a, SpaceId b) {
    const auto boundsFor = [&](SpaceId id) {
      const auto [entry, isNew] = bounds_.try_emplace(id);
      if (isNew) entry->second = boundsOf(work_.dungeon[id].outline);
      return entry->second;
    };
    return gapBetween(boundsFor(a), boundsFor(b));
  }

  Work& work_;
  std::span<const SpaceId> rooms_;
  Corridors corridors_;
  // Exits that were rolled, and lead nowhere yet.
  std::map<SpaceId, int> spare_;
  std::vector<SpaceId> withStairs_;
  std::map<SpaceId, Box> bounds_;
};

}  // namespace

void connectRooms(Work& work, std::span<const SpaceId> rooms, const Ground& ground) {
  if (rooms.size() == 1) {
    openLoneRoom(work, rooms.front());
  } else {
    Connections(work, rooms, ground).roll();
  }
}

void leaveWaysOn(Work& work, std::span<const SpaceId> rooms) {
  work.dice.concern(rooms.front());
  const Scope scope(work, "ways-on"_tag);
  const Dice::Mark roll = work.dice.mark();
  int left = work.roll("dice-drop.onward"_tag).values[0];
  const int side = work.chance().below(2) == 0 ? 90 : -90;
  for (const int turn : {0, side, -side, 180}) {
    const Heading heading = turned(work.dungeon[rooms.front()].heading, turn);
    const ExitId exit = openOutwards(work, {rooms.begin(), rooms.end()}, heading, {.kind = ExitKind::Door});
    if (exit == ExitId::None) continue;
    rollExitType(work, exit);
    if (--left == 0) return;
  }
  work.dice.ruleOn(roll, phrase("Mapped space is in the way of {}.", left));
}

}  // namespace tenfoot::dice_drop
