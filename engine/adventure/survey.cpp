#include "adventure/survey.h"

#include <queue>
#include "support/key_set.h"

namespace tenfoot {
namespace {

enum class Measure : std::uint8_t { Spaces, Rooms, Feet, SpacesFromAnyEntrance };
constexpr long long unreached = -1;

long long lengthOfStep(const Dungeon& dungeon, Measure measure, const Exit& exit, SpaceId to) {
  if (measure == Measure::Rooms) return dungeon[to].isRoom() ? 1 : 0;
  if (measure != Measure::Feet) return 1;
  const auto legTo = [&](SpaceId end) { return distance(boundsOf(dungeon[end].outline).centre(), exit.position()); };
  return legTo(exit.from) + legTo(exit.to);
}

// By the id of each space.
std::vector<long long> distancesIn(const Dungeon& dungeon, Measure measure) {
  std::vector<long long> distances(dungeon.header.nextSpace, unreached);
  using Step = std::pair<long long, SpaceId>;
  std::priority_queue<Step, std::vector<Step>, std::greater<>> steps;
  for (const ExitId id : dungeon.exits()) {
    if (dungeon[id].to == SpaceId::Outside && (steps.empty() || measure == Measure::SpacesFromAnyEntrance))
      steps.emplace(0, dungeon[id].from);
  }
  while (!steps.empty()) {
    const auto [far, at] = steps.top();
    steps.pop();
    if (distances[numberOf(at)] != unreached) continue;
    distances[numberOf(at)] = far;
    for (const ExitId id : dungeon.exitsOf(at)) {
      const Exit& exit = dungeon[id];
      if (exit.joinsTwoSpaces() && distances[numberOf(exit.otherSide(at))] == unreached)
        steps.emplace(far + lengthOfStep(dungeon, measure, exit, exit.otherSide(at)), exit.otherSide(at));
    }
  }
  return distances;
}

}  // namespace

const std::vector<SpaceId>& Survey::roomsOn(int floor) {
  if (rooms_.empty()) {
    for (const SpaceId id : dungeon_.spaces()) {
      if (!dungeon_[id].isRoom()) continue;
      rooms_[0].push_back(id);
      rooms_[dungeon_[id].floor].push_back(id);
    }
  }
  return rooms_[floor];
}

int Survey::depthOf(SpaceId room, int floor) {
  std::vector<std::uint8_t>& depths = depths_[floor];
  if (!depths.empty()) return numberOf(room) < depths.size() ? depths[numberOf(room)] : 0;
  depths.resize(dungeon_.header.nextSpace);
  for (const SpaceId id : roomsOn(floor)) depths[numberOf(id)] = 100;
  for (const Measure measure : {Measure::Spaces, Measure::Rooms, Measure::Feet, Measure::SpacesFromAnyEntrance}) {
    const auto index = static_cast<std::size_t>(measure);
    if (distances_.size() <= index) distances_.push_back(distancesIn(dungeon_, measure));
    std::vector<long long> sorted;
    for (const SpaceId id : roomsOn(floor)) sorted.push_back(distances_[index][numberOf(id)]);
    std::ranges::sort(sorted);
    for (const SpaceId id : roomsOn(floor)) {
      const long long far = distances_[index][numberOf(id)];
      const long long nearer = std::ranges::lower_bound(sorted, far) - sorted.begin();
      const long long byRank = 100 * nearer / std::max<long long>(1, std::ssize(sorted) - 1);
      const long long byLength = 100 * (far - sorted.front()) / std::max(1LL, sorted.back() - sorted.front());
      // Where there are many ways in, few rooms are far from all of them.
      const long long depth = std::min(byRank, byLength) + (measure == Measure::SpacesFromAnyEntrance ? 60 : 0);
      depths[numberOf(id)] = static_cast<std::uint8_t>(std::min<long long>(depths[numberOf(id)], depth));
    }
  }
  return depths[numberOf(room)];
}

std::vector<Reached> roomsAround(const Dungeon& dungeon, SpaceId room, std::size_t most) {
  std::vector<Reached> rooms;
  KeySet met;
  met.insert(numberOf(room));
  // A way through bare passages counts for little.
  std::vector<Reached> queue{{room, room}};
  for (std::size_t next = 0; next < queue.size() && rooms.size() < most && met.size() < 20 * most; ++next) {
    auto [at, from] = queue[next];
    if (at != room && dungeon[at].isRoom()) rooms.push_back({at, std::exchange(from, at)});
    for (const ExitId id : dungeon.exitsOf(at)) {
      const Exit& exit = dungeon[id];
      if (exit.inWall() && exit.joinsTwoSpaces() && met.insert(numberOf(exit.otherSide(at))))
        queue.push_back({exit.otherSide(at), from});
    }
  }
  return rooms;
}

}  // namespace tenfoot
