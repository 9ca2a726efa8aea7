// Keys are placed by walking the dungeon as a party would, so that none is behind its own lock.
#include "adventure/doors.h"
#include "adventure/intake.h"
#include "adventure/roles.h"
#include "dungeon/prose.h"
#include "dungeon/wording.h"
#include "stocking/draw.h"
#include "stocking/neighbours.h"

namespace tenfoot {
namespace {

bool hasGuards(const Space& room) {
  const Monster* residents = residentsOf(room);
  return residents != nullptr && residents->creature.mind == Mind::Thinking && !residents->overwhelming &&
         !residents->disguised && !residents->aquatic;
}

void hideKey(Work& work, RoleId key, SpaceId room) {
  Dungeon& dungeon = work.dungeon;
  const Scope scope(work, "key"_tag, dungeon[key].door);
  work.dice.concern(room);
  const int level = dungeon[room].level;
  const std::string name = Drawn(work, "adventure.keys"_tag, level, {.fits = anyRow}).text();
  const bool carried = dungeon.edit(key).carried = hasGuards(dungeon[room]);
  const Drawn place(work, carried ? "adventure.key-bearers"_tag : "adventure.key-places"_tag, level, {.fits = anyRow});
  cancel(work, key);
  recast(work, key, name,
         place.seenAs("look", Feature{.secret = plainText(phrase("{} {}", capitalised(name), place.text()))}));
  stage(work, key, room);
}

class Walk {
 public:
  Walk(Work& work, const std::vector<ExitId>& locks, bool everywhere)
      : work_(work),
        dungeon_(work.dungeon),
        first_(everywhere ? SpaceId{1} : work.firstSpace),
        keyless_(locks.begin(), locks.end()) {}

  void run() {
    for (const SpaceId id : dungeon_.idsFrom(first_)) {
      if (std::ranges::any_of(dungeon_.exitsOf(id), [&](ExitId exit) { return isWayIn(exit, id); })) arrive(id);
    }
    while (!queue_.empty() || !shut_.empty() || !secrets_.empty()) step();
    for (const ExitId lock : std::exchange(keyless_, {})) jam(lock);
  }

 private:
  struct Shut {
    ExitId exit = ExitId::None;
    SpaceId side = SpaceId::None;
    std::size_t roomsBefore = 0;
  };

  void step() {
    // A key is put a few rooms on from where its lock is met, if there are so many.
    constexpr std::size_t roomsOn = 4;
    const bool isKeyDue =
        !shut_.empty() && keyless_.contains(shut_.front().exit) && rooms_.size() >= shut_.front().roomsBefore + roomsOn;
    if (!isKeyDue && !queue_.empty()) {
      lookRound(queue_.front());
      queue_.pop_front();
      return;
    }
    const auto next = std::ranges::find_if(
        shut_, [&](const Shut& lock) { return keyless_.contains(lock.exit) || hasKey(lock.exit); });
    if (next == shut_.end() && !secrets_.empty()) {
      for (const SpaceId beyond : std::exchange(secrets_, {})) arrive(beyond);
    } else {
      // With no other way on, the first lock's key is fetched from wherever it is.
      open(next == shut_.end() ? 0 : next - shut_.begin());
    }
  }

  // With the whole dungeon to walk, only the main entrance counts: a chimney may be out of reach.
  bool isWayIn(ExitId id, SpaceId space) {
    const Exit& exit = dungeon_[id];
    if (exit.to == SpaceId::Outside) return first_ == SpaceId{1} && !std::exchange(hasEntered_, true);
    return exit.joinsTwoSpaces() && exit.otherSide(space) < first_ && exit.opensFrom(exit.otherSide(space)) &&
           !keyless_.contains(id);
  }

  void arrive(SpaceId id) {
    if (dungeon_.find(id) == nullptr || id < first_ || !reached_.insert(id).second) return;
    queue_.push_back(id);
    if (dungeon_[id].isRoom()) rooms_.push_back(id);
  }

