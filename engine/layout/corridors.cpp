#include "layout/corridors.h"

#include "geometry/polygon.h"
#include "layout/fit.h"
#include "layout/passages.h"
#include "support/sorting.h"

namespace tenfoot {
namespace {

constexpr int sameWallCost = 15;
constexpr int nextDoorCost = 60;
constexpr int sharedDoorwayCost = 1000;
constexpr int farthestCorridor = 9;

}  // namespace

Corridors::Corridors(Work& work, const Ground& ground) : work_(work), ground_(ground), router_(ground) {}

Corridors::Walls& Corridors::wallsOf(SpaceId id) {
  const auto [entry, isNew] = walls_.try_emplace(id);
  if (isNew) entry->second.unused = doorwaysOf(work_.dungeon, id, ground_);
  return entry->second;
}

std::vector<Doorway> Corridors::choicesFor(SpaceId id, bool shared) {
  const Walls& walls = wallsOf(id);
  std::vector<Doorway> choices = walls.unused;
  if (!shared) return choices;
  for (const Opening& opening : walls.open)
    choices.push_back({opening.doorway.cell, opening.doorway.heading, sharedDoorwayCost, opening.doorway.depth});
  return choices;
}

ExitId Corridors::open(SpaceId id, const Doorway& doorway) {
  Dungeon& dungeon = work_.dungeon;
  Walls& walls = wallsOf(id);
  auto outline = outlineWith(dungeon, id, doorway);
  if (!outline) {
    std::erase_if(walls.unused, [&](const Doorway& other) { return other.span() == doorway.span(); });
    return ExitId::None;
  }
  const bool necked = *outline != dungeon[id].outline;
  dungeon.reshape(id, std::move(*outline));
  const bool built = dungeon[id].isRoom() && !isAllCaverns(dungeon, dungeon[id].floor);
  const ExitKind kind = built ? ExitKind::Door : ExitKind::Open;
  const ExitId exit =
      dungeon.add(Exit{.kind = kind, .from = id, .span = doorway.span(), .depth = doorway.depth * square});
  walls.open.push_back({exit, doorway});

  // A neck alters the wall round it, and may spoil the doorways there.
  std::erase_if(walls.unused, [&](const Doorway& other) {
    const int apart = distance(other.cell, doorway.cell);
    const bool mayBeSpoilt = apart <= (necked ? 4 : doorway.depth);
    return other.span() == doorway.span() || (mayBeSpoilt && !outlineWith(dungeon, id, other));
  });
  for (Doorway& other : walls.unused) {
    if (other.heading != doorway.heading) continue;
    other.cost += distance(other.cell, doorway.cell) == 1 ? nextDoorCost : sameWallCost;
  }
  return exit;
}

void Corridors::dig(const std::vector<Cell>& cells) {
  router_.dig(cells);
  const auto corridor = static_cast<int>(networks_.size());
  networks_.push_back(corridor);
  for (const Cell cell : cells) {
    const auto [entry, isNew] = corridorAt_.try_emplace(cell, corridor);
    if (isNew) continue;
    const auto [kept, merged] = std::minmax({networks_[entry->second], networks_[corridor]});
    std::ranges::replace(networks_, merged, kept);
  }
}

int Corridors::networkAt(Cell cell) const { return networks_[corridorAt_.at(cell)]; }

bool Corridors::opensOn(SpaceId id, int network) const {
  const auto walls = walls_.find(id);
  return walls != walls_.end() && std::ranges::any_of(walls->second.open, [&](const Opening& opening) {
           return networkAt(opening.doorway.cell) == network;
         });
}

bool Corridors::joined(SpaceId a, SpaceId b) const {
  const auto walls = walls_.find(a);
  return walls != walls_.end() && std::ranges::any_of(walls->second.open, [&](const Opening& opening) {
           return opensOn(b, networkAt(opening.doorway.cell));
         });
}

std::optional<Corridors::Ends> Corridors::connect(SpaceId from, SpaceId to) {
  const std::vector<Doorway> starts = choicesFor(from, true);
  const std::vector<Doorway> ends = choicesFor(to, true);
  const auto route = router_.between(starts, ends);
  if (!route || !route->end) return std::nullopt;
  dig(route->cells);
  const ExitId near = open(from, starts[route->start]);
  return Ends{near, open(to, ends[*route->end])};
}

ExitId Corridors::connectToCorridor(SpaceId from) {
  const std::vector<Doorway> starts = choicesFor(from, false);
  const auto isNew = [&](Cell cell) { return router_.isDug(cell) && !opensOn(from, networkAt(cell)); };
  const auto route = router_.toAny(starts, isNew, farthestCorridor);
  if (!route) return ExitId::None;
  dig(route->cells);
  return open(from, starts[route->start]);
}

ExitId Corridors::digDeadEnd(SpaceId from) {
  std::vector<Doorway> starts = choicesFor(from, false);
  work_.chance().shuffle(starts);
  sortBy(starts, &Doorway::cost);
  const auto standsAlone = [&](Cell cell, Heading heading) {
    return std::ranges::all_of(std::array{cell, cell + stepOf(heading), cell + stepOf(turned(heading, 90)),
                                          cell + stepOf(turned(heading, -90))},
                               [&](Cell near) { return ground_.isFree(near) && !router_.isDug(near); });
  };
  const int length = work_.chance().between(2, 5);
  const int bend = 90 * work_.chance().between(-1, 1);
  for (const Doorway& start : starts) {
    std::vector<Cell> cells;
    Heading heading = start.heading;
    for (Cell cell = start.cell; std::ssize(cells) < length && standsAlone(cell, heading);) {
      cells.push_back(cell);
      if (cells.size() == 3) heading = turned(heading, bend);
      cell = cell + stepOf(heading);
    }
    if (cells.size() < 2) continue;
    dig(cells);
    deadEnds_.push_back(cells.back());
    return open(from, start);
  }
  return ExitId::None;
}

SpaceId Corridors::addStretch(Space passage, Cell first, Heading heading, std::map<Cell, SpaceId>& owners) {
  Cell last = first;
  while (router_.runs(last, heading) && !owners.contains(last + stepOf(heading))) last = last + stepOf(heading);
  const Box bounds = boxOf(first).with(boxOf(last));
  passage.outline = polygonOf(bounds);
  passage.heading = heading;
  passage.shape = passageWording(square, std::max(bounds.width(), bounds.height()));
  const SpaceId id = work_.dungeon.add(std::move(passage));
  for (Cell cell = first; cell <= last; cell = cell + stepOf(heading)) owners[cell] = id;
  return id;
}

std::vector<SpaceId> Corridors::build(SpaceId model) {
  Dungeon& dungeon = work_.dungeon;
  const Space passage{.floor = dungeon[model].floor,
                      .level = dungeon[model].level,
                      .rough = isAllCaverns(dungeon, dungeon[model].floor),
                      .chunk = dungeon[model].chunk};
  // Straight stretches: those that run east take the corners and junctions, and those that run south take the rest.
  std::map<Cell, SpaceId> owners;
  for (const Heading heading : {Heading::East, Heading::South}) {
    for (const auto& [cell, corridor] : corridorAt_) {
      if (!owners.contains(cell) && (heading == Heading::South || router_.runs(cell, heading)))
        addStretch(passage, cell, heading, owners);
    }
  }
  for (const auto& [cell, owner] : owners) {
    if (!router_.runs(cell, Heading::South)) continue;
    const SpaceId next = owners.at(cell + stepOf(Heading::South));
    if (next != owner) dungeon.add(Exit{.from = owner, .to = next, .span = sideOfCell(cell, Heading::South)});
  }
  for (const auto& [id, walls] : walls_) {
    for (const Opening& opening : walls.open) {
      Exit exit = dungeon[opening.exit];
      exit.to = owners.at(opening.doorway.cell);
      exit.kind = suitedKind(dungeon, exit);
      dungeon.replace(opening.exit, exit);
    }
  }

  std::vector<SpaceId> deadEnds;
  for (const Cell cell : deadEnds_) {
    if (dungeon.exitsOf(owners.at(cell)).size() == 1) deadEnds.push_back(owners.at(cell));
  }
  return deadEnds;
}

}  // namespace tenfoot
