#include "stocking/neighbours.h"
#include "support/key_set.h"
#include "support/sorting.h"

namespace tenfoot {
namespace {

// Passages join nearly everything in the end, so only this many stretches count as next door.
constexpr int stretchesNextDoor = 5;

}  // namespace

std::vector<SpaceId> roomsNearPin(const Dungeon& dungeon, SpaceId pin) {
  constexpr std::size_t most = 3;
  if (dungeon[pin].origin != Origin::Pinned) return {};
  const Box box = boundsOf(dungeon[pin].outline);
  std::vector<SpaceId> rooms = dungeon.touching(dungeon[pin].floor, box.grown(feet(100)));
  std::erase_if(rooms, [&](SpaceId id) { return id == pin || !dungeon[id].isRoom(); });
  sortBy(rooms, [&](SpaceId id) { return gapBetween(box, boundsOf(dungeon[id].outline)); });
  rooms.resize(std::min(rooms.size(), most));
  return rooms;
}

std::vector<SpaceId> roomsNextTo(const Dungeon& dungeon, SpaceId room) {
  std::vector<std::pair<SpaceId, int>> found{{room, 0}};
  KeySet met;
  met.insert(numberOf(room));
  std::vector<SpaceId> rooms = roomsNearPin(dungeon, room);
  for (std::size_t next = 0; next < found.size(); ++next) {
    const auto [at, stretches] = found[next];
    if (next > 0 && dungeon[at].isRoom()) {
      rooms.push_back(at);
      continue;
    }
    if (stretches > stretchesNextDoor) continue;
    for (const ExitId id : dungeon.exitsOf(at)) {
      const Exit& exit = dungeon[id];
      if (exit.inWall() && exit.joinsTwoSpaces() && met.insert(numberOf(exit.otherSide(at))))
        found.emplace_back(exit.otherSide(at), stretches + 1);
    }
  }
  return rooms;
}

const Monster* residentsOf(const Space& space) {
  for (const Content& content : space.contents) {
    if (const auto* monster = content.as<Monster>(); monster != nullptr && monster->resident) return monster;
  }
  return nullptr;
}

std::optional<Neighbour> findNeighbour(const Dungeon& dungeon, SpaceId room,
                                       const std::function<bool(const Neighbour&)>& wanted) {
  KeySet met;
  met.insert(numberOf(room));
  const std::vector<SpaceId> nextDoor = roomsNextTo(dungeon, room);
  for (const SpaceId other : nextDoor) {
    if (met.insert(numberOf(other)) && wanted({other})) return Neighbour{other};
  }
  for (const SpaceId between : nextDoor) {
    if (residentsOf(dungeon[between]) != nullptr) continue;
    for (const SpaceId other : roomsNextTo(dungeon, between)) {
      if (met.insert(numberOf(other)) && wanted({other, between})) return Neighbour{other, between};
    }
  }
  return std::nullopt;
}

}  // namespace tenfoot
