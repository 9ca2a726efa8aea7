#include "procedures/megadungeon/megadungeon.h"

#include <cmath>

#include "geometry/polygon.h"
#include "layout/furniture.h"
#include "layout/links.h"
#include "layout/passages.h"
#include "layout/stairs.h"
#include "support/sorting.h"
#include "support/text.h"

namespace tenfoot {
namespace {

constexpr int smallestChunk = 4;

// The side of the square of rock that a chunk wants to start in. It spreads round its neighbours for the rest.
Length groundFor(int rooms) { return roundTo(feet(static_cast<int>(std::sqrt(rooms * 2500))), square); }

bool leadsToFloor(const Dungeon& dungeon, ExitId id, int floor) {
  const Exit& exit = dungeon[id];
  return !exit.inWall() && exit.joinsTwoSpaces() &&
         (dungeon[exit.from].floor == floor || dungeon[exit.to].floor == floor);
}

}  // namespace

Megadungeon::Megadungeon(Work& work, const Procedure& first, std::vector<int> rooms)
    : work_(work), rooms_(std::move(rooms)), floorLevel_(work.dungeon.header.level) {
  work.dice.concern(firstOfChunk_);
  floorsLeftAtLevel_ = work.roll("megadungeon.span"_tag).values[0];
  const int size = rollChunkSize();
  enterChunk(first, floorLevel_, size);

  work.roomsLeft = first.dropsDice ? size : 1;
  first.begin(work);
  for (const SpaceId id : work.dungeon.spaces()) work.dungeon.edit(id).chunk = work.chunk.value_or(Chunk{});
  growth_.emplace(work, floor_, size - work.dungeon.roomCount(), &first);
}

void Megadungeon::step() {
  if (!growth_) {
    startChunk();
  } else if (!growth_->finished()) {
    growth_->step();
  } else {
    finishChunk();
    if (roomsLeftOnFloor() == 0) finishFloor();
  }
}

int Megadungeon::rollChunkSize() {
  const int rolled = work_.total(work_.roll("megadungeon.size"_tag).means);
  const int left = roomsLeftOnFloor();
  if (rolled == left || rolled + smallestChunk <= left) return rolled;
  work_.dice.ruleOnLatest(phrase("The floor has {} left, which make this chunk.", counted(left, "room")));
  return left;
}

// Any but that of the chunk that it opens off, so that one can tell where one ends and the next begins.
const Procedure& Megadungeon::rollProcedure(std::string_view neighbours) {
  std::vector<const Procedure*> others;
  for (const Procedure* procedure : proceduresIn(work_.dungeon)) {
    if (procedure->id != neighbours) others.push_back(procedure);
  }
  const Expression die = d(1, static_cast<int>(others.size()));
  return *others[work_.dice.cast(work_.table("megadungeon.procedure"_tag), die).total() - 1];
}

void Megadungeon::enterChunk(const Procedure& procedure, int level, int rooms) {
  work_.chunk = Chunk{++chunks_, std::string(procedure.id)};
  work_.chunkLevel = std::min(level, limits::level);
  work_.dice.rule(
      phrase("Chunk {}: {} of level {}, by {}.", chunks_, counted(rooms, "room"), work_.chunkLevel, procedure.name));
}

void Megadungeon::startChunk() {
  const Scope scope(work_, "chunk"_tag, chunks_);
  Dungeon& dungeon = work_.dungeon;
  firstOfChunk_ = SpaceId{dungeon.header.nextSpace};
  work_.dice.concern(firstOfChunk_);
  const int rooms = rollChunkSize();
  const int level = floorLevel_ + work_.roll("megadungeon.level"_tag).values[0];
  ExitId wayIn = dungeon.hasFloor(floor_) ? outskirts_.openTowardsRock(work_, groundFor(rooms)) : openFloor();
  work_.dice.concern(firstOfChunk_);
  const Procedure& procedure = rollProcedure(wayIn == ExitId::None ? "" : dungeon[dungeon[wayIn].from].chunk.procedure);
  enterChunk(procedure, level, rooms);
  if (wayIn == ExitId::None) {
    work_.dice.rule("No wall faces enough open rock, so it grows from the floor's unexplored exits.");
    growth_.emplace(work_, floor_, rooms, &procedure);
    return;
  }
  wayIntoChunk_ = dungeon[wayIn].position();
  // A long passage sets it apart from its neighbour. A dice drop falls ahead of its way in; the others grow all round.
  const Length approach = feet(40) + (procedure.dropsDice ? 0 : groundFor(rooms) / 3);
  if (const auto dug = dungeon[wayIn].inWall() ? digExactly(work_, wayIn, square, approach) : std::nullopt)
    wayIn = dug->onward;
  growth_.emplace(work_, wayIn, rooms, procedure);
}

void Megadungeon::finishChunk() {
  const Dungeon& dungeon = work_.dungeon;
  const Scope scope(work_, "chunk-links"_tag, chunks_);
  growth_.reset();
  linkToOlderSpaces(work_, firstOfChunk_, wayIntoChunk_, 1);
  landStairsAround(work_, firstOfChunk_);
  for (const SpaceId id : dungeon.idsFrom(firstOfChunk_)) {
    if (dungeon[id].floor != floor_) continue;
    outskirts_.add(dungeon, id);
    if (dungeon[id].isRoom()) roomsHere_.push_back(id);
  }
}

void Megadungeon::finishFloor() {
  const Scope scope(work_, "floor-links"_tag, floor_);
  if (floor_ > 1) linkToFloorAbove();
  roomsAbove_ = std::exchange(roomsHere_, {});
  outskirts_ = {};
  ++floor_;
  if (finished()) {
    work_.chunk.reset();
  } else if (--floorsLeftAtLevel_ == 0) {
    ++floorLevel_;
    work_.dice.concern(SpaceId::None);
    floorsLeftAtLevel_ = work_.roll("megadungeon.span"_tag).values[0];
  }
}

// The ways that the chunks' own dice made count towards the number rolled.
void Megadungeon::linkToFloorAbove() {
  Dungeon& dungeon = work_.dungeon;
  const auto waysFrom = [&](SpaceId room) {
    return std::ranges::count_if(dungeon.exitsOf(room), [&](ExitId id) { return leadsToFloor(dungeon, id, floor_); });
  };
  work_.dice.concern(SpaceId::None);
  const Table& table = work_.table("megadungeon.links"_tag);
  Expression dice = table.dice;
  dice.modifier += rooms_[floor_ - 1] / 100;
  const Dice::Mark roll = work_.dice.mark();
  std::ptrdiff_t wanted = work_.dice.cast(table, dice).total();
  for (const SpaceId room : roomsAbove_) wanted -= waysFrom(room);

  work_.chance().shuffle(roomsAbove_);
  for (const SpaceId room : roomsAbove_) {
    if (wanted <= 0) return;
    if (waysFrom(room) > 0 || freeSpots(work_, room, square, 1).empty()) continue;
    const ExitId id = addStairs(work_, room, {.kind = ExitKind::Stairs, .drop = 1});
    if (!landNearMappedSpace(work_, id)) {
      dungeon.remove(id);
      continue;
    }
    work_.dice.concern(room);
    Exit way = dungeon[id];
    way.kind = named<ExitKind>(work_.roll("megadungeon.link"_tag).field("kind")).value_or(way.kind);
    dungeon.replace(id, way);
    --wanted;
  }
  if (wanted > 0) work_.dice.ruleOn(roll, phrase("The floors overlap too little for {} of them.", wanted));
}

// Stairs to an empty floor, from one of the rooms nearest the middle of the floor above.
ExitId Megadungeon::openFloor() {
  constexpr std::size_t roomsToChooseFrom = 12;
  const Dungeon& dungeon = work_.dungeon;
  std::vector<SpaceId> rooms = roomsAbove_;
  sortBy(rooms, [&](SpaceId id) { return distance({}, dungeon[id].outline.front()); });
  rooms.resize(std::min(rooms.size(), roomsToChooseFrom));
  work_.chance().shuffle(rooms);
  // The party should have to cross a floor to go on down, so a room that has stairs already comes last.
  const SpaceId host = std::ranges::max(rooms, {}, [&](SpaceId id) {
    const bool level = std::ranges::all_of(dungeon.exitsOf(id), [&](ExitId exit) { return dungeon[exit].inWall(); });
    return std::pair(level, squareFeet(dungeon[id].outline) >= 400);
  });
  work_.dice.concern(host);
  work_.dice.rule(phrase("Stairs are added here, to begin floor {}.", floor_));
  return addStairs(work_, host, {.kind = ExitKind::Stairs, .drop = 1, .beyond = Beyond::Room});
}

}  // namespace tenfoot