  bool hasKey(ExitId id) const {
    const RoleId key = dungeon_.orBlank(doorOf(id)).key;
    // One that has been taken, or thrown away, is not ours to put back.
    return playerOf(dungeon_, key) == nullptr || reached_.contains(dungeon_[key].space) || dungeon_[key].space < first_;
  }

  void lookRound(SpaceId at) {
    for (const ExitId id : dungeon_.exitsOf(at)) {
      const Exit& exit = dungeon_[id];
      if (!exit.opensFrom(at)) continue;
      if (exit.state == ExitState::Locked && (keyless_.contains(id) || !hasKey(id))) {
        if (met_.insert(id).second) shut_.push_back({id, at, rooms_.size()});
      } else if (exit.secret) {
        secrets_.push_back(exit.otherSide(at));
      } else {
        arrive(exit.otherSide(at));
      }
    }
  }

  SpaceId roomForKey(const Exit& lock) {
    constexpr std::size_t mostRooms = 40;
    const auto merit = [&](SpaceId room) {
      const Space& space = dungeon_[room];
      const int far = distance(boundsOf(space.outline).centre(), lock.position()) / foot;
      return lotOf(work_, room, "key"_tag) + (hasGuards(space) ? 25 : 0) - std::min(far, 1000) / 12 -
             25 * rolesIn(dungeon_, room) - (room == lock.from || room == lock.to ? 50 : 0) -
             (space.floor != dungeon_[lock.from].floor ? 100 : 0) - (wasSeen(work_, room) ? 150 : 0) -
             (space.locked ? 500 : 0) - (room == SpaceId{1} ? 20 : 0);
    };
    return bestRoom(std::span(rooms_).last(std::min(rooms_.size(), mostRooms)), merit);
  }

  void open(std::ptrdiff_t place) {
    const Shut lock = shut_[place];
    shut_.erase(shut_.begin() + place);
    const Exit exit = dungeon_[lock.exit];
    if (keyless_.erase(lock.exit) > 0 || !hasKey(lock.exit)) {
      const SpaceId room = roomForKey(exit);
      room == SpaceId::None ? jam(lock.exit) : provideKey(lock.exit, room);
    }
    exit.secret ? secrets_.push_back(exit.otherSide(lock.side)) : arrive(exit.otherSide(lock.side));
  }

  void provideKey(ExitId lock, SpaceId room) {
    Door& door = dungeon_.edit(doorOf(lock));
    if (const Content* old = playerOf(dungeon_, door.key); old != nullptr && isKept(dungeon_, door.key)) {
      const Content same = *old;
      cancel(work_, door.key);
      recast(work_, door.key, dungeon_[door.key].name, same);
      stage(work_, door.key, room);
      return;
    }
    if (dungeon_.find(door.key) == nullptr) door.key = dungeon_.add(Role{.billing = Billing::Key, .door = lock});
    hideKey(work_, door.key, room);
  }

  // A lock that the referee or an import gave stays a lock, though it has no key.
  void jam(ExitId lock) {
    if (dungeon_.find(lock) == nullptr || numberOf(lock) < dungeon_.touched().header.nextExit ||
        dungeon_[lock].state != ExitState::Locked)
      return;
    Exit exit = dungeon_[lock];
    exit.state = ExitState::Stuck;
    dungeon_.replace(lock, exit);
    work_.dice.concern(exit.from);
    work_.dice.rule(phrase("There is no room on this side for a key, so it is a {}.",
                           lowered(exitWording(dungeon_, lock, exit.from))));
  }

  Work& work_;
  Dungeon& dungeon_;
  SpaceId first_;
  std::set<ExitId> keyless_;
  std::set<ExitId> met_;
  std::set<SpaceId> reached_;
  std::deque<SpaceId> queue_;
  std::vector<SpaceId> rooms_;
  std::vector<SpaceId> secrets_;
  std::deque<Shut> shut_;
  bool hasEntered_ = false;
};

}  // namespace

void placeKeys(Work& work, const std::vector<ExitId>& locks, bool everywhere) { Walk(work, locks, everywhere).run(); }

void retellKey(Work& work, RoleId key) { hideKey(work, key, work.dungeon[key].space); }

}  // namespace tenfoot
